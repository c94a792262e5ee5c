// Draws the hat colours. Each has a shape too, so that nothing depends on colour alone; a letter
// would be mistaken for a person's name.
#pragma once

#include "core/puzzles/knowledge/hats/setup.h"
#include "ui/canvas/canvas.h"

namespace rs::ui {

[[nodiscard]] QColor hatPaint(hats::Colour colour);

/// Keeps white hats from vanishing on a light card, and black ones on a dark one.
[[nodiscard]] Stroke hatOutline(const Theme& theme, hats::Colour colour, double width);

void drawEmblem(Canvas& canvas, const QRectF& rect, hats::Colour colour);

/// Draws a colour swatch, with its emblem if there is room.
void drawChip(Canvas& canvas, const QRectF& rect, hats::Colour colour);

/// A swatch for a hat, or a small face in the other stories.
void drawMark(Canvas& canvas, const QRectF& rect, hats::Story story, hats::Colour colour);

/// The one colour in a set, if it has just one.
[[nodiscard]] std::optional<hats::Colour> soleColour(hats::ColourSet colours);

} // namespace rs::ui
