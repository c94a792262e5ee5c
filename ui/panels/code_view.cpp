#include "ui/panels/code_view.h"

#include "ui/canvas/canvas.h"
#include "ui/language.h"
#include "ui/panels/look.h"

#include <QFontMetricsF>
#include <QMouseEvent>

namespace rs::ui {

CodeView::CodeView(Player& player) : m_player(player)
{
    setAccessibleName(tr("Pseudocode"));
    setToolTip(tr("Click a line to set a breakpoint: playing stops there."));
    setCursor(Qt::PointingHandCursor);
    setMouseTracking(true);
    setMinimumWidth(220);
    connect(&player, &Player::jobChanged, this, &CodeView::fitLines);
    connect(&player, &Player::snapshotChanged, this, qOverload<>(&QWidget::update));
    connect(&player, &Player::stateChanged, this, qOverload<>(&QWidget::update));
}

int CodeView::litLine() const
{
    if (!m_player.snapshot())
        return 0;
    const Algorithm& algorithm = *m_player.job().algorithm;
    const EventKind kind = m_player.snapshot()->event.kind;
    const int line = algorithm.lineOf(kind);
    // A line that is only run on the way is lit when its breakpoint is what stopped playback.
    for (int other = 1; m_player.isAtBreakpoint() && !m_player.hasBreakpoint(line) &&
                        other <= std::ssize(algorithm.code);
         ++other) {
        if (m_player.hasBreakpoint(other) &&
            (algorithm.code[other - 1].passes & eventSet({kind})) != 0)
            return other;
    }
    return line;
}

double CodeView::layOut(double spacing)
{
    const QFontMetricsF metrics(fontFor(m_size, Face::MonoBold));
    m_lines.clear();
    double y = 0;
    for (const CodeLine& code : m_player.job().algorithm->code) {
        Line line{localized(code.text)};
        const double left = m_size * (2.9 + code.indent);
        line.textRect = {left, y + spacing / 2, width() - left - 2, 1000};
        line.textRect.setHeight(
            metrics.boundingRect(line.textRect, Qt::TextWordWrap, line.words).height() + 0.5);
        line.rect = {0, y, static_cast<double>(width()), line.textRect.height() + spacing};
        y = line.rect.bottom();
        m_lines.push_back(line);
    }
    return y;
}

void CodeView::fitLines()
{
    if (m_player.job().algorithm == nullptr)
        return;
    constexpr double smallest = 8;
    constexpr double tightSpacing = 1;
    setMinimumHeight(18 * static_cast<int>(m_player.job().algorithm->code.size()) + 18);
    // Most lines are short enough not to wrap at this size.
    m_size = std::clamp(std::floor(width() / 23.0), 11.0, 26.0);
    while (layOut(tightSpacing) > height() && m_size > smallest)
        --m_size;
    const double spare = (height() - layOut(0)) / static_cast<double>(m_lines.size());
    layOut(std::clamp(spare, 0.0, m_size * 0.8));
    update();
}

void CodeView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const Theme& theme = currentTheme();
    Canvas canvas(painter, theme);
    int number = 0;
    for (const Line& line : m_lines) {
        const bool lit = ++number == litLine();
        const bool hasBreakpoint = m_player.hasBreakpoint(number);
        if (lit)
            canvas.box(line.rect, 5, theme.accentSoft);
        const QRectF gutter(0, line.textRect.top(), m_size * 2.3, m_size * 1.4);
        if (hasBreakpoint || number == m_hovered)
            canvas.disc({m_size * 0.55, gutter.center().y()}, m_size * 0.36,
                        faded(theme.bad, hasBreakpoint ? 1 : 0.35));
        canvas.text(gutter, QString::number(number),
                    {m_size * 0.92, theme.muted, Face::Mono, alignRight});
        canvas.paragraph(
            line.textRect, line.words,
            {m_size, lit ? theme.accent : theme.ink, lit ? Face::MonoBold : Face::Mono, alignLeft});
    }
}

void CodeView::resizeEvent(QResizeEvent* /*event*/)
{
    fitLines();
}

int CodeView::lineAt(QPointF point) const
{
    const auto line =
        std::ranges::find_if(m_lines, [&](const Line& each) { return each.rect.contains(point); });
    return line == m_lines.end() ? 0 : static_cast<int>(line - m_lines.begin()) + 1;
}

void CodeView::mouseMoveEvent(QMouseEvent* event)
{
    if (std::exchange(m_hovered, lineAt(event->position())) != m_hovered)
        update();
}

void CodeView::mousePressEvent(QMouseEvent* event)
{
    if (const int line = lineAt(event->position()); line > 0 && event->button() == Qt::LeftButton)
        m_player.toggleBreakpoint(line);
}

void CodeView::leaveEvent(QEvent* /*event*/)
{
    m_hovered = 0;
    update();
}

} // namespace rs::ui
