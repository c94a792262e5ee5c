#include "app/drawing.h"

#include "app/commands.h"
#include "app/console.h"
#include "app/interruption.h"
#include "app/system.h"
#include "ui/canvas/carried_fonts.h"

#include <QGuiApplication>

namespace rs::app {

void runDrawing(const std::function<void(const ui::ExportControl&)>& work)
{
    // Fonts need a QGuiApplication.
    choosePlatformForDrawing();
    // Drop Qt's warnings about the missing desktop, which drawing does not need.
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString& message) {
        if (type == QtCriticalMsg || type == QtFatalMsg)
            printError(Text::verbatim(message.toStdString()));
    });
    ProgramNameOnlyArgv bare;
    const QGuiApplication application(bare.count, bare.values.data());
    ui::loadCarriedFonts();

    runInterruptibly([&](const std::stop_token& stop) {
        ProgressLine progress;
        work({stop, [&](const Text& doing, std::optional<double> share) {
                  progress.show([&] { return doing; }, share);
              }});
    });
}

} // namespace rs::app
