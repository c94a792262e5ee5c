// Drawing, cancelling, launching and idling.
#include "tests/bench/bench.h"
#include "tests/support/scene_cases.h"
#include "tests/support/waiting.h"
#include "ui/scenes/caption.h"
#include "ui/scenes/scene.h"
#include "ui/window/main_window.h"

#include <QProcess>
#include <QTemporaryDir>

#include <ctime>

namespace rs::bench {
namespace {

void letEventsRun(int milliseconds)
{
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

/// One frame of motion and its caption, filling a full-HD screen.
void drawFrames(benchmark::State& state, const test::SceneCase& scene)
{
    const Job job = test::jobOf(scene.job);
    const auto stepper = test::runOf(scene.job, scene.step - 1);
    const Snapshot before = stepper->snapshot();
    stepper->run(1);
    const Snapshot after = stepper->snapshot();

    QImage image(1920, 1080, QImage::Format_RGB32);
    const ui::StageAreas areas(image.rect());
    const auto draw = [&](double t) {
        image.fill(Qt::white);
        QPainter painter(&image);
        ui::Canvas canvas(painter, ui::themes().front());
        ui::sceneFor(*job.puzzle).draw(canvas, {*before.picture, *after.picture, t}, areas.scene);
        ui::drawCaption(canvas, areas.caption, after);
    };
    draw(1); // Loads the fonts.
    int frame = 0;
    for ([[maybe_unused]] auto iteration : state)
        timeIteration(state, [&] { draw(++frame % 20 / 19.0); });
}

/// From asking for another puzzle, at ever later moments of a heavy run, to its first snapshot.
void cancelRun(benchmark::State& state, const std::string& line)
{
    ui::Player player;
    int delay = 0;
    for ([[maybe_unused]] auto iteration : state) {
        player.load(test::jobOf(line));
        player.goTo(lastStep);
        letEventsRun(std::exchange(delay, delay * 3 / 2 + 20));
        timeIteration(state, [&] {
            player.load(test::jobOf("birthday"));
            test::settledStep(player);
        });
    }
}

/// From starting the real program to its first painted scene.
void launch(benchmark::State& state)
{
    for ([[maybe_unused]] auto iteration : state) {
        const QTemporaryDir preferences;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("XDG_CONFIG_HOME", preferences.path());
        environment.insert("QT_LOGGING_RULES", "riddlescope.startup=true");
        environment.insert("QT_FORCE_STDERR_LOGGING", "1");
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setProcessChannelMode(QProcess::MergedChannels);
        QByteArray log;
        timeIteration(state, [&] {
            process.start(RIDDLESCOPE_PROGRAM, {});
            while (!log.contains("first picture") && process.waitForReadyRead())
                log += process.readAll();
        });
        if (!log.contains("first picture"))
            state.SkipWithError("the program drew no picture");
        process.kill();
        process.waitForFinished();
    }
}

/// The processor time that all threads use while a finished run stands paused in the window.
void idle(benchmark::State& state)
{
    const QTemporaryDir folder;
    ui::Preferences preferences(folder.filePath("preferences.ini"));
    ui::MainWindow window(preferences);
    window.show();
    window.player().goTo(lastStep);
    test::settledStep(window.player());
    letEventsRun(1000);
    const std::clock_t start = std::clock();
    for ([[maybe_unused]] auto iteration : state)
        letEventsRun(3000);
    state.counters["cpu_ms_in_3_s"] =
        1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

} // namespace

void registerWindowBenchmarks()
{
    for (const test::SceneCase& scene : test::sceneCases())
        add("draw/" + scene.name, [scene](benchmark::State& state) { drawFrames(state, scene); })
            ->UseManualTime()
            ->Iterations(60);

    const std::vector<std::pair<std::string, std::string>> heavy{
        {"queens-32", "queens n=32"},
        {"river-500", "river sheep=500 wolves=499 boat=300 carry_back=true"},
        {"hats-16-million", test::muddyChildren(24, 24)},
        {"blocks-50-open", "blocks board=50x50 grundy"},
    };
    for (const auto& job : heavy) {
        add("cancel/" + job.first,
            [line = job.second](benchmark::State& state) { cancelRun(state, line); })
            ->UseManualTime()
            ->Iterations(13);
    }
    add("launch/first-picture", launch)->UseManualTime()->Iterations(10);
    add("idle/paused-and-done", idle)->Iterations(1);
}

} // namespace rs::bench
