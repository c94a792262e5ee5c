// Qt's application object, which lets no exception through to the event loop.
#pragma once

#include "core/i18n/error.h"

#include <QApplication>

namespace rs::ui {

class ExceptionCatchingApplication : public QApplication {
    Q_OBJECT

public:
    ExceptionCatchingApplication(int& argc, char** argv);

    bool notify(QObject* receiver, QEvent* event) override;

Q_SIGNALS:
    /// An event handler, on any thread, has thrown an exception.
    void failed(const rs::Error& error);
    /// macOS asks for a file to be opened like this, instead of on the command line.
    void fileRequested(const QString& path);

protected:
    bool event(QEvent* event) override;
};

} // namespace rs::ui
