// The hat puzzle's people, as a thought bubble or a crowd shows them.
#pragma once

#include "core/puzzles/knowledge/hats/hats.h"
#include "ui/scenes/knowledge/faces.h"
#include "ui/scenes/knowledge/thought_bubbles.h"

namespace rs::ui {

/// A face with its mud, its eyes or its hat. With no `colour`, that is hidden.
void drawWearer(Canvas& canvas, const QRectF& rect, hats::Story story,
                std::optional<hats::Colour> colour, const QColor& ring = noFill);

[[nodiscard]] std::optional<hats::Colour> colourIn(const knowledge::Thought& thought, int person);

/// `picture` must outlive the result.
[[nodiscard]] ThoughtBubbles bubblesOf(const hats::HatsPicture& picture,
                                       const QRectF& room = {0, 0, 400, 200});

} // namespace rs::ui
