// The real window, driven by clicks and keys.
#include "core/engine/run/random.h"
#include "core/puzzles/catalogue.h"
#include "core/puzzles/knowledge/hats/hats.h"
#include "core/puzzles/queens/picture.h"
#include "core/puzzles/search/events.h"
#include "core/riddle/riddle_writing.h"
#include "tests/support/jobs.h"
#include "tests/support/window_fixture.h"
#include "ui/modes/watch/code_view.h"
#include "ui/modes/watch/solution_gallery.h"
#include "ui/playback/step_dialog.h"
#include "ui/playback/timeline_bar.h"
#include "ui/stage/stage.h"
#include "ui/style/style.h"
#include "ui/window/application.h"
#include "ui/window/main_window.h"
#include "ui/window/settings_form.h"

#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QFileOpenEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScreen>
#include <QScrollArea>
#include <QScrollBar>
#include <QSignalSpy>
#include <QSplitter>
#include <QTemporaryDir>
#include <QTest>

namespace rs::test {

TEST_CASE_METHOD(WindowFixture, "The keys work as soon as the window opens", "[window]")
{
    press(Qt::Key_Right);
    press(Qt::Key_Right);
    press(Qt::Key_Right);
    press(Qt::Key_Left);
    CHECK(step() == 2);
    CHECK(find<ui::CodeView>().litLine() == 6);
    CHECK(find<ui::WatchStage>().accessibleDescription().toStdString() ==
          runOf("queens", 2)->narration().render());

    press(Qt::Key_PageDown);
    const Step firstSolution = step();
    CHECK(playback().snapshot()->event.kind == queens::Solution);
    press(Qt::Key_PageDown);
    press(Qt::Key_PageUp);
    CHECK(step() == firstSolution);

    press(Qt::Key_End);
    CHECK(step() == 19'925);
    CHECK(find<QPushButton>("position").text().simplified().toStdString() ==
          "Step 19,925 of 19,925");
    press(Qt::Key_Home);
    CHECK(step() == 0);

    press(Qt::Key_Space);
    REQUIRE(waitUntil(playback(), [&] { return playback().position() >= 2; }));
    press(Qt::Key_Space);
    CHECK_FALSE(playback().isPlaying());
}

TEST_CASE_METHOD(WindowFixture, "Every puzzle plays to its answer", "[window]")
{
    for (const Puzzle& puzzle : catalogue()) {
        choose("puzzle", QString::fromStdString(puzzle.id));
        for (std::size_t i = 0; i < ui::speeds.size(); ++i)
            press(Qt::Key_Plus);
        press(Qt::Key_Space);
        CHECK(step() == runOf(puzzle.id)->position());
        CHECK(playback().snapshot()->answer.has_value());
    }
}

TEST_CASE_METHOD(WindowFixture, "Typing a number and pressing Space plays the new puzzle",
                 "[window]")
{
    type("n", "6");
    press(Qt::Key_Space);
    CHECK(setting("n") == "6");
    CHECK(playback().isPlaying());
    CHECK(find<QLabel>("title").text() == "6 queens");
    CHECK(find<ui::WatchStage>().hasFocus());
}

TEST_CASE_METHOD(WindowFixture,
                 "In a list field, Space types a space, and a pause in typing applies the text",
                 "[window]")
{
    choose("puzzle", "birthday");
    QCoreApplication::processEvents();
    CHECK(find<QPlainTextEdit>("dates").height() >
          2 * find<QPlainTextEdit>("dates").fontMetrics().height());
    type("dates", "May 15, 16 May");
    CHECK_FALSE(playback().isPlaying());
    CHECK(waitUntil(playback(), [&] { return setting("dates") == "5/15,5/16"; }));
}

TEST_CASE_METHOD(WindowFixture, "A bad setting is explained beside its field, and nothing is lost",
                 "[window]")
{
    press(Qt::Key_Right);
    REQUIRE(step() == 1);
    type("n", "<b>x");
    press(Qt::Key_Return);
    auto& error = find<QLabel>("nError");
    CHECK(error.isVisible());
    CHECK(error.textFormat() == Qt::PlainText);
    CHECK(error.text().startsWith("“<b>x” is not a whole number."));
    CHECK(find<QLineEdit>("n").text() == "<b>x");
    CHECK(step() == 1);

    // What is wrong for one method may be right for another.
    type("n", "100");
    press(Qt::Key_Return);
    CHECK(error.text().contains("min-conflicts"));
    choose("algorithm", "min-conflicts");
    CHECK_FALSE(error.isVisible());
    CHECK(playback().job() == jobOf("queens n=100 goal=first min-conflicts"));
    CHECK(find<QLineEdit>("seed").isVisible());

    // Leaving that method restores the setting that it changed.
    type("n", "8");
    choose("algorithm", "scan");
    CHECK(playback().job() == jobOf("queens scan"));
}

TEST_CASE_METHOD(WindowFixture, "Clicks on the scenes change the puzzle, and its form", "[window]")
{
    clickPart("Click to fix a queen here", 10);
    CHECK(setting("fixed") == "2:3");
    CHECK(find<QPlainTextEdit>("fixed").toPlainText() == "2:3");
    CHECK(find<QComboBox>("preset").currentIndex() == -1);
    clickPart("Click to free this queen");
    CHECK(setting("fixed").empty());

    choose("puzzle", "birthday");
    clickPart("Click to remove 4 March");
    clickPart("The whole year has room to add any date");
    clickPart("Click to add 29 February");
    CHECK(setting("dates").starts_with("2/29,3/5,"));
    choose("preset", "cheryl");
    CHECK(playback().job() == jobOf("birthday preset=cheryl"));

    choose("puzzle", "hats");
    clickPart("Click to change B’s hat");
    CHECK(setting("hats") == "blue,blue,red,red");
}

TEST_CASE_METHOD(WindowFixture, "Thoughts open within thoughts, and a bookmark keeps them",
                 "[window]")
{
    const auto thoughts = [&] {
        step();
        return dynamic_cast<const hats::HatsPicture&>(*playback().snapshot()->picture)
            .thoughts.size();
    };
    window().modes().open(jobOf("hats preset=three-children"));
    step();
    clickPart("See A’s thoughts");
    CHECK(thoughts() == 1);
    clickPart("See what A thinks that B sees", 1);
    CHECK(thoughts() == 2);
    press(Qt::Key_Right);
    CHECK(thoughts() == 2);
    const Moment moment = window().modes().moment();
    CHECK(moment.inquiry.thinkers == std::vector<std::string>{"A", "B"});
    clickPart("Close all the thoughts");
    CHECK(thoughts() == 0);

    const std::string text =
        patchRiddle("format = 2\n", {.bookmarks = {{moment, "Deep"}}, .format = 2}, testGallery());
    window().modes().show(readRiddle(text, testGallery()).bookmarks.at(0).moment);
    CHECK(thoughts() == 2);
}

TEST_CASE_METHOD(WindowFixture, "The method follows the hats from three children to a hundred",
                 "[window]")
{
    choose("puzzle", "hats");
    choose("preset", "three-children");
    find<ui::SettingsForm>().edit("hats", "black:100");
    CHECK(playback().job() == jobOf("hats preset=hundred-children"));
    choose("preset", "four");
    CHECK(playback().job() == jobOf("hats"));
}

TEST_CASE_METHOD(WindowFixture, "A click on a line of code sets a breakpoint there", "[window]")
{
    press(Qt::Key_F7);
    auto& code = find<ui::CodeView>();
    QTest::mouseClick(&code, Qt::LeftButton, {}, code.lineRect(2).center().toPoint());
    playback().setSpeed(ui::fullSpeed);
    click("playPause");
    step();
    CHECK(code.litLine() == 2);
    CHECK(find<QPushButton>("position").text().startsWith("Breakpoint"));

    // The line of the recursive call has no step of its own.
    QTest::mouseClick(&code, Qt::LeftButton, {}, code.lineRect(7).center().toPoint());
    click("playPause");
    step();
    CHECK(code.litLine() == 7);
}

TEST_CASE_METHOD(WindowFixture, "A run that stops at a limit highlights no line of code",
                 "[window]")
{
    const auto lastLitLine = [this](const std::string& line) {
        window().modes().open(jobOf(line));
        step();
        press(Qt::Key_End);
        step();
        REQUIRE(playback().snapshot()->answer);
        return find<ui::CodeView>().litLine();
    };
    CHECK(lastLitLine("nim heaps=10^9 play=normal take=30,120,361,481 grundy") == 0);
    const int finished = lastLitLine("nim heaps=20 play=normal take=1,3 grundy");
    CHECK(finished == std::ssize(playback().job().algorithm->code));
}

TEST_CASE_METHOD(
    WindowFixture,
    "The gallery collects and groups solutions, and a click jumps to a solution's step", "[window]")
{
    auto& gallery = find<ui::SolutionGallery>();
    press(Qt::Key_PageDown);
    press(Qt::Key_PageDown);
    const Step second = step();
    CHECK(gallery.count() == 2);
    press(Qt::Key_End);
    step();
    CHECK(gallery.count() == 92);
    CHECK(gallery.familyCount() == 12);
    REQUIRE(gallery.isVisible());

    QTest::mouseClick(gallery.viewport(), Qt::LeftButton, {},
                      gallery.solutionRect(1).center().toPoint());
    CHECK(step() == second);
    CHECK(gallery.count() == 92);

    // The last solution is the mirror image of the first, so it joins the first family.
    CHECK(gallery.solutionRect(91).top() > gallery.solutionRect(1).top());
    find<QCheckBox>().click();
    CHECK(gallery.solutionRect(91).top() < gallery.solutionRect(1).top());
}

TEST_CASE_METHOD(WindowFixture, "The timeline scrubs, and its marks are key moments", "[window]")
{
    choose("puzzle", "birthday");
    REQUIRE(waitUntil(playback(), [&] { return playback().progress().complete; }));
    auto& bar = find<ui::TimelineBar>();
    QTest::mousePress(&bar, Qt::LeftButton, {}, bar.pointOf(3).toPoint());
    QTest::mouseMove(&bar, bar.pointOf(17).toPoint());
    QTest::mouseRelease(&bar, Qt::LeftButton, {}, bar.pointOf(17).toPoint());
    CHECK(step() == 17);
    CHECK(playback().progress().marks == std::vector<Step>{1, 13, 20});
}

TEST_CASE_METHOD(WindowFixture, "Go to step checks its number", "[window]")
{
    REQUIRE(waitUntil(playback(), [&] { return playback().progress().complete; }));
    press(Qt::Key_G, Qt::ControlModifier);
    auto& dialog = find<ui::StepDialog>();
    auto* number = dialog.findChild<QLineEdit*>();
    QTest::keyClicks(number, "99999");
    QTest::keyClick(number, Qt::Key_Return);
    REQUIRE(dialog.isVisible());
    number->selectAll();
    QTest::keyClicks(number, "1,234");
    QTest::keyClick(number, Qt::Key_Return);
    CHECK(step() == 1234);
}

TEST_CASE_METHOD(WindowFixture, "One click skips to the river's plan", "[window]")
{
    choose("puzzle", "birthday");
    CHECK_FALSE(find<QPushButton>("phaseMark").isVisible());
    choose("puzzle", "river");
    click("phaseMark");
    step();
    CHECK(playback().snapshot()->event.kind == search::Plan);
    press(Qt::Key_PageDown);
    step();
    CHECK(playback().snapshot()->narration.render().starts_with("Trip 1 of 6"));

    // The plan is a hundredth of the steps, but has room on the timeline.
    REQUIRE(waitUntil(playback(), [&] { return playback().progress().complete; }));
    CHECK(find<ui::TimelineBar>().pointOf(step()).x() < find<ui::TimelineBar>().width() * 0.7);

    choose("preset", "impossible");
    REQUIRE(waitUntil(playback(), [&] { return playback().progress().complete; }));
    CHECK_FALSE(find<QPushButton>("phaseMark").isVisible());
}

TEST_CASE_METHOD(WindowFixture, "The puzzle can be changed, and the window closed, in mid-run",
                 "[window]")
{
    for (const bool closing : {false, true}) {
        choose("puzzle", "queens");
        type("n", "32");
        press(Qt::Key_Return);
        press(Qt::Key_End);
        REQUIRE(waitUntil(playback(), [&] { return playback().isBusy(); }));
        CHECK(find<QPushButton>("position").text().startsWith("Working"));
        if (closing)
            launch();
        else
            choose("puzzle", "hats");
        CHECK(step() == 0);
        CHECK_FALSE(playback().isBusy());
    }
}

TEST_CASE_METHOD(WindowFixture, "Settings, speed, theme and layout are remembered", "[window]")
{
    type("n", "5");
    choose("puzzle", "river");
    choose("algorithm", "astar");
    type("sheep", "9");
    playback().setSpeed(ui::fullSpeed);
    find<QAction>("dark").trigger();
    find<QSplitter>("cards").setSizes({300, 100});
    const QList<int> sizes = find<QSplitter>("cards").sizes();
    ui::applyTheme(ui::themes().front());

    launch();
    CHECK(playback().job() == jobOf("river sheep=9 astar"));
    CHECK(playback().speed() == ui::fullSpeed);
    CHECK(ui::currentTheme().id == "dark");
    CHECK(find<QSplitter>("cards").sizes().front() > sizes.back());
    choose("puzzle", "queens");
    CHECK(setting("n") == "5");
    CHECK(playback().speed() == 4);
}

TEST_CASE_METHOD(WindowFixture, "The side panels can be hidden, and stay hidden at the next launch",
                 "[window]")
{
    CHECK_FALSE(find<ui::CodeView>().isVisible());
    click("foldCode");
    press(Qt::Key_F9);
    launch();
    CHECK_FALSE(find<ui::CodeView>().isVisible());
    press(Qt::Key_F9);
    CHECK(find<ui::CodeView>().isVisible());
}

TEST_CASE_METHOD(WindowFixture, "On a small laptop's screen, no puzzle's settings are cut off",
                 "[window]")
{
    window().resize(1366, 700);
    for (const Puzzle& puzzle : catalogue()) {
        CAPTURE(puzzle.id);
        choose("puzzle", QString::fromStdString(puzzle.id));
        step();
        QCoreApplication::processEvents();
        CHECK(find<QWidget>("sidebar").findChild<QScrollArea*>()->verticalScrollBar()->maximum() ==
              0);
    }
}

TEST_CASE("Damaged preferences fall back to the defaults", "[window]")
{
    QTemporaryDir folder;
    QFile file(folder.filePath("damaged.ini"));
    REQUIRE(file.open(QIODevice::WriteOnly));
    file.write("puzzle=chess\ntheme=7\n[queens]\nn=-4\nwatch\\speed=nan\nwatch\\detail=99\n[layout]"
               "\nwindow=@ByteArray(x)\n");
    file.close();
    ui::Preferences preferences(file.fileName());
    ui::MainWindow window(preferences);
    CHECK(window.playback().job() == jobOf("queens"));
    CHECK(window.playback().speed() == 4);
    CHECK(window.minimumSizeHint().boundedTo({1024, 640}) == window.minimumSizeHint());
}

TEST_CASE("A file that the system hands over is passed on", "[window]")
{
    auto* application = qobject_cast<ui::ExceptionCatchingApplication*>(qApp);
    const QSignalSpy requests(application, &ui::ExceptionCatchingApplication::fileRequested);
    QFileOpenEvent event(QStringLiteral("课 1.riddle"));
    QApplication::sendEvent(application, &event);
    CHECK(requests.value(0) == QVariantList{"课 1.riddle"});
}

TEST_CASE_METHOD(WindowFixture, "Preferences with bytes changed at random still open", "[window]")
{
    launch();
    QFile file(preferencesPath());
    REQUIRE(file.open(QIODevice::ReadOnly));
    const QByteArray sound =
        file.readAll() + "[General]\ntextSize=125\nlanguage=ja\nrecentFiles=a, b\n";
    Random random(1);
    for (int round = 0; round < 15; ++round) {
        QByteArray damaged = sound;
        for (int change = 0; change < 1 + round * round; ++change)
            damaged[random.below(static_cast<int>(sound.size()))] =
                static_cast<char>(round % 2 == 0 ? '0' + random.below(10) : random.below(256));
        QFile copy(preferencesPath() + QString::number(round));
        REQUIRE(copy.open(QIODevice::WriteOnly));
        copy.write(damaged);
        copy.close();
        ui::Preferences preferences(copy.fileName());
        ui::MainWindow opened(preferences);
        opened.show();
        CHECK(settledStep(opened.playback()) == 0);
        CHECK(opened.findChild<ui::Workspace*>()->stage().width() > 200);
        CHECK(opened.screen()->virtualGeometry().intersects(opened.geometry()));
    }
}

TEST_CASE_METHOD(WindowFixture, "A dialog belongs to the window even if that is not active",
                 "[window]")
{
    window().hide();
    REQUIRE(QTest::qWaitFor([] { return QApplication::activeWindow() == nullptr; }));
    command("goToStep");
    CHECK(window().findChild<QDialog*>() != nullptr);
}

} // namespace rs::test
