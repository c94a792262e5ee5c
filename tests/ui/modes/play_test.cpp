// Play mode in the real window: each puzzle is played through a mistake to a win.
#include "core/puzzles/knowledge/birthday/birthday.h"
#include "tests/support/window_fixture.h"

#include <QCheckBox>
#include <QLabel>
#include <QPlainTextEdit>

namespace rs::test {
namespace {

class PlayFixture : public WindowFixture {
public:
    void play(Qt::Key puzzle)
    {
        press(puzzle, Qt::ControlModifier);
        click("playMode");
    }

    Tone tone() { return stage().content().prompt.value().tone; }

    void keys(std::initializer_list<Qt::Key> all)
    {
        for (const Qt::Key key : all) {
            stage();
            press(key);
        }
    }

    void undo()
    {
        stage();
        press(Qt::Key_Z, Qt::ControlModifier);
    }
};

} // namespace

TEST_CASE_METHOD(PlayFixture, "Queens are placed, dragged and lifted", "[play]")
{
    choose("preset", "four");
    play(Qt::Key_1);
    clickAt({0, 1});
    clickAt({0, 6});
    CHECK(tone() == Tone::Mistake);
    CHECK(caption().find("shares a diagonal") != std::string::npos);
    QTest::mousePress(&stage(), Qt::LeftButton, {}, pointOf({0, 6}));
    QTest::mouseRelease(&stage(), Qt::LeftButton, {}, pointOf({0, 7}));
    CHECK(caption() == "Nothing attacks row 2, column 4.");
    undo();
    CHECK(tone() == Tone::Mistake);
    press(Qt::Key_Y, Qt::ControlModifier);
    QTest::mouseClick(&find<QCheckBox>("count"), Qt::LeftButton, {}, {8, 8});
    CHECK(caption().ends_with("There is 1 way to complete the board."));

    keys({Qt::Key_H});
    CHECK(caption().starts_with("Try row 3, column 1"));
    keys({Qt::Key_Down, Qt::Key_Down, Qt::Key_Down, Qt::Key_Return, Qt::Key_Down, Qt::Key_Right,
          Qt::Key_Right, Qt::Key_Space});
    CHECK(caption().starts_with("Solved, in 5 moves."));
}

TEST_CASE_METHOD(PlayFixture,
                 "Solve from here switches to Watch, and Play resumes where it left off", "[play]")
{
    play(Qt::Key_1);
    clickAt({0, 10});
    keys({Qt::Key_S});
    REQUIRE(QTest::qWaitFor([&] { return window().modes().mode() == ui::Mode::Watch; }));
    CHECK(setting("fixed") == "2:3");
    press(Qt::Key_End);
    step();
    CHECK(playback().snapshot()->answer->summary.render().find("14 solutions") !=
          std::string::npos);

    if (GENERATE(false, true)) { // The attempt is kept even after a visit to another puzzle.
        play(Qt::Key_6);
        stage();
        press(Qt::Key_1, Qt::ControlModifier);
    }
    press(Qt::Key_F3);
    CHECK(setting("fixed").empty());
    CHECK(caption() == "Nothing attacks row 2, column 3.");
}

TEST_CASE_METHOD(PlayFixture, "An unsafe load shows its result, and can be undone", "[play]")
{
    press(Qt::Key_2, Qt::ControlModifier);
    choose("preset", "small");
    click("playMode");
    const auto ferry = [&](int sheep, int wolves) {
        for (int i = 0; i < sheep + wolves; ++i)
            clickPart(i < sheep ? "Put a sheep in the boat" : "Put a wolf in the boat");
        clickButton("Sail");
    };
    ferry(3, 0);
    CHECK(caption() == "The sheep are eaten: 2 sheep can’t hold off 3 wolves without the farmer.");
    clickButton("Undo");
    clickPart("Unload the boat");
    ferry(2, 1);
    ferry(1, 1);
    clickPart("Take more aboard");
    clickPart("Take more aboard");
    clickPart("Put a wolf in the boat");
    keys({Qt::Key_Return});
    CHECK(caption().starts_with("You took 3 trips. It can’t be done in fewer."));
}

TEST_CASE_METHOD(PlayFixture, "Dates are struck out and checked", "[play]")
{
    play(Qt::Key_3);
    const auto strike = [&](std::initializer_list<MonthDay> dates) {
        for (const MonthDay date : dates)
            clickAt({0, birthday::numberOf(date)});
        keys({Qt::Key_Return});
    };
    strike({{6, 7}, {12, 2}, {12, 1}, {12, 8}});
    CHECK(caption().starts_with("1 date is wrong. 4 June goes too"));
    strike({{6, 4}});
    clickButton("Next statement");
    strike({{3, 5}, {9, 5}});
    clickButton("Next statement");
    strike({{3, 4}, {3, 8}});
    CHECK(caption().starts_with("The birthday is 1 September."));
}

TEST_CASE_METHOD(PlayFixture,
                 "When playing as one person, the hats out of sight make no difference", "[play]")
{
    play(Qt::Key_4);
    CHECK_FALSE(find<QPlainTextEdit>("hats").isVisible());
    const auto seenByC = [&](const char* hats) {
        window().modes().open(makeJob(*playback().job().puzzle, {{"hats", hats}}));
        clickPart("Take C’s place");
        REQUIRE(QTest::qWaitFor([&] { return !stage().isMoving(); }));
        return stage().grab().toImage();
    };
    const QImage other = seenByC("red,blue,blue,red");
    CHECK((seenByC("red,blue,red,blue") == other));

    clickButton("Say red");
    CHECK(caption().starts_with("That is a guess"));
    clickButton("Undo");
    clickButton("Keep silent");
    clickPart("Strike out line-up 3");
    CHECK(caption().starts_with("Why does line-up 3 go?"));
    clickPart("Would B have replied differently?");
    CHECK(caption().starts_with("No: in line-up 3, B would see nobody, and reply just the same."));
    clickPart("Would D have replied differently?");
    CHECK(caption().starts_with(
        "Right! Line-up 3 goes: seeing 2 blue hats there, D would have known"));
    clickButton("That is all");
    CHECK(caption() == "1 more line-up goes.");
    clickButton("Do the rest for me");
    clickButton("Keep silent");
    CHECK(caption().ends_with("does it fit D’s silence in round 1?"));
    undo();
    keys({Qt::Key_1});
    CHECK(caption().starts_with("Right: C wears red, and you knew it in round 2."));
}

TEST_CASE_METHOD(PlayFixture, "A lost game is reviewed, and won from the move that lost it",
                 "[play]")
{
    using Slip = std::pair<Qt::Key, const char*>;
    const auto [puzzle, slip] =
        GENERATE(Slip{Qt::Key_5, "Click for putting a block at row 1, column 1"},
                 Slip{Qt::Key_6, "Take 5 from heap 2"}, Slip{Qt::Key_7, "Move to 30 September"});
    play(puzzle);
    const auto playOn = [&](const auto& move) {
        while (stage(), !window().modes().playController.view()->snapshot.answer)
            move();
    };
    clickPart(slip);
    playOn([&] { keys({Qt::Key_Left, Qt::Key_Return}); });
    CHECK(caption() == "The computer wins. You could have won, but move 1 threw the win away.");
    CHECK(find<QLabel>("remarks").text().contains("That threw the win away"));

    clickButton("Go back to move 1");
    playOn([&] {
        click("giveHint");
        clickButton("Make that move");
    });
    CHECK(caption().starts_with("You win."));
}

TEST_CASE_METHOD(PlayFixture, "Two people can play, and type their moves", "[play]")
{
    play(Qt::Key_6);
    stage();
    choose("opponent", "person");
    type("typedMove", "9 from 2");
    keys({Qt::Key_Return});
    stage();
    CHECK(find<QLabel>("typedMoveError").text().toStdString() == "Heap 2 has only 5.");
    type("typedMove", "5 from 2");
    keys({Qt::Key_Return});
    CHECK(caption() == "Player 1 takes 5 from heap 2. Player 2 is to move.");
}

TEST_CASE_METHOD(PlayFixture,
                 "A long computation in Play doesn't block the window, and can be stopped",
                 "[play]")
{
    type("n", "30");
    press(Qt::Key_F3);
    stage();
    ui::PlayController& playController = window().modes().playController;
    playController.setOption("count", "true");
    REQUIRE(QTest::qWaitFor([&] { return playController.thinkingSteps() > Step{0}; }, 60'000));
    press(Qt::Key_1);
    clickAt({0, 0});
    playController.setOption("count", "false");
    CHECK(caption() == "Nothing attacks row 1, column 1.");
}

} // namespace rs::test
