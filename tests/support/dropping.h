// Drags something onto a widget.
#pragma once

#include <QApplication>
#include <QDropEvent>
#include <QWidget>

#include <type_traits>

namespace rs::test {

inline void dropOn(QWidget& widget, const QMimeData& data)
{
    // The newest Qt wants a QPointF here, where older ones take only a QPoint.
    using Point = std::conditional_t<
        std::is_constructible_v<QDragEnterEvent, QPointF, Qt::DropActions, const QMimeData*,
                                Qt::MouseButtons, Qt::KeyboardModifiers>,
        QPointF, QPoint>;
    const Point place(400, 300);
    QDragEnterEvent entering(place, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&widget, &entering);
    QDropEvent dropping(place, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&widget, &dropping);
}

} // namespace rs::test
