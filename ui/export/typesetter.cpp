#include "ui/export/typesetter.h"

#include "ui/i18n/language.h"

#include <numeric>

namespace rs::ui {
namespace {

/// The least that is worth a page, or that may follow a heading at the foot of one: three lines.
constexpr double leastRemainder = 60;

PageBlock textBlock(const Text& text, double size, Face face)
{
    const QString words = localized(text);
    return {paragraphHeight(words, size, face, printableArea.width()),
            [=](Canvas& canvas, const QRectF& rect) {
                canvas.paragraph(rect, words,
                                 {size, paint::black, face, Qt::AlignLeft | Qt::AlignTop});
            }};
}

/// Whether a page may end before `blocks[index]`.
bool allowsBreak(const PageBlocks& blocks, std::size_t index)
{
    double above = 0;
    for (std::size_t i = index; i > 0 && above < leastRemainder; --i) {
        if (blocks[i - 1].keepsWithNext)
            return false;
        above += blocks[i - 1].height;
    }
    double below = 0;
    for (std::size_t i = index; i < blocks.size() && below < leastRemainder; ++i)
        below += blocks[i].height;
    return below >= leastRemainder;
}

} // namespace

double heightOf(const PageBlocks& blocks)
{
    return std::transform_reduce(blocks.begin(), blocks.end(), 0.0, std::plus(),
                                 [](const PageBlock& block) { return block.height; });
}

double paragraphHeight(const QString& words, double size, Face face, double width)
{
    const QRectF room(0, 0, width, printableArea.height());
    const double height =
        QFontMetricsF(fontFor(size, face)).boundingRect(room, Qt::TextWordWrap, words).height();
    return std::min(height + size * 0.45, printableArea.height());
}

PageBlock paragraphBlock(const Text& text, double size)
{
    return textBlock(text, size, Face::Plain);
}

PageBlock headingBlock(const Text& text, double size)
{
    PageBlock block = textBlock(text, size, Face::Bold);
    block.keepsWithNext = true;
    return block;
}

PageBlock ruleBlock(const Text& label)
{
    return {34,
            [words = localized(label)](Canvas& canvas, const QRectF& row) {
                const double indent = words.isEmpty() ? 0 : textWidth(words, 14, Face::Bold) + 8;
                canvas.text(row.adjusted(0, 12, 0, 0), words,
                            {14, paint::black, Face::Bold, alignLeft});
                canvas.line(row.bottomLeft() + QPointF(indent, -4),
                            row.bottomRight() - QPointF(0, 4), {paint::grey, 0.8});
            },
            !label.empty()};
}

std::vector<PageBlocks> paginate(const PageBlocks& blocks)
{
    std::vector<PageBlocks> pages;
    for (std::size_t first = 0; first < blocks.size();) {
        std::size_t full = first + 1;
        double height = blocks[first].height;
        for (; full < blocks.size() && height + blocks[full].height <= printableArea.height();
             ++full)
            height += blocks[full].height;
        std::size_t end = full;
        while (full < blocks.size() && end > first && !allowsBreak(blocks, end))
            --end;
        end = end > first ? end : full;
        pages.emplace_back(blocks.begin() + static_cast<std::ptrdiff_t>(first),
                           blocks.begin() + static_cast<std::ptrdiff_t>(end));
        first = end;
    }
    return pages;
}

void drawPage(QPainter& painter, const PageBlocks& page)
{
    Canvas canvas(painter, paperTheme());
    canvas.isLive = false;
    double top = printableArea.top();
    for (const PageBlock& block : page) {
        if (block.draw)
            block.draw(canvas, {printableArea.left(), top, printableArea.width(), block.height});
        top += block.height;
    }
}

} // namespace rs::ui
