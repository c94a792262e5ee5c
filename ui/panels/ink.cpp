#include "ui/panels/ink.h"

#include "ui/canvas/canvas.h"
#include "ui/panels/look.h"

#include <QMouseEvent>

namespace rs::ui {

Ink::Ink()
{
    setMouseTracking(true);
    setTool(Tool::None);
}

void Ink::setTool(Tool tool)
{
    m_tool = tool;
    m_pointer = mapFromGlobal(QCursor::pos());
    setAttribute(Qt::WA_TransparentForMouseEvents, tool == Tool::None);
    setCursor(tool == Tool::Pen ? Qt::CrossCursor : Qt::BlankCursor);
    update();
}

void Ink::erase()
{
    if (!std::exchange(m_strokes, {}).empty())
        update();
}

QPointF Ink::shareOf(QPointF point) const
{
    return {point.x() / width(), point.y() / height()};
}

void Ink::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const Theme& theme = currentTheme();
    Canvas canvas(painter, theme);
    const double unit = height() / 160.0;
    for (const QPolygonF& stroke : m_strokes)
        canvas.polyline(QTransform::fromScale(width(), height()).map(stroke), {theme.bad, unit});
    if (m_tool == Tool::Pointer && m_pointer) {
        canvas.disc(*m_pointer, unit * 5, faded(theme.bad, 0.25));
        canvas.disc(*m_pointer, unit * 2, theme.bad, {theme.card, unit * 0.4});
    }
}

void Ink::mousePressEvent(QMouseEvent* event)
{
    if (m_tool != Tool::Pen || event->button() != Qt::LeftButton)
        return;
    // A second point makes a dot of a click.
    m_strokes.push_back({shareOf(event->position()), shareOf(event->position() + QPointF(0.1, 0))});
    update();
}

void Ink::mouseMoveEvent(QMouseEvent* event)
{
    m_pointer = event->position();
    if (m_tool == Tool::Pen && event->buttons().testFlag(Qt::LeftButton) && !m_strokes.empty())
        m_strokes.back() << shareOf(event->position());
    update();
}

void Ink::leaveEvent(QEvent* /*event*/)
{
    m_pointer.reset();
    update();
}

} // namespace rs::ui
