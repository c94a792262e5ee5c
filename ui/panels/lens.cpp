#include "ui/panels/lens.h"

#include "ui/panels/look.h"
#include "ui/scenes/scene.h"

#include <algorithm>

namespace rs::ui {

double Lens::zoomFor(const QRectF& scene)
{
    if (!comfort().magnifies)
        return 1;
    return std::max(2.0, comfort().textSize / 100.0 / std::max(Scene::scaleToFit(scene), 0.25));
}

QPointF Lens::pivotIn(const QRectF& scene) const
{
    return scene.topLeft() + QPointF(m_pivot.x() * scene.width(), m_pivot.y() * scene.height());
}

void Lens::moveTo(QPointF point, const QRectF& scene)
{
    if (scene.isEmpty())
        return;
    m_pivot = {std::clamp((point.x() - scene.left()) / scene.width(), 0.0, 1.0),
               std::clamp((point.y() - scene.top()) / scene.height(), 0.0, 1.0)};
}

} // namespace rs::ui
