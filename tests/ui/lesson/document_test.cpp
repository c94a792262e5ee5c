#include "tests/support/dropping.h"
#include "tests/support/file_fixture.h"
#include "tests/support/jobs.h"
#include "ui/files/bundled.h"
#include "ui/lesson/gallery_dialog.h"

#include <QListWidget>
#include <QMenu>
#include <QMimeData>

namespace rs::test {
namespace {

TEST_CASE_METHOD(FileFixture, "A lesson opens at the step at which it was saved", "[document]")
{
    type("n", "6");
    choose("algorithm", "bitmask");
    playback().goTo(9);
    step();
    bookmarkAs("<b>Stuck</b>", "Ask why.");
    playback().goTo(4);
    step();
    command("save");
    chooseFile(folder.filePath("monday"));
    CHECK_FALSE(document().isModified());

    launch();
    auto& recent = find<QMenu>("recent");
    Q_EMIT recent.aboutToShow();
    CHECK(recent.actions().front()->text().contains("monday.riddle"));
    recent.actions().front()->trigger();
    CHECK(step() == 4);
    CHECK(playback().job() == jobOf("queens n=6 bitmask"));
    press(Qt::Key_BracketRight);
    CHECK(step() == 9);
    CHECK(label("bookmarkNote") == "Ask why.");
    command("removeBookmark");
    CHECK(document().bookmarks().empty());
}

TEST_CASE_METHOD(FileFixture, "The form and the text are kept in sync, and comments are preserved",
                 "[document]")
{
    const QString path =
        fileWith("# Mine\r\nformat = 1\r\npuzzle = 'river'\r\nboat = 3 # small\u00a0one\r\n");
    window().fileController().openFile(path);
    command("edit");
    type("boat", "4");
    press(Qt::Key_Return);
    CHECK_THAT(find<ui::TextEditor>().source(), contains("boat = 4 # small"));
    retype("boat = 4", "boat = 6");
    CHECK(setting("boat") == "6");
    CHECK(find<QLineEdit>("boat").text() == "6");

    // The document keeps its changes while another puzzle is shown.
    playback().goTo(3);
    step();
    choose("puzzle", "nim");
    CHECK_FALSE(find<ui::TextEditor>().isVisible());
    choose("puzzle", "document");
    CHECK(step() == 3);
    command("save");
    CHECK(ui::readTextFile(path) == "# Mine\r\nformat = 1\r\npuzzle = 'river'\r\nboat = 6 # "
                                    "small\u00a0one\r\nalgorithm = \"bfs\"\r\nstep = 3\r\n");
    choose("puzzle", "river");
    CHECK(setting("boat") == "5");
}

TEST_CASE_METHOD(FileFixture,
                 "An error is underlined as it is typed, and the last good scene stays",
                 "[document]")
{
    command("knowledge");
    playback().goTo(lastStep);
    CHECK_THAT(caption(), startsWith("Only one world"));
    retype("knows(Ben", "knows(Bem");
    CHECK_THAT(label("textStatus"), contains("“Bem” is unknown. Did you mean “Ben”?"));
    CHECK(find<ui::TextEditor>().extraSelections().at(0).cursor.selectedText() == "Bem");
    CHECK_THAT(caption(), startsWith("Only one world"));

    retype("knows(Bem, x, y)", "x / (y - 6) > 0");
    REQUIRE(QTest::qWaitFor([&] { return document().problem().has_value(); }));
    CHECK(find<ui::TextEditor>().extraSelections().at(0).cursor.selectedText() == "x / (y - 6)");

    retype("x / (y - 6) > 0", "y > 0");
    CHECK(find<ui::TextEditor>().extraSelections().empty());
    CHECK_THAT(caption(), startsWith("17 worlds are left"));
}

TEST_CASE_METHOD(FileFixture,
                 "Closing with unsaved text prompts to save, and a failed save loses nothing",
                 "[document]")
{
    REQUIRE(QDir(folder.path()).mkdir("stick"));
    const QString path = fileWith(riddleNamed("cheryl"), "stick/lesson.riddle");
    window().fileController().openFile(path);
    command("edit");
    retype("Cheryl’s", "Beryl’s");
    CHECK_FALSE(window().close());
    CHECK(answer("Cancel") == "“Beryl’s birthday” has changes that have not been saved.");

    REQUIRE(QDir(folder.path()).rename("stick", "gone"));
    window().close();
    answer("Save");
    CHECK_THAT(answer("Cancel"), startsWith("Can’t write"));
    CHECK(window().isVisible());
    CHECK(document().isModified());

    REQUIRE(QDir(folder.path()).rename("gone", "stick"));
    window().close();
    answer("Save");
    CHECK_FALSE(window().isVisible());
    CHECK(readJob(ui::readTextFile(path)).title == "Beryl’s birthday");
}

TEST_CASE_METHOD(FileFixture, "A write that fails half-way leaves the old file intact",
                 "[document]")
{
    const QString path = fileWith("old");
    CHECK_THROWS_AS(ui::writeFile(path, [](QIODevice& file) { return file.write("half") < 0; }),
                    Error);
    CHECK(ui::readTextFile(path) == "old");
    CHECK(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden).size() == 1);
}

TEST_CASE_METHOD(FileFixture, "Recovery of unsaved text is offered once after a crash",
                 "[document]")
{
    const QString drafts = QFileInfo(preferencesPath()).dir().filePath("drafts");
    command("crossing");
    retype("A family outing\"", "Half a thought");
    REQUIRE(QTest::qWaitFor([&] { return !QDir(drafts).entryList({"*.json"}).isEmpty(); }));
    CHECK_FALSE(ui::DraftStore(drafts).findAbandoned()); // The draft's owner is still running.

    launch(); // The prompt to save is left unanswered, as in a crash.
    window().fileController().offerRecovery();
    answer("Bring it back");
    CHECK_THAT(find<ui::TextEditor>().source(), contains("title = \"Half a thought\n"));
    CHECK(find<ui::TextEditor>().isVisible());
    window().close();
    answer("Don’t save");
    CHECK(QDir(drafts).entryList(QDir::Files).isEmpty());
}

TEST_CASE_METHOD(FileFixture, "An interruption keeps the very last keystroke", "[document]")
{
    command("crossing");
    retype("A family outing", "Cut short");
    window().saveBeforeExit();
    launch();
    window().fileController().offerRecovery();
    answer("Bring it back");
    CHECK_THAT(find<ui::TextEditor>().source(), contains("Cut short"));
}

TEST_CASE_METHOD(FileFixture,
                 "A prompt that opens just before the window's contents are rebuilt still works",
                 "[document]")
{
    command("crossing");
    retype("A family outing", "Changed");
    Q_EMIT find<ui::WindowContents>().outdated();
    command("knowledge");
    answer("Don’t save");
    CHECK(playback().job().puzzle->id == "knowledge");
    CHECK(find<ui::TextEditor>().isVisible());
    const QPointer<ui::WindowContents> old(&find<ui::WindowContents>());
    CHECK(QTest::qWaitFor([&] { return old.isNull(); }));
}

TEST_CASE_METHOD(FileFixture, "A dropped file opens, unless it is not a .riddle file", "[document]")
{
    const auto drop = [&](const QString& path) {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        dropOn(window(), data);
    };
    drop(fileWith(riddleNamed("format-1")));
    CHECK(label("title") == "Monday’s flock");
    drop(fileWith("Dear all,", "letter.txt"));
    CHECK_THAT(answer("OK"), contains("is not a .riddle file"));
    CHECK(label("title") == "Monday’s flock");
    drop(fileWith("format = 1\npuzzle = 'river'\nwolfs = 1", "slip.riddle"));
    CHECK(find<ui::TextEditor>().extraSelections().at(0).cursor.selectedText() == "wolfs");
    CHECK(find<ui::TextEditor>().isVisible());
}

TEST_CASE_METHOD(FileFixture, "A knowledge puzzle from the gallery responds to clicks and claims",
                 "[document]")
{
    command("gallery");
    auto& list = *find<ui::GalleryDialog>().findChild<QListWidget*>();
    CHECK(list.count() == std::ssize(ui::galleryIds()) + std::ssize(ui::galleryGroups()));
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                      list.visualItemRect(list.item(1)).center());
    window().activateWindow(); // As a window manager would.
    REQUIRE(QTest::qWaitFor([&] { return QApplication::activeWindow() == &window(); }));
    playback().goTo(lastStep);
    clickPart("Why does (May,\u00a015) go or stay?");
    CHECK_THAT(caption(), contains("must allow (May,\u00a019)"));

