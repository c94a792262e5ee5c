#include "ui/panels/counters_view.h"

#include "ui/canvas/canvas.h"
#include "ui/language.h"
#include "ui/panels/look.h"

namespace rs::ui {

CountersView::CountersView(const Player& player) : m_player(player)
{
    setAccessibleName(tr("Counters"));
    setFixedHeight(62);
    connect(&player, &Player::jobChanged, this, qOverload<>(&QWidget::update));
    connect(&player, &Player::snapshotChanged, this, qOverload<>(&QWidget::update));
}

void CountersView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const Theme& theme = currentTheme();
    Canvas canvas(painter, theme);
    canvas.tile({0, 0, static_cast<double>(width()), 1}, theme.line);
    if (!m_player.snapshot())
        return;

    const std::vector<Counter>& counters = m_player.snapshot()->counters;
    QRectF column(0, 4, width() / static_cast<double>(counters.size()), 25);
    double size = 19;
    for (const Counter& counter : counters)
        size = std::min(size, 19 * (column.width() - 6) /
                                  textWidth(localized(counter.value), 19, Face::Bold));
    for (const Counter& counter : counters) {
        canvas.text(column, localized(counter.value), {size, theme.ink, Face::Bold});
        canvas.paragraph({column.left() + 2, column.bottom() - 1, column.width() - 4, 34},
                         localized(counter.label),
                         {12, theme.muted, Face::Plain, Qt::AlignHCenter | Qt::AlignTop});
        column.translate(column.width(), 0);
    }
}

} // namespace rs::ui
