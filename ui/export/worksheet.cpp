#include "ui/export/worksheet.h"

#include "ui/i18n/language.h"

namespace rs::ui {
namespace {

PageBlock nameBlock(const Worksheet& sheet)
{
    const PageBlock rule = ruleBlock(Text::tr("Name", "of a student"));
    return {rule.height + 14, [rule, name = localized(sheet.student),
                               label = localized(sheet.label)](Canvas& canvas, const QRectF& rect) {
                const double labelWidth = label.isEmpty() ? 0 : textWidth(label, 12) + 24;
                const QRectF row(rect.topLeft(), QSizeF(rect.width(), rule.height));
                canvas.text(row.adjusted(0, 12, 0, 0), label,
                            {12, paint::grey, Face::Plain, alignRight});
                if (name.isEmpty())
                    rule.draw(canvas, row.adjusted(0, 0, -labelWidth, 0));
                else
                    canvas.paragraph(row.adjusted(0, 0, -labelWidth, 10), name,
                                     {18, paint::black, Face::Bold, alignLeft});
            }};
}

} // namespace

PageBlocks layOut(const Worksheet& sheet)
{
    const Description description = sheet.job.description();
    PageBlocks blocks{nameBlock(sheet), headingBlock(description.title, 26)};
    for (const Text& paragraph : description.story)
        blocks.push_back(paragraphBlock(paragraph));
    blocks.push_back(headingBlock(description.task.then(sheet.question), 15));

    // The scene shrinks to leave room for three lines, and the lines fill the rest of the page.
    const double lineHeight = ruleBlock().height;
    const double room = printableArea.height() - heightOf(blocks);
    const bool fitsPage = room >= 340 + 3 * lineHeight;
    const double sceneHeight = fitsPage ? std::min(room - 3 * lineHeight, 480.0) : 480;
    blocks.push_back({sceneHeight, [sheet](Canvas& canvas, const QRectF& rect) {
                          drawBlankScene(canvas, sheet, rect);
                      }});
    blocks.push_back(ruleBlock(Text::tr("Answer, and why")));
    const int lines = fitsPage ? static_cast<int>((room - sceneHeight) / lineHeight) : 6;
    blocks.insert(blocks.end(), std::max(lines - 1, 0), ruleBlock());
    return blocks;
}

void drawBlankScene(Canvas& canvas, const Worksheet& sheet, const QRectF& rect)
{
    const ViewState view{
        .showsAlternativeView = sheet.showsAlternativeView, .hidesAnswer = true, .isOnPaper = true};
    sceneFor(*sheet.job.puzzle).draw(canvas, {*sheet.start, *sheet.start, 1, view}, rect);
}

QImage previewOf(const Worksheet& sheet)
{
    QImage page(paperSize.toSize(), QImage::Format_RGB32);
    page.fill(paint::white);
    QPainter painter(&page);
    drawPage(painter, paginate(layOut(sheet)).front());
    return page;
}

} // namespace rs::ui
