#include "ui/export/slide_painter.h"

#include "ui/i18n/language.h"
#include "ui/modes/compare/lane_heading.h"
#include "ui/scenes/common/caption.h"
#include "ui/scenes/common/code_listing.h"
#include "ui/scenes/common/tree_drawing.h"
#include "ui/scenes/common/variables_drawing.h"

#include <QFontMetricsF>
#include <QPainter>

namespace rs::ui {
namespace {

constexpr double slideHeader = 42;

struct Paragraph {
    QString words;
    Face face = Face::Plain;
    QColor colour;
};

std::vector<Paragraph> paragraphsOf(const Slide& slide, const Theme& theme)
{
    std::vector<Paragraph> all;
    if (slide.bookmark != nullptr && !slide.bookmark->text.empty())
        all.push_back(
            {QString::fromStdString(slide.bookmark->text).trimmed(), Face::Plain, theme.ink});
    if (const TeacherQuestion* question = slide.question) {
        all.push_back({QString::fromStdString(question->prompt), Face::Bold, theme.ink});
        for (int i = 0; i < std::ssize(question->choices); ++i) {
            const bool isRight = slide.isRevealed && i == question->answer;
            all.push_back({QStringLiteral("%1.  %2").arg(
                               localized(i + 1), QString::fromStdString(question->choices[i])),
                           isRight ? Face::Bold : Face::Plain, isRight ? theme.good : theme.ink});
        }
        // Its room is kept before it is revealed, so that the rest holds still.
        all.push_back({QString::fromStdString(question->because), Face::Plain,
                       slide.isRevealed ? theme.good : noFill});
    }
    return all;
}

/// At the largest size, up to `size`, at which they all fit.
void drawParagraphs(Canvas& canvas, QRectF rect, const std::vector<Paragraph>& all, double size)
{
    const auto heightOf = [&](const Paragraph& each) {
        return QFontMetricsF(fontFor(size, each.face))
                   .boundingRect(rect, Qt::TextWordWrap, each.words)
                   .height() +
               size * 0.5;
    };
    const auto total = [&] {
        double height = 0;
        for (const Paragraph& each : all)
            height += heightOf(each);
        return height;
    };
    while (size > 7 && total() > rect.height())
        --size;
    for (const Paragraph& each : all) {
        const double height = std::min(heightOf(each), rect.height());
        if (each.colour != noFill && height > 0)
            canvas.paragraph({rect.topLeft(), QSizeF(rect.width(), height)}, each.words,
                             {size, each.colour, each.face, Qt::AlignLeft | Qt::AlignTop});
        rect.setTop(rect.top() + height);
    }
}

void drawCounters(Canvas& canvas, const QRectF& rect, const std::vector<Counter>& counters)
{
    const double pitch =
        rect.width() / static_cast<double>(std::max<std::size_t>(counters.size(), 1));
    double x = rect.left();
    for (const Counter& counter : counters) {
        canvas.paragraph(
            {x + 1, rect.top(), pitch - 2, 30}, localized(counter.label),
            {12, canvas.theme().muted, Face::Plain, Qt::AlignHCenter | Qt::AlignBottom});
        canvas.text({x, rect.top() + 30, pitch, 22}, localized(counter.reading()),
                    {19, canvas.theme().ink, Face::Bold});
        x += pitch;
    }
}

void drawColumn(Canvas& canvas, QRectF rect, const Slide& slide,
                const std::vector<Paragraph>& words)
{
    if (slide.panels.contains(Panel::Counters)) {
        drawCounters(canvas, rect.adjusted(0, rect.height() - 52, 0, 0), slide.snapshot.counters);
        rect.setBottom(rect.bottom() - 56);
    }
    const bool hasCode = slide.panels.contains(Panel::Code);
    const bool hasVariables = slide.panels.contains(Panel::Variables);
    const double weightOfCode = slide.listing.isProgram() ? 7 : 4;
    const double weightOfWords = slide.question != nullptr ? 6 : 3;
    const double unit =
        rect.height() /
        std::max(1.0, (words.empty() ? 0 : weightOfWords) + (hasCode ? weightOfCode : 0) +
                          (hasVariables ? 3.5 : 0) + (slide.tree ? 5 : 0));
    const auto take = [&](double weight) {
        const QRectF part(rect.topLeft(), QSizeF(rect.width(), unit * weight));
        rect.setTop(part.bottom());
        return part;
    };
    if (!words.empty())
        drawParagraphs(canvas, take(weightOfWords), words, 20);
    if (hasCode) {
        const QRectF part = take(weightOfCode);
        const Canvas::Layer layer(canvas, 1, part.topLeft());
        CodeListing code(slide.listing, part.size());
        code.reveal(slide.listing.lineOf(slide.snapshot));
        code.draw(canvas, slide.listing.lineOf(slide.snapshot));
    }
    if (hasVariables) {
        const QRectF part = take(3.5).adjusted(0, 8, 0, 0);
        const Canvas::Layer layer(canvas, 1, part.topLeft());
        VariablesDrawing(slide.state, slide.stateBefore, part.size(), hasCode ? 12 : 15)
            .draw(canvas);
    }
    if (slide.tree)
        drawSlideTree(canvas, take(5), *slide.tree);
}

void drawComparison(Canvas& canvas, const QRectF& rect, const Slide& slide)
{
    const double rows = slide.lanes.size() > 2 ? 2 : 1;
    const double share = slide.charts.empty() ? 1 : 0.72;
    const QSizeF each(rect.width() * share / 2, rect.height() / rows);
    for (std::size_t lane = 0; lane < slide.lanes.size(); ++lane) {
        const QPointF corner(lane % 2 == 0 ? 0 : each.width(), lane < 2 ? 0 : each.height());
        drawSlideLane(canvas, inset({rect.topLeft() + corner, each}, 4), slide, lane);
    }
    QRectF part(rect.left() + rect.width() * share, rect.top(), rect.width() * 0.28,
                rect.height() / 2);
    for (const auto& chart : slide.charts) {
        drawSlideChart(canvas, inset(part, 4), chart);
        part.translate(0, part.height());
    }
}

} // namespace

void drawSlideScene(Canvas& canvas, const QRectF& rect, const ViewState& view, const Slide& slide,
                    const Slide* before, double t)
{
    ViewState shown = view;
    shown.hidesAnswer = slide.hidesAnswer;
    const Picture& picture = *slide.snapshot.picture;
    sceneFor(*slide.job->puzzle)
        .draw(canvas, {before != nullptr ? *before->snapshot.picture : picture, picture, t, shown},
              rect);
}

void drawSlideLane(Canvas& canvas, const QRectF& rect, const Slide& slide, std::size_t lane)
{
    const auto& [name, snapshot] = slide.lanes[lane];
    const Theme& theme = canvas.theme();
    canvas.box(rect, 8, noFill, {theme.line});
    drawLaneHeading(canvas, {rect.left(), rect.top() + 4, rect.width(), 24}, 15, lane, name,
                    laneFigures(*slide.job->puzzle, snapshot));
    const StageAreas areas(rect.adjusted(2, 28, -2, 0));
    sceneFor(*slide.job->puzzle).draw(canvas, {*snapshot.picture, *snapshot.picture}, areas.scene);
    drawCaption(canvas, areas.caption, snapshot);
}

void drawSlideChart(Canvas& canvas, const QRectF& rect, const std::pair<Text, Chart>& chart)
{
    canvas.text({rect.topLeft(), QSizeF(rect.width(), 20)}, localized(chart.first),
                {13, canvas.theme().muted, Face::Bold});
    drawChart(canvas, rect.adjusted(0, 20, 0, 0), chart.second);
}

void drawSlideTree(Canvas& canvas, const QRectF& rect, const Tree& tree)
{
    const TreeLayout layout(tree);
    const QRectF all = inset(layout.bounds, -4);
    const double zoom = std::min({rect.width() / all.width(), rect.height() / all.height(), 1.5});
    const Canvas::Layer layer(
        canvas, 1, {rect.center().x() - all.center().x() * zoom, rect.top() - all.top() * zoom},
        {zoom, zoom});
    drawTree(canvas, tree, layout, all, zoom > 0.2);
}

void drawSlide(QPainter& painter, const ExportRequest& request, const Slide& slide,
               const Slide* before, double t)
{
    const Theme& theme = *request.theme;
    Canvas canvas(painter, theme);
    canvas.isLive = false;
    canvas.tile({{0, 0}, request.size}, theme.card);

    // A slide is laid out at one size and scaled, so that every size looks the same.
    const std::vector<Paragraph> words = paragraphsOf(slide, theme);
    const bool isColumnWide =
        slide.tree || slide.listing.isProgram() || slide.panels.contains(Panel::Variables);
    const bool hasColumn = !words.empty() || isColumnWide || slide.panels.contains(Panel::Code) ||
                           slide.panels.contains(Panel::Counters);
    const double scale =
        std::min(request.size.width() / (hasColumn || !slide.lanes.empty() ? 1000.0 : 800.0),
                 request.size.height() / 600.0);
    const QRectF page({0, 0}, QSizeF(request.size) / scale);
    const Canvas::Layer layer(canvas, 1, {}, {scale, scale});
    const QString title = localized(slide.title).simplified();
    if (slide.job == nullptr) {
        const QRectF room = page.adjusted(110, 70, -110, -40);
        canvas.text({room.topLeft(), QSizeF(room.width(), 70)}, title,
                    {42, theme.ink, Face::Bold, alignLeft});
        drawParagraphs(canvas, room.adjusted(0, 90, 0, 0), words, 28);
        return;
    }

    const QRectF header(18, 6, page.width() - 36, slideHeader - 6);
    canvas.text(header.adjusted(0, 0, -260, 0), title, {22, theme.ink, Face::Bold, alignLeft});
    if (!slide.place.empty())
        canvas.text(header.adjusted(header.width() - 250, 0, 0, 0), localized(slide.place),
                    {14, theme.muted, Face::Plain, alignRight});
    const QRectF body = page.adjusted(0, slideHeader, 0, 0);
    StageAreas areas(body);
    if (!slide.lanes.empty())
        areas.scene = body.adjusted(8, 0, -8, -8);
    if (hasColumn) {
        const double width = isColumnWide ? areas.scene.width() * 0.48 : 322;
        const QRectF column = areas.scene.adjusted(areas.scene.width() - width, 14, -12, -14);
        areas.scene.setRight(column.left() - 4);
        drawColumn(canvas, column, slide, words);
    }
    if (!slide.lanes.empty()) {
        drawComparison(canvas, areas.scene, slide);
        return;
    }
    drawSlideScene(canvas, areas.scene, request.view, slide, before, t);
    drawCaption(canvas, areas.caption, slide.snapshot);
}

QImage renderSlide(const ExportRequest& request, const Slide& slide, const Slide* before, double t)
{
    QImage image(request.size, QImage::Format_RGB32);
    if (image.isNull())
        throw outOfMemory();
    QPainter painter(&image);
    drawSlide(painter, request, slide, before, t);
    return image;
}

} // namespace rs::ui
