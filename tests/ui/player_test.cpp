// Playback across the real worker thread.
#include "core/queens/picture.h"
#include "core/text/error.h"
#include "tests/support/catch.h"
#include "tests/support/jobs.h"
#include "tests/support/waiting.h"

namespace rs::test {

using ui::Direction;
using ui::Player;

TEST_CASE("Quick presses all count, in order", "[player]")
{
    Player player;
    player.load(jobOf("queens"));
    for (int i = 0; i < 7; ++i)
        player.step(Direction::Forward);
    player.step(Direction::Back);
    CHECK(settledStep(player) == 6);

    player.goTo(lastStep);
    player.step(Direction::Back);
    CHECK(settledStep(player) == runOf("queens")->position() - 1);
}

TEST_CASE("Of many jumps, the latest wins and few are drawn", "[player]")
{
    Player player;
    player.load(jobOf("queens"));
    settledStep(player);
    int shown = 0;
    QObject::connect(&player, &Player::snapshotChanged, [&] { ++shown; });
    for (Step step = 1; step <= 1000; ++step)
        player.goTo(step);
    CHECK(settledStep(player) == 1000);
    CHECK(shown <= 2);
}

TEST_CASE("The level of detail hides the small steps, both ways", "[player]")
{
    Player player;
    player.load(jobOf("queens"));
    player.setDetail(Detail::Main);
    player.step(Direction::Forward);
    player.step(Direction::Forward);
    CHECK(settledStep(player) == 6);
    player.step(Direction::Back);
    CHECK(settledStep(player) == 2);
}

TEST_CASE("Stepping over and out follow the branches", "[player]")
{
    Player player;
    player.load(jobOf("queens"));
    const auto lifts = [&] {
        settledStep(player);
        const auto& picture =
            dynamic_cast<const queens::BoardPicture&>(*player.snapshot()->picture);
        return picture.act == queens::Lift ? picture.square : std::nullopt;
    };
    player.goTo(6); // The second queen has just been put down.
    player.stepOver();
    CHECK(lifts() == queens::Square{1, 2});
    player.stepOut();
    CHECK(lifts() == queens::Square{0, 0});
}

TEST_CASE("Playing stops at a breakpoint, at the end, and starts again from there", "[player]")
{
    Player player;
    player.load(jobOf("queens n=5"));
    player.setSpeed(GENERATE(1e4, ui::flatOut));
    player.setDetail(Detail::Key);
    const int liftLine = player.job().algorithm->lineOf(queens::Lift);
    player.toggleBreakpoint(liftLine);
    player.play();
    const Step firstLift = settledStep(player);
    CHECK(player.isAtBreakpoint());
    CHECK(player.snapshot()->event.kind == queens::Lift);

    player.toggleBreakpoint(liftLine);
    player.play();
    CHECK(settledStep(player) == runOf("queens n=5")->position());

    player.toggleBreakpoint(liftLine);
    player.play();
    CHECK(settledStep(player) == firstLift);
}

TEST_CASE("An endless run rests, goes on when asked, and can be stopped", "[player]")
{
    Player player(nullptr, std::chrono::milliseconds(20));
    player.load(jobOf("queens n=32"));
    REQUIRE(waitUntil(player, [&] { return player.progress().known > 0; }));
    const Step rested = player.progress().known;

    player.goTo(lastStep);
    REQUIRE(waitUntil(player, [&] { return player.isBusy() && player.position() > rested; }));
    player.pause();
    const Step stopped = player.position();
    CHECK(settledStep(player) == stopped);
    CHECK_FALSE(player.isBusy());
    CHECK_FALSE(player.progress().complete);
    player.step(Direction::Back);
    CHECK(settledStep(player) == stopped - 1);
}

TEST_CASE("Nothing from an earlier run gets through", "[player]")
{
    Player player;
    bool stale = false;
    QObject::connect(&player, &Player::snapshotChanged, [&] {
        const auto* board = dynamic_cast<const queens::Board*>(player.snapshot()->picture.get());
        stale = stale || board == nullptr || board->size() != integerOf(player.job().settings, "n");
    });

    for (int n = 32; n >= 6; --n) {
        player.load(jobOf(muddyChildren(16, 16)));
        player.load(jobOf("queens n=" + std::to_string(n)));
        player.goTo(lastStep);
        if (n % 3 == 0)
            REQUIRE(waitUntil(player, [&] { return player.snapshot() != nullptr; }));
    }
    CHECK(settledStep(player) == runOf("queens n=6")->position());
    CHECK(player.progress().known == player.position());
    CHECK(player.finds().size() == 4);
    CHECK_FALSE(stale);
}

TEST_CASE("A step that is long in itself shows its progress, and makes way", "[player]")
{
    // Minutes of work, were it ever finished.
    std::string claim = "knows(A, x)";
    for (int term = 1; term < 2000; ++term)
        claim += " or knows(A, x * y)";
    Player player;
    player.load(readRiddle("format = 1\npuzzle = 'knowledge'\nvariables = { x = '1..1000', y = "
                           "'1..1000' }\nsees = { A = ['x + y'] }\n[[says]]\nclaim = '" +
                           claim + "'")
                    .job);
    REQUIRE(settledStep(player) == 0);
    player.goTo(lastStep);
    REQUIRE(waitUntil(
        player, [&] { return player.whereabouts().render().starts_with("Statement 1 of 1: "); }));
    player.pause();
    CHECK(settledStep(player) == 0);
    player.askAbout(0);
    CHECK(settledStep(player) == 0);
    CHECK_FALSE(player.snapshot()->finding.explanation.empty());
}

TEST_CASE("Solving happens off the GUI thread, and its failure is reported", "[player]")
{
    Job job = jobOf("queens");
    Algorithm failing = *job.algorithm;
    std::atomic<QThread*> solvingThread = nullptr;
    failing.start = [&](const Settings&, const std::stop_token&) -> std::unique_ptr<Stepper> {
        solvingThread = QThread::currentThread();
        throw Error(Text::verbatim("too many"), {}, Fault::TooLarge);
    };
    job.algorithm = &failing;

    Player player;
    std::string reason;
    QObject::connect(&player, &Player::failed, [&](const Error& error) { reason = error.what(); });
    player.load(job);
    player.play();
    REQUIRE(waitUntil(player, [&] { return !reason.empty(); }));
    CHECK(reason == "too many");
    CHECK(solvingThread != QThread::currentThread());
    CHECK_FALSE(player.isPlaying());

    player.load(jobOf("hats"));
    player.step(Direction::Forward);
    CHECK(settledStep(player) == 1);
}

} // namespace rs::test