    type("claim", "knows(Bernard, month)");
    press(Qt::Key_Return);
    step();
    CHECK(label("claimVerdict") == "True in 1 of 1 world.");
    press(Qt::Key_Home);
    step();
    CHECK(label("claimVerdict") == "True in 2 of 10 worlds. It fails in (May,\u00a015).");
    CHECK_THAT(caption(), startsWith("There are 10 possible worlds."));

    click("predict");
    CHECK_FALSE(find<QLineEdit>("claim").isVisible());
    press(Qt::Key_Right);
    step();
    press(Qt::Key_Right);
    for (int world = 0; world < 5; ++world)
        clickAt({0, world});
    clickButton("Check");
    CHECK_THAT(caption(), startsWith("Right!"));
}

TEST_CASE_METHOD(FileFixture, "The gallery is searched by keyboard, and its games played by clicks",
                 "[document]")
{
    command("gallery");
    auto& search = *find<ui::GalleryDialog>().findChild<QLineEdit*>();
    search.setText("ALPHA beta no such thing");
    QTest::keyClick(&search, Qt::Key_Return);
    REQUIRE(search.isVisible());
    search.setText("ＡＬＰＨＡ beta noughts");
    QTest::keyClick(&search, Qt::Key_Return);
    window().activateWindow();
    REQUIRE(QTest::qWaitFor([&] { return label("title") == "Noughts and crosses"; }));
    click("playMode");
    clickPart("Top left");
    CHECK(QTest::qWaitFor([&] { return caption() == "Player 2 plays “Centre”. Your move."; }));
}

TEST_CASE_METHOD(FileFixture, "A written crossing is played by clicks", "[document]")
{
    window().fileController().openText(ui::bundledText("wolf-goat-cabbage"));
    click("playMode");
    for (const std::string passenger : {"goat", "", "wolf", "goat", "cabbage", "", "goat"}) {
        clickPart("Put the farmer in the boat");
        if (!passenger.empty())
            clickPart("Put the " + passenger + " in the boat");
        clickButton("Sail");
    }
    CHECK_THAT(caption(), startsWith("You took 7 crossings."));
    CHECK_FALSE(document().isModified());
}

TEST_CASE_METHOD(FileFixture, "The hats can be rewritten as text", "[document]")
{
    choose("puzzle", "hats");
    command("rewrite");
    REQUIRE(QTest::qWaitFor([&] { return document().isShown(); }));
    CHECK_THAT(find<ui::TextEditor>().source(), contains("knows(D, d) and d == 'blue'"));
    CHECK(playback().job().puzzle->id == "knowledge");
}

} // namespace
} // namespace rs::test
