#include "ui/scenes/knowledge/hats/hat_thoughts.h"

#include "core/puzzles/knowledge/hats/wording.h"
#include "ui/scenes/knowledge/hats/hat_marks.h"

namespace rs::ui {

void drawWearer(Canvas& canvas, const QRectF& rect, hats::Story story,
                std::optional<hats::Colour> colour, const QColor& ring)
{
    if (!colour) {
        drawFace(canvas, rect, {.isMarked = std::nullopt, .ring = ring});
    } else if (story != hats::Story::Hats) {
        drawFace(canvas, rect,
                 {story == hats::Story::Mud ? FaceLook::Kind::Mud : FaceLook::Kind::Eyes,
                  colour == hats::Black || colour == hats::Blue, ring});
    } else {
        const double size = rect.width();
        drawFace(canvas, rect.adjusted(size * 0.16, size * 0.32, -size * 0.16, 0), {.ring = ring});
        drawEmblem(canvas,
                   drawHat(canvas, rect.adjusted(size * 0.08, 0, -size * 0.08, -size * 0.45),
                           hatPaint(*colour), hatOutline(canvas.theme(), *colour, 0.7)),
                   *colour);
    }
}

std::optional<hats::Colour> colourIn(const knowledge::Thought& thought, int person)
{
    const auto& value = thought.values[person];
    return value ? std::optional(static_cast<hats::Colour>(*value)) : std::nullopt;
}

ThoughtBubbles bubblesOf(const hats::HatsPicture& picture, const QRectF& room)
{
    const hats::HatSetup& setup = picture.setup;
    const auto drawHead = [&setup](Canvas& canvas, const QRectF& rect,
                                   const knowledge::Thought& thought, int person) {
        drawWearer(canvas, rect, setup.story, colourIn(thought, person));
    };
    const auto summary = [&setup](const knowledge::Thought& thought) {
        Text count = thought.worlds.in(
            Text::tr("%1 line-ups fit.", "%1 line-up fits.", thought.worlds.saturated()));
        if (!thought.marked || !setup.inCircle)
            return count;
        const int fewest = thought.marked->first;
        return certaintyOf(fewest, hats::fewestMarked(setup.story, fewest, setup.talliedColour()),
                           count);
    };
    return {picture.thoughts,
            {setup.size(), hats::personName, hats::personName, drawHead, summary},
            room};
}

} // namespace rs::ui
