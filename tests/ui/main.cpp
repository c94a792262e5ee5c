#include "tests/support/catch.h"

#include <QApplication>
#include <QLocale>

#include <iostream>

int main(int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // That platform warns of every size hint that it has no window manager to give to.
    qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString& message) {
        if (!message.contains("propagateSizeHints"))
            std::cerr << message.toStdString() << '\n';
    });
    QLocale::setDefault(QLocale::English);
    const QApplication application(argc, argv);
    return rs::test::runTests(argc, argv);
}
