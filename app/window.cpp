// `riddlescope`, with no command: opens the window.
#include "app/commands.h"
#include "app/console.h"

#include "app/following.h"
#include "app/interruption.h"
#include "app/system.h"
#include "core/input/characters.h"
#include "core/input/readers.h"
#include "ui/files/bundled.h"
#include "ui/lesson/file_controller.h"
#include "ui/modes/present/presentation.h"
#include "ui/window/application.h"
#include "ui/window/main_window.h"

#include <QIcon>
#include <QTimer>

#include <cstdlib>

namespace rs::app {
namespace {

/// Qt has no way to ask whether a display can be opened: it tries, warns, and aborts. This message
/// handler keeps the first warning, and prints advice instead of aborting.
void watchStartUp(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message)
{
    static QString firstWarning;
    if (firstWarning.isEmpty())
        firstWarning = message.section('\n', 0, 0).trimmed();
    if (type != QtFatalMsg)
        return;
    printError(Text::tr("There is no display to open the window on (%1).\nThese work without one:\n"
                        "  riddlescope solve queens\n"
                        "  riddlescope export queens --out queens.png")
                   .with(firstWarning.toStdString()));
    std::_Exit(static_cast<int>(ErrorKind::System));
}

void openWindow(const Arguments& arguments)
{
    // A file with an error in it opens in the editor, unless the command line overrides part of it.
    const std::optional<std::string> text = arguments.riddleText();
    const bool isChanged = arguments.words().size() > 1 || arguments.has("--algorithm");
    std::optional<Job> job;
    if (isChanged || (text ? text->size() > maxTypedBytes : !arguments.words().empty()))
        job = arguments.job(Prefer::First);
    const std::optional<std::size_t> bookmark = arguments.bookmarkIndex();
    const std::optional<Step> step = arguments.step("--step");
    std::optional<ui::FollowRequest> program = followRequest(arguments);

    choosePlatformForWindow();
    ProgramNameOnlyArgv bare;
    const QtMessageHandler usualHandler = qInstallMessageHandler(watchStartUp);
    const ui::ExceptionCatchingApplication application(bare.count, bare.values.data());
    if (QGuiApplication::screens().isEmpty())
        qFatal("no screen");
    qInstallMessageHandler(usualHandler);
    QApplication::setWindowIcon(QIcon(QStringLiteral(":/icon.png")));
    QApplication::setDesktopFileName(QStringLiteral("org.riddlescope.Riddlescope"));

    ui::Preferences preferences;
    ui::setLanguage(arguments.has("--lang") ? ui::currentLanguage() : preferences.language());
    ui::MainWindow window(preferences, text ? std::nullopt : job);
    QObject::connect(&application, &ui::ExceptionCatchingApplication::failed, &window,
                     &ui::MainWindow::reportFault);
    QObject::connect(&application, &ui::ExceptionCatchingApplication::fileRequested, &window,
                     [&window](const QString& path) { window.fileController().openFile(path); });
    if (arguments.namesFile())
        window.fileController().openFile(QString::fromStdString(arguments.words().front()));
    else if (text)
        window.fileController().openBundled(
            ui::bundledIds().at(readName(arguments.words().front(), ui::bundledIds())));
    else if (!job && !step && !arguments.has("--present"))
        window.resume();
    ui::Document& document = window.document();
    if (bookmark && *bookmark < document.bookmarks().size()) {
        window.lesson().visit(*bookmark);
        if (job) {
            document.setAside();
            window.modes().open(*job);
        }
    } else if (text && job && document.isValid()) {
        document.overrideWith(readJob(document.text(), arguments.overrides(Prefer::First)));
    } else if (step && document.hasOwnPuzzle()) {
        document.show();
    }
    if (step)
        window.playback().goTo(*step);
    if (program) {
        program->step = step;
        window.follower().follow(*program);
    }
    window.show();
    if (arguments.has("--present"))
        window.presentation().start();
    else
        window.fileController().offerRecovery();

    surviveClosedPipes();
    runInterruptibly([&](const std::stop_token& stop) {
        QTimer poll;
        poll.callOnTimeout([&stop] {
            if (stop.stop_requested())
                QCoreApplication::exit();
        });
        poll.start(250);
        QApplication::exec();
        if (stop.stop_requested())
            window.saveBeforeExit();
    });
}

} // namespace

Command windowCommand()
{
    return {"",
            "[PUZZLE|FILE [key=value...]]",
            Text::tr("Opens the window."),
            {algorithmOption(),
             bookmarkOption(),
             programOption(),
             boardOption(),
             {"--step", "N|last", Text::tr("open at step N")},
             {"--present", "", Text::tr("fill a screen with the scene")}},
            openWindow};
}

} // namespace rs::app
