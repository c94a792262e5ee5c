// Playback across the real worker thread.
#include "core/i18n/error.h"
#include "core/puzzles/queens/picture.h"
#include "tests/support/catch.h"
#include "tests/support/jobs.h"
#include "tests/support/waiting.h"

namespace rs::test {

using ui::Direction;
using ui::Playback;

TEST_CASE("Quick presses all count, in order", "[playback]")
{
    Playback playback;
    playback.load(jobOf("queens"));
    for (int i = 0; i < 7; ++i)
        playback.step(Direction::Forward);
    playback.step(Direction::Back);
    CHECK(settledStep(playback) == 6);

    playback.goTo(lastStep);
    playback.step(Direction::Back);
    CHECK(settledStep(playback) == runOf("queens")->position() - 1);
}

TEST_CASE("After many quick jumps, the last one wins and few are drawn", "[playback]")
{
    Playback playback;
    playback.load(jobOf("queens"));
    settledStep(playback);
    int shown = 0;
    QObject::connect(&playback, &Playback::snapshotChanged, [&] { ++shown; });
    for (Step step = 1; step <= 1000; ++step)
        playback.goTo(step);
    CHECK(settledStep(playback) == 1000);
    CHECK(shown <= 2);
}

TEST_CASE("The level of detail hides the small steps, both ways", "[playback]")
{
    Playback playback;
    playback.load(jobOf("queens"));
    playback.setDetail(Detail::Main);
    playback.step(Direction::Forward);
    playback.step(Direction::Forward);
    CHECK(settledStep(playback) == 6);
    playback.step(Direction::Back);
    CHECK(settledStep(playback) == 2);
}

TEST_CASE("Stepping over and out follow the branches", "[playback]")
{
    Playback playback;
    playback.load(jobOf("queens"));
    const auto lifts = [&] {
        settledStep(playback);
        const auto& picture =
            dynamic_cast<const queens::BoardPicture&>(*playback.snapshot()->picture);
        return picture.stepKind == queens::Lift ? picture.square : std::nullopt;
    };
    playback.goTo(6); // The second queen has just been put down.
    playback.stepOver();
    CHECK(lifts() == queens::Square{1, 2});
    playback.stepOut();
    CHECK(lifts() == queens::Square{0, 0});
}

TEST_CASE("Playback stops at a breakpoint and at the end, and then restarts from the beginning",
          "[playback]")
{
    Playback playback;
    playback.load(jobOf("queens n=5"));
    playback.setSpeed(GENERATE(1e4, ui::fullSpeed));
    playback.setDetail(Detail::Key);
    const int liftLine = playback.job().algorithm->lineOf(queens::Lift);
    playback.toggleBreakpoint(liftLine);
    playback.play();
    const Step firstLift = settledStep(playback);
    CHECK(playback.isAtBreakpoint());
    CHECK(playback.snapshot()->event.kind == queens::Lift);

    playback.toggleBreakpoint(liftLine);
    playback.play();
    CHECK(settledStep(playback) == runOf("queens n=5")->position());

    playback.toggleBreakpoint(liftLine);
    playback.play();
    CHECK(settledStep(playback) == firstLift);
}

TEST_CASE("An endless run stops computing ahead, continues on request, and can be stopped",
          "[playback]")
{
    Playback playback(nullptr, std::chrono::milliseconds(20));
    playback.load(jobOf("queens n=32"));
    REQUIRE(waitUntil(playback, [&] { return playback.progress().known > 0; }));
    const Step rested = playback.progress().known;

    playback.goTo(lastStep);
    REQUIRE(waitUntil(playback, [&] { return playback.isBusy() && playback.position() > rested; }));
    playback.pause();
    const Step stopped = playback.position();
    CHECK(settledStep(playback) == stopped);
    CHECK_FALSE(playback.isBusy());
    CHECK_FALSE(playback.progress().complete);
    playback.step(Direction::Back);
    CHECK(settledStep(playback) == stopped - 1);
}

TEST_CASE("Results from an earlier run are discarded", "[playback]")
{
    Playback playback;
    bool stale = false;
    QObject::connect(&playback, &Playback::snapshotChanged, [&] {
        const auto* board = dynamic_cast<const queens::Board*>(playback.snapshot()->picture.get());
        stale =
            stale || board == nullptr || board->size() != integerOf(playback.job().settings, "n");
    });

    for (int n = 32; n >= 6; --n) {
        playback.load(jobOf(muddyChildren(16, 16)));
        playback.load(jobOf("queens n=" + std::to_string(n)));
        playback.goTo(lastStep);
        if (n % 3 == 0)
            REQUIRE(waitUntil(playback, [&] { return playback.snapshot() != nullptr; }));
    }
    CHECK(settledStep(playback) == runOf("queens n=6")->position());
    CHECK(playback.progress().known == playback.position());
    CHECK(playback.solutions().size() == 4);
    CHECK_FALSE(stale);
}

TEST_CASE("A single long step shows its progress, and yields to other requests", "[playback]")
{
    // This claim would take minutes to evaluate.
    std::string claim = "knows(A, x)";
    for (int term = 1; term < 2000; ++term)
        claim += " or knows(A, x * y)";
    Playback playback;
    playback.load(readJob("format = 1\npuzzle = 'knowledge'\nvariables = { x = '1..1000', y = "
                          "'1..1000' }\nsees = { A = ['x + y'] }\n[[says]]\nclaim = '" +
                          claim + "'"));
    REQUIRE(settledStep(playback) == 0);
    playback.goTo(lastStep);
    REQUIRE(waitUntil(playback,
                      [&] { return playback.statusText().render().starts_with("Statement 1: "); }));
    playback.pause();
    CHECK(settledStep(playback) == 0);
    playback.askAbout({.subject = 0});
    CHECK(settledStep(playback) == 0);
    CHECK_FALSE(playback.snapshot()->inquiryResult.explanation.empty());
}

TEST_CASE("Solving happens off the GUI thread, and its failure is reported", "[playback]")
{
    Job job = jobOf("queens");
    Algorithm failing = *job.algorithm;
    std::atomic<QThread*> solvingThread = nullptr;
    failing.start = [&](const Instance&, const std::stop_token&) -> std::unique_ptr<Stepper> {
        solvingThread = QThread::currentThread();
        throw Error(Text::verbatim("too many"), {}, ErrorKind::TooLarge);
    };
    job.algorithm = &failing;

    Playback playback;
    std::string reason;
    QObject::connect(&playback, &Playback::failed,
                     [&](const Error& error) { reason = error.what(); });
    playback.load(job);
    playback.play();
    REQUIRE(waitUntil(playback, [&] { return !reason.empty(); }));
    CHECK(reason == "too many");
    CHECK(solvingThread != QThread::currentThread());
    CHECK_FALSE(playback.isPlaying());

    playback.load(jobOf("hats"));
    playback.step(Direction::Forward);
    CHECK(settledStep(playback) == 1);
}

} // namespace rs::test
