// `riddlescope export`: draws one step into a file, with no display.
#include "app/commands.h"
#include "app/console.h"

#include "core/text/readers.h"
#include "core/text/tokens.h"
#include "ui/export/slide.h"

#include <QGuiApplication>

namespace rs::app {
namespace {

QSize readSize(const std::string& typed)
{
    Tokens tokens(typed);
    const int width = tokens.number().value_or(0);
    const int height = tokens.skip({"x", "*"}) ? tokens.number().value_or(0) : 0;
    if (std::min(width, height) < ui::leastSlideSide ||
        std::max(width, height) > ui::mostSlideSide || tokens.nextItem()) {
        throw Error(Text::tr("%1 is not a size that can be drawn. Write it like 1280x720, with "
                             "each side from %2 to %3.")
                        .with(inQuotes(typed), ui::leastSlideSide, ui::mostSlideSide));
    }
    return {width, height};
}

QString readPictureName(const std::string& typed)
{
    if (!lowerCase(typed).ends_with(".png"))
        throw Error(
            Text::tr("%1 is not a kind of file that can be written. Use a name that ends in .png.")
                .with(inQuotes(typed)));
    return QString::fromStdString(typed);
}

void exportPicture(const Arguments& arguments)
{
    const Job job = arguments.job(Prefer::First);
    const auto path = arguments.read("--out", readPictureName);
    if (!path)
        throw Error(Text::tr("Say where to write the picture, like --out picture.png."));
    const QSize size = arguments.read("--size", readSize).value_or(QSize(1280, 720));
    const auto findTheme = [](const std::string& typed) {
        return &readItem(typed, ui::themes(), &ui::Theme::id);
    };
    const ui::Theme* theme = arguments.read("--theme", findTheme).value_or(&ui::themes().front());
    const Step step = arguments.step("--step").value_or(lastStep);

    const std::unique_ptr<Stepper> stepper = job.start();
    seek(*stepper, step, "--step");
    requireAnswer(*stepper);

    // Fonts need an application, but this platform needs no display.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    // Nor does it need the desktop whose absence Qt would warn of.
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString& message) {
        if (type == QtCriticalMsg || type == QtFatalMsg)
            printError(Text::verbatim(message.toStdString()));
    });
    BareArguments bare;
    const QGuiApplication application(bare.count, bare.values.data());
    ui::savePng(ui::renderSlide(job, stepper->snapshot(), size, *theme), *path);
}

} // namespace

Command exportCommand()
{
    return {"export",
            std::string(jobOperands) + " --out FILE",
            Text::tr("Draws one step as a PNG picture."),
            {algorithmOption(),
             {"--out", "FILE", Text::tr("the file to write, ending in .png")},
             {"--step", "N|last", Text::tr("the step to draw (default: last)")},
             {"--size", "WxH", Text::tr("the size in pixels (default: 1280x720)")},
             {"--theme", "T", Text::tr("light (the default) or dark")}},
            exportPicture};
}

} // namespace rs::app
