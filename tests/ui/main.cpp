#include "app/system.h"
#include "tests/support/catch.h"
#include "ui/window/application.h"

#include <QDir>
#include <QLocale>
#include <QTemporaryFile>

#include <iostream>

namespace {

int runInApplication(int argc, char** argv)
{
    QTemporaryFile screens;
    if (!screens.open())
        return 1;
    screens.write(
        R"({"screens": [{"name": "editorSplitter", "x": 0, "y": 0, "width": 1440, "height": 900},
                                  {"name": "wall", "x": 1440, "y": 0, "width": 1024, "height": 768}]})");
    screens.close();
    // The path is relative, since the colon after a drive's letter would end the option.
    const QString start = QDir::currentPath();
    QDir::setCurrent(QDir::tempPath());
    qputenv("QT_QPA_PLATFORM",
            "offscreen:configfile=" + QFile::encodeName(QFileInfo(screens).fileName()));
    // The offscreen platform warns about every operation that needs a window manager.
    qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString& message) {
        if (!message.startsWith("This plugin does not support"))
            std::cerr << message.toStdString() << '\n';
    });
    QLocale::setDefault(QLocale::English);
    const rs::ui::ExceptionCatchingApplication application(argc, argv);
    QDir::setCurrent(start);
    QObject::connect(
        &application, &rs::ui::ExceptionCatchingApplication::failed, [](const rs::Error& error) {
            if (!error.text().render().ends_with("on purpose"))
                FAIL_CHECK("An exception has reached the event loop: " << error.what());
        });
    return rs::test::runTests(argc, argv);
}

} // namespace

int main(int argc, char** argv)
{
    const int status = runInApplication(argc, argv);
    std::cout.flush();
    rs::app::endWith(status);
}
