// The heading of one of Compare's lanes, in the window and in the exports.
#pragma once

#include "core/engine/compare/comparison.h"
#include "ui/canvas/canvas.h"

namespace rs::ui {

/// The work done so far, and any counters that are compared too.
[[nodiscard]] Text laneFigures(const Puzzle& puzzle, const Snapshot& snapshot);

/// The name has whatever room the figures leave.
void drawLaneHeading(Canvas& canvas, const QRectF& rect, double size, std::size_t lane,
                     const Text& name, const Text& figures);

} // namespace rs::ui
