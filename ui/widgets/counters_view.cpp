#include "ui/widgets/counters_view.h"

#include "ui/canvas/canvas.h"
#include "ui/i18n/language.h"
#include "ui/style/style.h"

namespace rs::ui {

CountersView::CountersView()
{
    setAccessibleName(tr("Counters"));
    setFixedHeight(scaled(56));
}

void CountersView::setCounters(std::vector<Counter> counters)
{
    m_counters = std::move(counters);
    std::vector<Text> readings;
    readings.reserve(m_counters.size());
    for (const Counter& counter : m_counters)
        readings.push_back(Text::tr("%1: %2").with(counter.label, counter.reading()));
    setAccessibleDescription(localized(Text::series(readings)));
    update();
}

void CountersView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const Theme& theme = currentTheme();
    Canvas canvas(painter, theme);
    canvas.tile({0, 0, static_cast<double>(width()), 1}, theme.line);
    if (m_counters.empty())
        return;

    const double scale = height() / 56.0;
    const Canvas::Layer layer(canvas, 1, {}, {scale, scale});
    const double pitch = width() / scale / static_cast<double>(m_counters.size());
    double size = 19;
    for (const Counter& counter : m_counters)
        size = std::min(size, 19 * (pitch - 12) /
                                  textWidth(localized(counter.reading()), 19, Face::Bold));
    // A label above its number reads as a heading, so it needs no singular form.
    double x = 0;
    for (const Counter& counter : m_counters) {
        canvas.paragraph({x + 1, 1, pitch - 2, 31}, localized(counter.label),
                         {12, theme.muted, Face::Plain, Qt::AlignHCenter | Qt::AlignBottom});
        canvas.text({x, 31, pitch, 22}, localized(counter.reading()),
                    {size, theme.ink, Face::Bold});
        x += pitch;
    }
}

} // namespace rs::ui
