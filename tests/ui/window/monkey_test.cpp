// Monkey testing of the window. MONKEY_ACTIONS and MONKEY_SEED choose another run, and MONKEY_LOG
// prints each action. The seed fixes the monkey's choices, but not the timing of the threads.
#include "core/input/joined.h"
#include "core/puzzles/catalogue.h"
#include "tests/support/monkey.h"
#include "tests/support/screen.h"

#include <deque>
#include <iostream>

#ifdef __SANITIZE_ADDRESS__
// NOLINTNEXTLINE: the sanitizer's own name.
extern "C" std::size_t __sanitizer_get_current_allocated_bytes();
#endif

namespace rs::test {
namespace {

int numberFromEnvironment(const char* name, int otherwise)
{
    return qEnvironmentVariableIsSet(name) ? qEnvironmentVariableIntValue(name) : otherwise;
}

void letEventsRun()
{
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

/// Checks that the window shows the same step as a fresh solver gives for the current job.
void checkRunIsCurrent(WindowFixture& fixture)
{
    ui::Playback& playback = fixture.playback();
    const ui::ModeController& modes = fixture.window().modes();
    const auto isStill = [&] {
        playback.pause();
        return !playback.failure().empty() || (playback.snapshot() && playback.isSettled());
    };
    if (modes.mode() == ui::Mode::Watch)
        REQUIRE(QTest::qWaitFor(isStill, 120'000));
    if (modes.mode() != ui::Mode::Watch || !playback.failure().empty() ||
        playback.position() > 20'000)
        return;
    const auto fresh = playback.job().start();
    fresh->run(playback.position());
    Snapshot expected = fresh->snapshot();
    if (!playback.isPredicting())
        inquire(*fresh, {.supposed = playback.inquiry().supposed}, expected);
    CHECK(playback.snapshot()->narration.render() == expected.narration.render());
    if (modes.predictController.phase() != ui::PredictController::Phase::Asking)
        CHECK(fixture.find<ui::Workspace>().stage().content().picture ==
              playback.snapshot()->picture);
}

/// Checks that the screen matches a fresh repaint.
void checkScreenIsCurrent(QWidget& window)
{
    // A window that has only just been opened is not on the screen yet.
    REQUIRE(QTest::qWaitForWindowExposed(&window));
    REQUIRE(QTest::qWaitFor([&] { return !onScreen(window).isNull(); }));
    const auto stages = [&] { return window.findChildren<ui::Stage*>(); };
    // A comparison that is playing never comes to rest, so its lanes are skipped.
    static_cast<void>(
        QTest::qWaitFor([&] { return std::ranges::all_of(stages(), &ui::Stage::isAtRest); }, 1000));
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    QCoreApplication::sendPostedEvents(nullptr, QEvent::UpdateRequest);
    const QImage shown = onScreen(window);
    window.repaint();
    const QImage fresh = onScreen(window);
    REQUIRE(!shown.isNull());
    for (const ui::Stage* stage : stages()) {
        if (!stage->isVisible() || !stage->isAtRest() || stage->window() != &window)
            continue;
        const QRect area(stage->mapTo(&window, QPoint()), stage->size());
        if (shown.copy(area) != fresh.copy(area) && qEnvironmentVariableIsSet("MONKEY_LOG")) {
            shown.save("monkey-shown.png");
            fresh.save("monkey-fresh.png");
        }
        CHECK((shown.copy(area) == fresh.copy(area)));
    }
}

/// Returns the window to one small puzzle, and counts the QObjects that remain.
qsizetype objectsAtRest(WindowFixture& fixture, [[maybe_unused]] int actions)
{
    fixture.window().presentation().end();
    fixture.window().document().close();
    fixture.window().modes().setMode(ui::Mode::Watch);
    fixture.window().modes().open(makeJob(catalogue().front(), {{"n", "4"}}));
    Q_EMIT fixture.find<ui::WindowContents>().outdated();
    letEventsRun();
    fixture.step();
    letEventsRun();
    qsizetype objects = 0;
    for (const QWidget* window : QApplication::topLevelWidgets())
        objects += window->parent() == nullptr ? window->findChildren<QObject*>().size() : 0;
#ifdef __SANITIZE_ADDRESS__
    std::cout << "After " << actions << " actions: " << objects << " objects, "
              << (__sanitizer_get_current_allocated_bytes() >> 20) << " MB" << std::endl;
#endif
    return objects;
}

} // namespace

TEST_CASE("A monkey can't crash the window, hang it, or leave it stale", "[monkey]")
{
    const int actions = numberFromEnvironment("MONKEY_ACTIONS", 1500);
    const int seed = numberFromEnvironment("MONKEY_SEED", 1);
    WindowFixture fixture;
    Monkey monkey(fixture, seed);
    // The export dialog and Compare's lanes are kept once they have been created.
    const qsizetype mostObjects = objectsAtRest(fixture, 0) + 180;
    std::deque<std::string> lately;
    for (int done = 1; done <= actions; ++done) {
        lately.push_back(monkey.actAtRandom());
        if (qEnvironmentVariableIsSet("MONKEY_LOG"))
            std::cerr << done << ": " << lately.back() << '\n';
        if (lately.size() > 20)
            lately.pop_front();
        // Most actions happen before the window has been repainted, and some before it has received
        // its threads' signals.
        if (done % 6 == 0)
            letEventsRun();
        else if (done % 2 == 0)
            QCoreApplication::sendPostedEvents(nullptr, QEvent::MetaCall);
        if (!fixture.window().isVisible()) {
            // The second half uses a single window, so that any leak builds up and is noticed.
            if (done < actions / 2)
                fixture.launch();
            fixture.window().show();
        }
        if (done % 100 != 0)
            continue;
        INFO("action " << done << " of seed " << seed << ", after:\n" << joined(lately, "\n"));
        Monkey::dismissAll();
        checkRunIsCurrent(fixture);
        checkScreenIsCurrent(fixture.window());
        if (done % std::max(500, actions / 2000 * 100) == 0)
            CHECK(objectsAtRest(fixture, done) < mostObjects);
    }
}

} // namespace rs::test
