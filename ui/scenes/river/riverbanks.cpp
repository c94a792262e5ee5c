// The river puzzle's scene: the landscape above, and the method's working below.
#include "ui/scenes/river/river_parts.h"
#include "ui/scenes/scene_list.h"

namespace rs::ui {
namespace {

/// The landscape, and the room below it.
std::pair<QRectF, QRectF> riverAreas(const Frame& frame)
{
    const QRectF room = inset({{0, 0}, frame.size}, 10);
    double height = room.height() * (frame.view.isVeiled ? 1 : 0.53);
    if (frame.after<river::RiverPicture>().hand)
        height = room.height() - 104;
    return {{room.topLeft(), QSizeF(room.width(), height)}, room.adjusted(4, height + 6, -4, 0)};
}

class Riverbanks final : public Scene {
    void paint(Canvas& canvas, const Frame& frame) const override
    {
        const auto [landscape, working] = riverAreas(frame);
        drawLandscape(canvas, frame, landscape);
        const auto& picture = frame.after<river::RiverPicture>();
        if (frame.view.isVeiled) // The map shows which states are safe.
            return;
        if (picture.hand)
            drawQuay(canvas, frame, landscape, working);
        else if (picture.visits.empty())
            drawAnimalLine(canvas, picture, working);
        else
            drawStateMap(canvas, frame, working);
    }

    [[nodiscard]] std::vector<Part> layOutParts(const Frame& frame) const override
    {
        const auto& picture = frame.after<river::RiverPicture>();
        const auto [landscape, working] = riverAreas(frame);
        return picture.hand ? quayParts(picture, landscape, working) : std::vector<Part>();
    }
};

} // namespace

const Scene& riverbanksScene()
{
    static const Riverbanks scene;
    return scene;
}

} // namespace rs::ui
