// Lays out paragraphs, pictures and ruled lines on A4 pages.
#pragma once

#include "ui/canvas/canvas.h"

#include <functional>

namespace rs::ui {

/// A4, in 96ths of an inch. The margins leave room for printing it on Letter.
inline constexpr QSizeF paperSize(794, 1123);
inline constexpr QRectF printableArea(56, 50, 682, 985);

/// A strip of the page's width, which is never split between pages.
struct PageBlock {
    double height = 0;
    /// Empty for a gap.
    std::function<void(Canvas& canvas, const QRectF& rect)> draw;
    /// Whether it must be on the same page as the block after it, as a heading must.
    bool keepsWithNext = false;
};

using PageBlocks = std::vector<PageBlock>;

[[nodiscard]] double heightOf(const PageBlocks& blocks);
/// The height of wrapped text, with the space below it.
[[nodiscard]] double paragraphHeight(const QString& words, double size, Face face, double width);

[[nodiscard]] PageBlock paragraphBlock(const Text& text, double size = 14);
[[nodiscard]] PageBlock headingBlock(const Text& text, double size);
/// A line to write on, after its label.
[[nodiscard]] PageBlock ruleBlock(const Text& label = {});

/// Splits blocks into pages. No page ends with a heading, and no line is left alone on the last.
[[nodiscard]] std::vector<PageBlocks> paginate(const PageBlocks& blocks);

/// Draws one page of `paperSize`, in pale colours that a pen shows on.
void drawPage(QPainter& painter, const PageBlocks& page);

} // namespace rs::ui
