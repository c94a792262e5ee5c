// Using the window with only a keyboard, and with a screen reader.
#include "tests/support/jobs.h"
#include "tests/support/window_fixture.h"
#include "ui/modes/watch/code_view.h"
#include "ui/modes/watch/tree_view.h"

#include <QAccessible>
#include <QDialog>
#include <QRegularExpression>
#include <QTabWidget>
#include <private/qguiapplication_p.h>
#include <qpa/qplatformaccessibility.h>
#include <qpa/qplatformintegration.h>

namespace rs::test {
namespace {

class KeyboardFixture : public WindowFixture {
public:
    void open(const std::string& line)
    {
        window().document().setAside();
        window().modes().open(jobOf(line));
    }

    /// What a screen reader finds in the scene.
    QStringList accessibleNames()
    {
        QStringList names;
        const QAccessibleInterface* scene = QAccessible::queryAccessibleInterface(&stage());
        for (int child = 0; child < scene->childCount(); ++child)
            names << scene->child(child)->text(QAccessible::Name);
        return names;
    }

    /// Activates the part whose accessible name contains `words`, moving the cursor there with the
    /// arrow keys.
    void activatePart(const QString& words, Qt::Key first = Qt::Key_Right)
    {
        const QAccessibleInterface* scene = QAccessible::queryAccessibleInterface(&stage());
        const auto index =
            static_cast<int>(accessibleNames().indexOf(QRegularExpression(".*" + words + ".*")));
        INFO(words.toStdString() << " among " << accessibleNames().join("; ").toStdString());
        REQUIRE(index >= 0);
        if (scene->focusChild() == nullptr)
            press(first);
        for (int presses = 0; presses < 60 && scene->focusChild() != scene->child(index);
             ++presses) {
            const QPoint way =
                scene->child(index)->rect().center() - scene->focusChild()->rect().center();
            const bool isAcross =
                std::abs(way.x()) > std::abs(way.y()) || (presses % 5 == 4 && way.x() != 0);
            if (isAcross)
                press(way.x() > 0 ? Qt::Key_Right : Qt::Key_Left);
            else
                press(way.y() > 0 ? Qt::Key_Down : Qt::Key_Up);
        }
        REQUIRE(scene->child(index)->state().focused);
        press(Qt::Key_Return);
        stage();
    }

    bool isOver()
    {
        stage();
        return window().modes().playController.view()->snapshot.answer.has_value();
    }

    void play(const std::string& line, const QStringList& moves)
    {
        CAPTURE(line);
        open(line);
        press(Qt::Key_F3);
        for (const QString& move : moves) {
            REQUIRE_FALSE(isOver());
            activatePart(move);
        }
        CHECK(isOver());
        CHECK(window().modes().playController.view()->tone == Tone::Success);
    }
};

/// Collects the controls that can be focused or pressed but have no accessible name.
void findNameless(const QAccessibleInterface& node, QStringList& nameless, int& visited)
{
    if (node.state().invisible)
        return;
    ++visited;
    const auto* widget = qobject_cast<QWidget*>(node.object());
    const bool isControl = node.role() == QAccessible::Button ||
                           (widget != nullptr && (widget->focusPolicy() & Qt::TabFocus) != 0 &&
                            widget->focusProxy() == nullptr);
    // On Linux, Qt reads out a combo box's value as its name.
    const QString name = widget != nullptr && node.role() == QAccessible::ComboBox
                             ? widget->accessibleName()
                             : node.text(QAccessible::Name);
    if (isControl && name.isEmpty())
        nameless << (widget != nullptr ? widget->metaObject()->className() + widget->objectName()
                                       : "a part");
    for (int child = 0; child < node.childCount(); ++child) {
        if (const QAccessibleInterface* next = node.child(child))
            findNameless(*next, nameless, visited);
    }
}

void requireNames(QWidget& widget)
{
    QStringList nameless;
    int visited = 0;
    findNameless(*QAccessible::queryAccessibleInterface(&widget), nameless, visited);
    CHECK(nameless.join(", ").toStdString().empty());
    CHECK(visited > 3);
}

TEST_CASE_METHOD(KeyboardFixture, "Every puzzle can be finished in Play by keys alone", "[access]")
{
    play("queens n=4", {"row 1 column 2", "row 2 column 4", "row 3 column 1", "row 4 column 3"});
    play("river sheep=3 wolves=1 boat=3",
         {"Put a wolf", "Sail", "Put a sheep", "Put a sheep", "Put a sheep", "Sail"});
    play("birthday dates=1/1,2/1,2/2", {"Strike out 1 February", "Strike out 2 February", "Check",
                                        "Next", "Check", "Next", "Check"});
    play("hats", {"Take D’s place", "[Bb]lue"});
    play("blocks", {"row 2, column 2"});
    play("nim heaps=1,3", {"Take 3 from heap 2"});
    play("calendar date=2001-11-01", {"2 November", "4 November"});
    play("three-ages", {"1, 1, 36", "1, 2, 18", "1, 3, 12", "1, 4, 9", "2, 3, 6", "3, 3, 4",
                        "Check", "Next", "1, 6, 6", "Check", "Next", "Check"});
    play("wolf-goat-cabbage across=0,1,0,1", {"Put the farmer", "Put the goat", "Sail"});
}

TEST_CASE_METHOD(
    KeyboardFixture,
    "In Watch, Enter puts a cursor on the scene, and Esc returns the arrow keys to stepping",
    "[access]")
{
    stage();
    activatePart("row 2 column 3", Qt::Key_Return);
    CHECK(setting("fixed") == "2:3");
    CHECK(accessibleNames().contains("row 2 column 3: a queen"));
    CHECK(step() == 0);
    press(Qt::Key_Escape);
    press(Qt::Key_Right);
    CHECK(step() == 1);

    press(Qt::Key_F7);
    find<ui::CodeView>().setFocus();
    for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Down, Qt::Key_Return})
        press(key);
    CHECK(playback().breakpoints().isOn(2));

