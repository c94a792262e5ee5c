#include "ui/scenes/knowledge/hats/hat_marks.h"
#include "ui/scenes/knowledge/hats/hat_thoughts.h"

#include <algorithm>
#include <bit>

namespace rs::ui {

QColor hatPaint(hats::Colour colour)
{
    constexpr std::array paints{paint::red,    paint::blue,  paint::green,
                                paint::yellow, paint::white, QColor(8, 8, 10)};
    return paints.at(colour);
}

Stroke hatOutline(const Theme& theme, hats::Colour colour, double width)
{
    return {colour == hats::White || colour == hats::Black ? theme.muted : noFill, width};
}

void drawEmblem(Canvas& canvas, const QRectF& rect, hats::Colour colour)
{
    const double r = std::min(rect.width(), rect.height()) * 0.3;
    const QPointF centre = rect.center();
    const auto at = [&](double x, double y) { return centre + QPointF(x, y) * r; };
    const QColor ink =
        colour == hats::Yellow || colour == hats::White ? paint::black : paint::white;
    switch (colour) {
    case hats::Red:
        static constexpr VectorFigure dot{
            {-1, -1, 2, 2}, [](Canvas& on, const QColor& fill) { on.disc({0, 0}, 0.85, fill); }};
        canvas.figure(dot, ink, centre, {r, r});
        break;
    case hats::Blue:
        canvas.polygon({at(0, -1), at(1.05, 0.85), at(-1.05, 0.85)}, ink);
        break;
    case hats::Green:
        canvas.tile(around(centre, 1.5 * r, 1.5 * r), ink);
        break;
    case hats::Yellow:
        canvas.polygon({at(0, -1.1), at(0.9, 0), at(0, 1.1), at(-0.9, 0)}, ink);
        break;
    case hats::White:
        canvas.tile(around(centre, 1.7 * r, 0.5 * r), ink);
        break;
    case hats::Black:
        canvas.tile(around(centre, 1.8 * r, 0.55 * r), ink);
        canvas.tile(around(centre, 0.55 * r, 1.8 * r), ink);
        break;
    }
}

void drawChip(Canvas& canvas, const QRectF& rect, hats::Colour colour)
{
    const Stroke outline = hatOutline(canvas.theme(), colour, 0.7);
    if (rect.width() >= 11) {
        canvas.box(rect, rect.width() / 5, hatPaint(colour), outline);
    } else {
        canvas.tile(rect, outline.colour);
        canvas.tile(outline.colour == noFill ? rect : inset(rect, std::max(0.6, canvas.pixel())),
                    hatPaint(colour));
    }
    if (rect.width() >= 7)
        drawEmblem(canvas, rect, colour);
}

void drawMark(Canvas& canvas, const QRectF& rect, hats::Story story, hats::Colour colour)
{
    const double size = std::min(rect.width(), rect.height());
    if (story == hats::Story::Hats)
        drawChip(canvas, rect, colour);
    else
        drawWearer(canvas, around(rect.center(), size, size), story, colour);
}

std::optional<hats::Colour> soleColour(hats::ColourSet colours)
{
    if (!std::has_single_bit(colours))
        return std::nullopt;
    return hats::allColours.at(std::countr_zero(colours));
}

} // namespace rs::ui
