#include "ui/window/application.h"

#include "ui/canvas/carried_fonts.h"

#include <QFileOpenEvent>

namespace rs::ui {

ExceptionCatchingApplication::ExceptionCatchingApplication(int& argc, char** argv)
    : QApplication(argc, argv)
{
    loadCarriedFonts();
}

bool ExceptionCatchingApplication::event(QEvent* event)
{
    if (event->type() == QEvent::FileOpen)
        Q_EMIT fileRequested(static_cast<QFileOpenEvent*>(event)->file());
    return QApplication::event(event);
}

bool ExceptionCatchingApplication::notify(QObject* receiver, QEvent* event)
{
    // Queued, so that no dialog opens in the middle of painting.
    const auto report = [this](const Error& error) {
        QMetaObject::invokeMethod(
            this, [this, error] { Q_EMIT failed(error); }, Qt::QueuedConnection);
    };
    try {
        return QApplication::notify(receiver, event);
    } catch (const Error& error) {
        report(error);
    } catch (const std::bad_alloc&) {
        report(outOfMemory());
    } catch (const std::exception& exception) {
        report(internalError(exception));
    }
    return true;
}

} // namespace rs::ui
