#include "tests/support/file_fixture.h"
#include "ui/export/export_dialog.h"
#include "ui/files/bundled.h"
#include "ui/modes/present/audience_window.h"

#include <QCheckBox>
#include <QListWidget>

namespace rs::test {
namespace {

class LessonFixture : public FileFixture {
public:
    ui::LessonController& lesson() { return window().lesson(); }

    void openLecture() { document().open(riddleNamed("lecture")); }

    void settle()
    {
        if (lesson().isSweeping())
            lesson().forward();
        step();
        ui::CompareController& race = window().modes().compareController;
        REQUIRE(QTest::qWaitFor([&] {
            return window().modes().mode() != ui::Mode::Compare ||
                   (race.isSettled() && !race.isBusy() && race.progress().complete);
        }));
    }

    /// The bookmark's number, and the step of its run if it is being watched.
    std::string place()
    {
        settle();
        const std::string number = std::to_string(lesson().index().value() + 1);
        return window().modes().mode() == ui::Mode::Watch ? number + ":" + std::to_string(step())
                                                          : number;
    }

    std::string placesAfter(Qt::Key key, int presses)
    {
        std::string places = place();
        for (; presses > 0; --presses) {
            press(key);
            places += " " + place();
        }
        return places;
    }

    std::string names()
    {
        std::string all;
        for (const Bookmark& bookmark : lesson().bookmarks())
            all += bookmark.name.substr(0, 1);
        return all;
    }
};

TEST_CASE_METHOD(LessonFixture, "A clicker alone presents a lesson, forwards and backwards",
                 "[lesson]")
{
    openLecture();
    command("present");
    ui::AudienceWindow* audience = window().presentation().audience();
    activate();
    CHECK(audience->findChild<QLabel*>("lessonText")->text() ==
          "Two queens, one <river> & a boat.");
    CHECK(placesAfter(Qt::Key_PageDown, 9) == "1 2:2 2:3 2:4 2:5 3 3 4 5:0 5:0");
    CHECK(audience->findChild<QLabel*>("lessonReason")->text() == "The xor is 0.");
    CHECK(placesAfter(Qt::Key_PageUp, 10) == "5:0 5:0 4 3 3 2:5 2:4 2:3 2:2 1 1");

    lesson().visit(5);
    for (int presses = 0; presses < 4 && lesson().index() == 5U; ++presses)
        placesAfter(Qt::Key_PageDown, 1);
    CHECK(lesson().index() == 6U);
    CHECK_FALSE(playback().isPredicting());
    for (const QLabel* label : audience->findChildren<QLabel*>())
        CHECK_FALSE(label->text().contains("Ask which square"));
    CHECK_FALSE(document().isModified());
}

TEST_CASE_METHOD(LessonFixture, "A press that covers many steps plays through them", "[lesson]")
{
    document().open("format = 2\nbookmark = [{ puzzle = 'river', to = 'last', every = 'key' }]");
    settle();
    REQUIRE(QTest::qWaitFor([&] { return playback().progress().complete; }));
    const Step firstKeyMoment = playback().progress().marks.front();
    lesson().forward();
    REQUIRE(QTest::qWaitFor([&] { return playback().position() > 0; }));
    CHECK(playback().position() < firstKeyMoment);
    SECTION("Another press skips the rest")
    {
        lesson().forward();
        CHECK(step() == firstKeyMoment);
    }
    SECTION("Any other movement ends it")
    {
        playback().goTo(1700);
        CHECK_FALSE(lesson().isSweeping());
        QTest::qWait(50);
        CHECK(step() == 1700);
    }
}

TEST_CASE_METHOD(LessonFixture, "A lesson is named, and Delete removes a bookmark", "[lesson]")
{
    openLecture();
    command("nameLesson");
    find<QLineEdit>("lessonTitle").setText("Week “3”");
    QTest::keyClick(&find<QLineEdit>("lessonTitle"), Qt::Key_Return);
    CHECK(readRiddle(document().text(), ui::bundledGallery()).title == "Week “3”");
    CHECK_THAT(window().windowTitle().toStdString(), startsWith("Week “3”"));
    activate();
    lesson().visit(1);
    press(Qt::Key_Delete);
    CHECK(names() == "WARAGT");
}

TEST_CASE_METHOD(LessonFixture, "A new bookmark keeps the code that is on screen", "[lesson]")
{
    press(Qt::Key_F7);
    bookmarkAs("With code");
    CHECK(lesson().bookmarks().front().panels == std::set{Panel::Code});
}

TEST_CASE_METHOD(LessonFixture, "A bookmark appears at once when its snapshot has been made",
                 "[lesson]")
{
    document().open("format = 2\nbookmark = [{ name = 'a' }, { puzzle = 'queens', settings.n = 12, "
                    "step = 3000000, to = 'last' }]");
    REQUIRE(QTest::qWaitFor([&] {
        return lesson().snapshots().snapshotOf(lesson().bookmarks()[1].moment) != nullptr;
    }));
    std::set<Step> shown;
    const QObject context;
    QObject::connect(&playback(), &ui::Playback::positionChanged, &context,
                     [&] { shown.insert(playback().position()); });
    lesson().forward();
    CHECK(playback().position() == 3'000'000);
    lesson().forward();
    step();
    CHECK(shown == std::set<Step>{3'000'000, 3'000'001});
}

TEST_CASE_METHOD(LessonFixture, "Nothing done in the window changes what a bookmark shows",
                 "[lesson]")
{
    window().modes().open(jobOf("queens n=4"));
    playback().goTo(9);
    step();
    bookmarkAs("Four");
    window().modes().edit(jobOf("queens n=8"));
    command("compareMode");
    settle();
    bookmarkAs("Race");
    command("watchMode");
    window().fileController().showFromGallery("missionaries");
    command("playMode");
    bookmarkAs("Yours");
    const std::vector<Bookmark> made(lesson().bookmarks().begin(), lesson().bookmarks().end());
    REQUIRE(names() == "FRY");
    CHECK(made[0] == markOf(jobOf("queens n=4"), 9, "Four"));
    CHECK(made[1].moment.compared.size() == 2);
    command("save");
    chooseFile(folder.filePath("lecture"));

    launch();
    window().fileController().openFile(folder.filePath("lecture.riddle"));
    CHECK(std::ranges::equal(lesson().bookmarks(), made));
    CHECK(place() == "1:9");
    CHECK(setting("n") == "4");
}

TEST_CASE_METHOD(LessonFixture,
                 "A written puzzle that is edited leaves its bookmarks as they were, unless asked",
                 "[lesson]")
{
    const std::string text = riddleNamed("missionaries") + "\n[[bookmark]]\nstep = 5\n";
    document().open(text);
    const Bookmark before = lesson().bookmarks().front();
    document().type(QString::fromStdString(text).replace("count = 3", "count = 2").toStdString());
    document().flush();
    CHECK(playback().job().definition != before.moment.job->definition);
    CHECK(lesson().bookmarks().front() == before);
    const bool follows = GENERATE(false, true);
    if (follows)
        find<QPushButton>("followText").click();
    document().save(folder.filePath("a.riddle"));
    const Riddle saved = readRiddle(document().text());
    CHECK(saved.bookmarks.front() == (follows ? markOf(*saved.job, 5) : before));
    CHECK(saved.format == (follows ? 1 : 2));
}

TEST_CASE_METHOD(LessonFixture,
                 "Bookmarks are moved, duplicated, updated and removed, and all of it is undone",
                 "[lesson]")
{
    openLecture();
    lesson().visit(3);
    command("bookmarkEarlier");
    CHECK(names() == "WARAAGT");
    find<QListWidget>("lessonStrip").model()->moveRow({}, 0, {}, 7);
    QCoreApplication::sendPostedEvents();
    CHECK(names() == "ARAAGTW");
    command("duplicateBookmark");
    lesson().visit(0);
    command("removeBookmark");
    CHECK(names() == "RAAGTWW");
    command("watchMode");
    window().modes().open(jobOf("hats"));
    command("updateBookmark");
    CHECK(lesson().bookmarks().front() == markOf(jobOf("hats"), 0, "Row it yourself"));
    for (int i = 0; i < 5; ++i)
        command("undo");
    CHECK(document().text() == riddleNamed("lecture"));
}

TEST_CASE_METHOD(LessonFixture,
                 "A question is made in the dialog, scored, and offered again if it is missed",
                 "[lesson]")
{
    command("addQuestion");
    auto& dialog = find<QDialog>("bookmarkDialog");
    find<QLineEdit>("questionPrompt").setText("How many?");
    find<QPlainTextEdit>("questionChoices").setPlainText("12\n\n 92 \n");
    dialog.accept();
    CHECK(label("bookmarkError") == "Say which choice is right.");
    find<QComboBox>("questionAnswer").setCurrentIndex(1);
    dialog.accept();
    CHECK(lesson().bookmarks().front().question == TeacherQuestion{"How many?", {"12", "92"}, 1});

    step();
    click("choice-1");
    CHECK(label("lessonScore") == "Score: 0 of 1.");
    click("retryMissed");
    activate();
    step();
    press(Qt::Key_2);
    REQUIRE(QTest::qWaitFor([&] { return lesson().isRevealed(); }));
    CHECK(label("lessonScore") == "Score: 1 of 1.");
}

TEST_CASE_METHOD(LessonFixture,
                 "The course is begun from the start page, and resumed where it was left",
                 "[lesson]")
{
    window().resume();
    click("course-backtracking");
    while (lesson().question() == nullptr) {
        settle();
        lesson().forward();
    }
    const auto asked = lesson().index();
    lesson().forward();
    CHECK(lesson().awaitsAnswer());
    lesson().answer(lesson().question()->answer);

    launch();
    window().resume();
    CHECK(lesson().index() == asked);
    CHECK(lesson().results() == ui::LessonController::Results{{asked.value(), true}});
}

TEST_CASE_METHOD(LessonFixture, "A bookmark of another puzzle opens under the pointer", "[lesson]")
{
    openLecture();
    lesson().visit(1);
    const Moment nim = lesson().bookmarks()[4].moment;
    REQUIRE(QTest::qWaitFor([&] { return lesson().snapshots().snapshotOf(nim) != nullptr; }));
    const QPointF point = stage().parts().at(0).rect.center();
    QMouseEvent move(QEvent::MouseMove, point, point, Qt::NoButton, {}, {});
    QCoreApplication::sendEvent(&stage(), &move);
    REQUIRE(stage().view().hover);
    lesson().visit(4);
    const ui::Stage& settled = stage();
    CHECK(settled.content().picture == playback().snapshot()->picture);
}

TEST_CASE_METHOD(LessonFixture, "In Present, the clicker gets past the course's questions",
                 "[lesson]")
{
    document().openBundled("course-search");
    command("present");
    while (lesson().question() == nullptr) {
        settle();
        lesson().forward();
    }
    REQUIRE_FALSE(lesson().question()->choices.empty());
    lesson().forward();
    CHECK(lesson().isRevealed());
    lesson().back();
    window().presentation().end();
    CHECK(lesson().awaitsAnswer());
}

TEST_CASE_METHOD(LessonFixture,
                 "A first bookmark doesn't join the course that was left for a puzzle", "[lesson]")
{
    document().openBundled("course-search");
    command("startPage");
    click("start-queens");
    step();
    bookmarkAs("Mine");
    REQUIRE(lesson().bookmarks().size() == 1);
    CHECK(lesson().bookmarks().front().moment.job->puzzle->id == "queens");
}

TEST_CASE_METHOD(LessonFixture,
                 "Export starts beside the lesson, and ticks it only if it is exported", "[lesson]")
{
    const QString path = fileWith(riddleNamed("lecture"));
    window().fileController().openFile(path);
    command("export");
    auto& dialog = find<ui::ExportDialog>();
    const auto& whole = find<QCheckBox>("exportLesson");
    for (const auto format : {ui::ExportFormat::Png, ui::ExportFormat::Slides}) {
        choose("exportFormat", QString::number(static_cast<int>(format)));
        REQUIRE(QTest::qWaitFor([&] { return dialog.isSettled(); }, 60'000));
        CHECK(whole.isChecked() == (format == ui::ExportFormat::Slides));
    }
    QTest::keyClick(&dialog, Qt::Key_Return);
    CHECK(find<QFileDialog>().directory() == QFileInfo(path).dir());
}

TEST_CASE_METHOD(LessonFixture,
                 "Each lesson of the course can be finished, and is the same in every language",
                 "[lesson]")
{
    for (const std::string& id : ui::courseIds()) {
        CAPTURE(id);
        document().openBundled(id);
        int presses = 0;
        for (; (settle(), lesson().canGoForward()) && presses < 300; ++presses) {
            REQUIRE(playback().failure().empty());
            if (lesson().awaitsAnswer())
                lesson().answer(0);
            lesson().forward();
        }
        CHECK(presses < 300);
        CHECK(lesson().results().size() >= 5);

        for (const ui::Language& language : ui::languages()) {
            const Riddle other =
                readRiddle(ui::bundledText(id, language), ui::bundledGallery(language));
            const auto outline = [](const Bookmark& each) {
                return std::tuple(each.moment.mode, each.moment.step, each.to, each.every,
                                  each.panels, each.question ? each.question->answer : -1);
            };
            CHECK(std::ranges::equal(other.bookmarks, lesson().bookmarks(), {}, outline, outline));
        }
    }
}

} // namespace
} // namespace rs::test
