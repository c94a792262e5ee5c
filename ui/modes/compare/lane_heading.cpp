#include "ui/modes/compare/lane_heading.h"

#include "ui/i18n/language.h"
#include "ui/modes/compare/chart.h"

namespace rs::ui {

Text laneFigures(const Puzzle& puzzle, const Snapshot& snapshot)
{
    std::vector<Text> figures{
        Text::tr("%1: %2").with(puzzle.abilities.get<CompareAbility>().workName, snapshot.work)};
    for (const Counter& counter : snapshot.counters) {
        if (counter.isCompared)
            figures.push_back(Text::tr("%1: %2").with(counter.label, counter.value));
    }
    return Text::series(figures);
}

void drawLaneHeading(Canvas& canvas, const QRectF& rect, double size, std::size_t lane,
                     const Text& name, const Text& figures)
{
    const Theme& theme = canvas.theme();
    const QRectF room = rect.adjusted(size * 2, 0, -size * 0.8, 0);
    const QString work = localized(figures);
    const double workWidth = std::min(textWidth(work, size) + 2, room.width() * 0.55);
    drawSeriesMarker(canvas, {rect.left() + size * 1.15, room.center().y()}, size * 0.75, lane);
    canvas.text(room.adjusted(0, 0, -workWidth - size / 2, 0), localized(name),
                {size, seriesColour(theme, lane), Face::Bold, alignLeft});
    canvas.text(room.adjusted(room.width() - workWidth, 0, 0, 0), work,
                {size, theme.ink, Face::Plain, alignRight});
}

} // namespace rs::ui
