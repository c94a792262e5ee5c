// A written crossing's scene: the banks above, and below them the states or, by hand, the log.
#include "ui/scenes/ferry/ferry_parts.h"
#include "ui/scenes/river/riverside.h"
#include "ui/scenes/scene_list.h"

namespace rs::ui {
namespace {

class FerryScene final : public Scene {
    /// The banks, and the room below them.
    static std::pair<QRectF, QRectF> areasOf(const Frame& frame)
    {
        const QRectF room = inset({{0, 0}, frame.size}, 10);
        double height = room.height() * (frame.view.isVeiled ? 1 : 0.57);
        if (frame.after<ferry::FerryPicture>().isByHand)
            height = room.height() - 100;
        return {{room.topLeft(), QSizeF(room.width(), height)},
                room.adjusted(4, height + 6, -4, 0)};
    }

    void paint(Canvas& canvas, const Frame& frame) const override
    {
        const auto [banks, below] = areasOf(frame);
        const auto& picture = frame.after<ferry::FerryPicture>();
        drawTravellers(canvas, frame, banks);
        if (picture.isByHand)
            drawLogbook(canvas, below,
                        picture.log.empty()
                            ? std::vector{Text::tr("Your crossings will be listed here.")}
                            : picture.log,
                        205);
        else if (!frame.view.isVeiled) // The graph shows which states are safe.
            drawStates(canvas, frame, below);
    }

    [[nodiscard]] std::vector<Part> layOutParts(const Frame& frame) const override
    {
        const auto [banks, below] = areasOf(frame);
        const auto& picture = frame.after<ferry::FerryPicture>();
        if (picture.isByHand)
            return travellerParts(picture, banks);
        return frame.view.isVeiled ? std::vector<Part>() : stateParts(picture, below);
    }
};

} // namespace

const Scene& ferryScene()
{
    static const FerryScene scene;
    return scene;
}

} // namespace rs::ui
