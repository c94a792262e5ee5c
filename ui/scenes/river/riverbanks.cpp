// The river puzzle's scene: the landscape above, and the method's working below.
#include "ui/scenes/river/river_parts.h"
#include "ui/scenes/scene_list.h"

namespace rs::ui {
namespace {

class Riverbanks final : public Scene {
    void paint(Canvas& canvas, const Frame& frame) const override
    {
        const QRectF room = inset({{0, 0}, frame.size}, 10);
        const QRectF landscape(room.topLeft(), QSizeF(room.width(), room.height() * 0.53));
        const QRectF working = room.adjusted(4, landscape.height() + 6, -4, 0);
        drawLandscape(canvas, frame, landscape);
        const auto& picture = frame.after<river::RiverPicture>();
        if (picture.visits.empty())
            drawAnimalLine(canvas, picture, working);
        else
            drawStateMap(canvas, frame, working);
    }
};

} // namespace

const Scene& riverbanksScene()
{
    static const Riverbanks scene;
    return scene;
}

} // namespace rs::ui
