// Listings, checking and following, in the real window.
#include "tests/support/dropping.h"
#include "tests/support/jobs.h"
#include "tests/support/window_fixture.h"
#include "ui/files/bundled.h"
#include "ui/files/text_file.h"
#include "ui/lesson/document.h"
#include "ui/modes/watch/code_view.h"
#include "ui/modes/watch/variables_view.h"
#include "ui/programs/check_dialog.h"
#include "ui/window/window_contents.h"

#include <QClipboard>
#include <QLabel>
#include <QMimeData>
#include <QSignalSpy>

namespace rs::test {
namespace {

class ProgramsFixture : public WindowFixture {
public:
    ProgramsFixture() { window().modes().open(jobOf("queens n=4 flags")); }

    QString write(const std::string& source)
    {
        ui::writeTextFile(m_programs.filePath("queens.py"), source);
        return m_programs.filePath("queens.py");
    }

    static std::string example(bool isMended = false)
    {
        QString source = QString::fromStdString(ui::bundledSource("programs/example.py"));
        return (isMended ? source.replace("col - c", "abs(col - c)") : source).toStdString();
    }

    std::string litText()
    {
        step();
        return playback().listing().lines.at(find<ui::CodeView>().litLine() - 1).text.render();
    }

    const ui::VariablesDrawing::Cell& cell(const QString& start)
    {
        step();
        const auto& cells = find<ui::VariablesView>().cells();
        const auto found = std::ranges::find_if(
            cells, [&](const auto& each) { return each.description.startsWith(start); });
        REQUIRE(found != cells.end());
        return *found;
    }

    bool shows(const QString& words)
    {
        return QTest::qWaitFor(
            [&] {
                return std::ranges::any_of(
                    window().findChildren<QLabel*>(), [&](const QLabel* label) {
                        return label->isVisible() && label->text().contains(words);
                    });
            },
            60'000);
    }

private:
    QTemporaryDir m_programs;
};

TEST_CASE_METHOD(ProgramsFixture, "A listing has breakpoints, and variables that go backwards",
                 "[programs]")
{
    command("python");
    const auto& lines = playback().listing().lines;
    const auto placing = std::ranges::find_if(
        lines, [](const CodeLine& line) { return line.text.render().ends_with("rising[r] = 1"); });
    playback().toggleBreakpoint(static_cast<int>(placing - lines.begin()) + 1);
    press(Qt::Key_Space);
    CHECK(litText().ends_with("rising[r] = 1"));
    CHECK(cell("columns[0]").text == "1");
    CHECK(cell("columns[0]").hasChanged);
    CHECK_FALSE(cell("columns[3]").hasChanged);

    QSignalSpy pointed(&playback(), &ui::Playback::pointed);
    QTest::mouseMove(
        window().windowHandle(),
        find<ui::VariablesView>().mapTo(&window(), cell("columns[3]").rect.center().toPoint()));
    REQUIRE_FALSE(pointed.empty());
    CHECK(pointed.back().front().value<std::vector<int>>() == std::vector{3, 7, 11, 15});

    press(Qt::Key_Left);
    CHECK(cell("columns[0]").text == "0");
    press(Qt::Key_F7, Qt::ShiftModifier);
    command("copyProgram");
    CHECK(QApplication::clipboard()->text().contains("int main()"));
}

TEST_CASE_METHOD(ProgramsFixture, "A dropped program is checked, and again when it is saved",
                 "[programs]")
{
    QMimeData dropped;
    dropped.setUrls({QUrl::fromLocalFile(write(example()))});
    dropOn(window(), dropped);
    REQUIRE(shows("only one of the two diagonals"));

    SECTION("and its failing case opens in Watch")
    {
        click("watch");
        step();
        CHECK(setting("n") == "2");
        CHECK(playback().snapshot()->answer.has_value());
    }
    SECTION("and the mended program fails no more")
    {
        write("while n := int(input()): print([1, 0, 0, 2, 10, 4, 40, 92, 352, 724][n - 1])");
        CHECK(shows("Accepted"));
    }
}

TEST_CASE_METHOD(ProgramsFixture,
                 "Following goes to the mistake, and no later launch runs the program",
                 "[programs]")
{
    const QString path = write("open(__file__ + '.runs', 'a').write('x')\n" + example());
    window().follower().follow({path, 4});
    REQUIRE(shows("Its answer is 7, but the right one is 2"));
    CHECK(caption().find("Here it goes wrong") != std::string::npos);
    CHECK(litText().ends_with("queens.append(col)"));
    CHECK(cell("n =").description == "n = 4");

    write(example(true));
    REQUIRE(shows("Its answer is right"));

    write("open(__file__ + '.runs', 'a').write('y')\n");
    REQUIRE(shows("no count"));
    launch();
    window().resume();
    step();
    CHECK_FALSE(window().follower().isActive());
    CHECK(ui::readTextFile(path + ".runs") == "xy");
}

TEST_CASE_METHOD(ProgramsFixture,
                 "A followed program is still followed after a lesson has covered it", "[programs]")
{
    window().follower().follow({write(example()), 4});
    REQUIRE(shows("Its answer is 7"));
    window().document().openBundled("course-debugging");
    CHECK_FALSE(window().follower().isActive());
    command("close");
    CHECK(shows("Its answer is 7"));
}

TEST_CASE_METHOD(ProgramsFixture, "An endless program shows its first steps, and Stop ends it",
                 "[programs]")
{
    window().follower().follow(
        {write("rows = []\nwhile True:\n    rows += [1, 3, 0]\n    rows = []\n"), 4});
    REQUIRE(QTest::qWaitFor([&] { return window().follower().program() != nullptr; }, 60'000));
    playback().goTo(50);
    CHECK(step() == 50);
    CHECK(window().follower().isWorking());
    click("runProgram");
    CHECK(shows("The program was stopped."));
    CHECK(step() == 50);
}

} // namespace
} // namespace rs::test
