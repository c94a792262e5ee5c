// Compare in the real window.
#include "tests/support/classroom.h"
#include "tests/support/jobs.h"

#include <QClipboard>

namespace rs::test {
namespace {

class Comparing : public Classroom {
public:
    /// Once every lane has caught up.
    ui::Race& race()
    {
        ui::Race& race = window().lesson().race;
        REQUIRE(QTest::qWaitFor(
            [&] { return race.isSettled() && !race.isBusy() && !race.isPlaying(); }, 60'000));
        return race;
    }

    std::string lanes()
    {
        std::string ids;
        for (std::size_t i = 0; i < race().laneCount(); ++i)
            ids += race().lane(i).job().algorithm->id + " ";
        return ids;
    }
};

} // namespace

TEST_CASE_METHOD(Comparing, "Two to four methods race, level by work or by key moment", "[compare]")
{
    click("compareMode");
    click("race-flags");
    CHECK(lanes() == "flags scan ");
    for (const char* method :
         {"race-mirror", "race-bitmask", "race-fewest-options", "race-min-conflicts"})
        click(method);
    CHECK(lanes() == "flags scan mirror fewest-options ");

    race().goTo(1500);
    for (std::size_t i = 0; i < 4; ++i) {
        const ui::Player& lane = race().lane(i);
        CHECK(lane.snapshot()->work <= 1500);
        CHECK(runOf("queens " + lane.job().algorithm->id, lane.position() + 1)->work() > 1500);
    }

    race().setStride(static_cast<int>(Gauge::KeyMoments));
    for (int i = 0; i < 4; ++i)
        press(Qt::Key_Right);
    for (std::size_t i = 0; i < 4; ++i)
        CHECK(race().lane(i).snapshot()->counters.back().value == 4);
    press(Qt::Key_End);
    for (std::size_t i = 0; i < 4; ++i)
        CHECK(race().lane(i).snapshot()->answer);
    CHECK(step() == 0);
}

TEST_CASE_METHOD(Comparing, "Work against size is copied as CSV", "[compare]")
{
    press(Qt::Key_F4);
    REQUIRE(QTest::qWaitFor([&] { return !race().growth().isWorking(); }, 120'000));
    click("copyCsv");
    const QStringList lines = QApplication::clipboard()->text().split('\n');
    REQUIRE(lines.size() == 11);
    CHECK(lines[0].toStdString() ==
          R"("board size","Three flag arrays: checks","Scan earlier queens: checks")");
    CHECK(lines[5].toStdString() == "8,15720,46752");
    CHECK(lines[9].startsWith("12,10103868,"));
}

TEST_CASE_METHOD(Comparing, "A race with no end can be stopped, and left", "[compare]")
{
    type("n", "32");
    press(Qt::Key_F4);
    ui::Race& running = race();
    press(Qt::Key_End);
    REQUIRE(QTest::qWaitFor([&] { return running.isBusy() && running.position() > 0; }, 60'000));
    press(Qt::Key_Escape);
    CHECK_FALSE(race().progress().complete);

    press(Qt::Key_3, Qt::ControlModifier);
    CHECK(window().lesson().mode() == ui::Mode::Watch);
    CHECK_FALSE(find<QAbstractButton>("compareMode").isEnabled());
}

} // namespace rs::test
