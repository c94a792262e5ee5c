// Draws a crowd's worlds as a ladder lying on its side, with a rung for each number of people who
// may be marked.
#pragma once

#include "core/puzzles/knowledge/thought.h"
#include "ui/canvas/canvas.h"

namespace rs::ui {

struct LadderView {
    const knowledge::Ladder& before;
    const knowledge::Ladder& now;
    double t = 1;
    /// What is counted.
    Text title;
    std::optional<int> real;
    /// The rungs that somebody's thoughts allow.
    std::optional<std::pair<int, int>> allowed;
    /// Whether the close-up goes to those, and not to the lowest rung.
    bool showsAllowed = false;
};

/// A long ladder is drawn whole, and again close up around its lowest rung.
void drawLadder(Canvas& canvas, const QRectF& rect, const LadderView& ladder);

/// The same in words, for a screen reader.
[[nodiscard]] Text describeLadder(const knowledge::Ladder& ladder, const Text& title);

} // namespace rs::ui