    playback().goTo(60);
    auto& tree = find<ui::TreeView>();
    find<QTabWidget>().setCurrentWidget(tree.parentWidget());
    step();
    REQUIRE(QTest::qWaitFor([&] { return tree.isUpToDate(); }));
    tree.setFocus();
    press(Qt::Key_Up);
    press(Qt::Key_Return);
    CHECK(step() < 60);
}

TEST_CASE_METHOD(KeyboardFixture,
                 "A screen reader finds a name for every control, and a description of each scene",
                 "[access]")
{
    const std::vector<std::pair<std::string, QString>> scenes{
        {"queens fixed=1:3", "Queens: row 1 column 3"},
        {"river", "Near bank: 20 sheep and 8 wolves"},
        {"birthday dates=1/2", "dates left: 2 January"},
        {"hats", "A: blue"},
        {"blocks board=01/00", "Free columns in row 1: 1"},
        {"nim", "Heaps: 3, 5, 1"},
        {"calendar", "The target: 4 November 2001"},
        {"cheryl", "worlds left: 10"},
        {"missionaries", "Near bank: 3 missionaries and 3 cannibals"}};
    for (const auto& [line, sentence] : scenes) {
        CAPTURE(line);
        open(line);
        press(Qt::Key_F2);
        CHECK_THAT(accessibleNames().join("; ").toStdString(), contains(sentence.toStdString()));
        for (const Qt::Key mode : {Qt::Key_F2, Qt::Key_F3, Qt::Key_F4}) {
            press(mode);
            stage();
            requireNames(window());
        }
    }
    open("hats");
    press(Qt::Key_F3);
    activatePart("Take C’s place");
    CHECK(accessibleNames().filter("hidden from you").size() == 3);

    press(Qt::Key_F2);
    for (const char* name :
         {"gallery", "homework", "export", "addBookmark", "goToStep", "reference"}) {
        CAPTURE(name);
        command(name);
        for (QDialog* dialog : window().findChildren<QDialog*>()) {
            if (dialog->isVisible())
                requireNames(*dialog);
            dialog->close();
        }
    }
    command("knowledge");
    requireNames(window());
}

TEST_CASE_METHOD(KeyboardFixture, "The cursor moves to another part when its own disappears",
                 "[access]")
{
    open("river");
    press(Qt::Key_F3);
    activatePart("Put a wolf");
    activatePart("Unload the boat");
    CHECK(partNamed(stage().parts(), stage().keyCursor()).has_value());
}

TEST_CASE_METHOD(KeyboardFixture, "A magnified scene pans by keys, and is played as before",
                 "[access]")
{
    const QImage whole = stage().grab().toImage();
    press(Qt::Key_M, Qt::ControlModifier);
    const QImage middle = stage().grab().toImage();
    CHECK(middle != whole);
    press(Qt::Key_Left, Qt::AltModifier);
    CHECK(stage().grab().toImage() != middle);
    CHECK(step() == 0);
    play("nim heaps=1,3", {"Take 3 from heap 2"});
}

TEST_CASE_METHOD(KeyboardFixture, "Each step is announced", "[access]")
{
    static QStringList announced;
    stage();
    // Qt sends events only while a screen reader is listening.
    QPlatformAccessibility* reader = QGuiApplicationPrivate::platformIntegration()->accessibility();
    reader->setActive(true);
    const auto usual = QAccessible::installUpdateHandler([](QAccessibleEvent* event) {
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
        if (event->type() == QAccessible::Announcement)
            announced << static_cast<QAccessibleAnnouncementEvent*>(event)->message();
#else
        if (event->type() == QAccessible::ObjectShow &&
            event->accessibleInterface()->role() == QAccessible::Notification)
            announced << event->accessibleInterface()->text(QAccessible::Name);
#endif
    });
    press(Qt::Key_Right);
    step();
    QAccessible::installUpdateHandler(usual);
    reader->setActive(false);
    CHECK(announced == QStringList{ui::localized(playback().snapshot()->narration)});
}

TEST_CASE_METHOD(
    KeyboardFixture,
    "Reduced motion and larger text are remembered, and the layout still fits the window",
    "[access]")
{
    command("reducedMotion");
    stage();
    press(Qt::Key_Right);
    CHECK_FALSE(stage().isMoving());

    window().resize(1024, 640);
    for (const char* size : {"text100", "text150", "text200"}) {
        for (const char* language : {"zh", "ja", "en"}) {
            command(size);
            command(language);
            for (const Qt::Key key : {Qt::Key_F9, Qt::Key_F3, Qt::Key_F4, Qt::Key_F8, Qt::Key_F2}) {
                CAPTURE(size, language, key);
                press(key);
                for (int depth = 0; depth < 8; ++depth) // Layouts settle one level at a time.
                    QCoreApplication::processEvents();
                CHECK(window().size() == QSize(1024, 640));
                for (const QAbstractButton* button : window().findChildren<QAbstractButton*>()) {
                    if (button->isVisible() &&
                        button->sizePolicy().horizontalPolicy() != QSizePolicy::Ignored &&
                        button->width() < button->sizeHint().width() - 12)
                        FAIL_CHECK("cut short: " << button->text().toStdString());
                }
            }
        }
    }
    launch();
    CHECK(ui::displayOptions().reducesMotion);
    CHECK(QApplication::font().pixelSize() == 28);
}

} // namespace
} // namespace rs::test
