// The people of a written knowledge puzzle's scene: their faces, their speech and their thoughts.
#pragma once

#include "ui/scenes/knowledge/thought_bubbles.h"
#include "ui/scenes/knowledge/written/worlds_layout.h"

namespace rs::ui {

/// Draws the people, the current statement, and the count of the remaining worlds.
void drawHeader(Canvas& canvas, const SceneFrame& frame, const WorldsLayout& layout);

/// `picture` must outlive the result.
[[nodiscard]] ThoughtBubbles bubblesOf(const knowledge::written::WorldsPicture& picture,
                                       const QRectF& room = {0, 0, 400, 200});

} // namespace rs::ui
