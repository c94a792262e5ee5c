#include "core/text/dates.h"
#include "tests/support/classroom.h"
#include "tests/support/outcomes.h"
#include "ui/files/bundled.h"
#include "ui/panels/gallery.h"

#include <QLabel>
#include <QMenuBar>
#include <QPushButton>
#include <QRawFont>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QTextLayout>
#include <QXmlStreamReader>

#include <set>

namespace rs::test {
namespace {

std::set<QString> placeholdersIn(const QString& text)
{
    std::set<QString> found;
    for (const auto& match : QRegularExpression("%[1-9]").globalMatch(text))
        found.insert(match.captured());
    return found;
}

bool hasEmptyBoxes(const QString& text)
{
    QTextLayout layout(QString(text).remove('\n'), ui::fontFor(14));
    layout.beginLayout();
    layout.createLine();
    layout.endLayout();
    return std::ranges::any_of(layout.glyphRuns(),
                               [](const QGlyphRun& run) { return run.glyphIndexes().contains(0); });
}

auto speaking(const ui::Tongue& tongue)
{
    ui::speak(tongue);
    return qScopeGuard([] { ui::speak(ui::tongues().front()); });
}

TEST_CASE("Every text is translated, with its placeholders, in letters that can be drawn",
          "[language]")
{
    for (const ui::Tongue& tongue : std::span(ui::tongues()).subspan(1)) {
        const auto restore = speaking(tongue);
        QXmlStreamReader reader(
            QByteArray::fromStdString(sourceFile("resources/translations/" + tongue.id + ".ts")));
        QString source;
        QString all;
        while (!reader.atEnd()) {
            if (reader.readNext() != QXmlStreamReader::StartElement)
                continue;
            if (reader.name() == u"source") {
                source = reader.readElementText();
            } else if (reader.name() == u"translation") {
                CAPTURE(tongue.id, source.toStdString());
                const bool isFinished = !reader.attributes().hasAttribute("type");
                const QString translation =
                    reader.readElementText(QXmlStreamReader::IncludeChildElements).trimmed();
                CHECK((isFinished && !translation.isEmpty() &&
                       placeholdersIn(translation) == placeholdersIn(source)));
                all += translation;
            }
        }
        CHECK(all.size() > 10'000);
        CHECK_FALSE(hasEmptyBoxes(all));
    }
    CHECK(hasEmptyBoxes("\U000F0123"));
}

TEST_CASE("Plurals, dates and lists follow the language", "[language]")
{
    const auto words = [] {
        return ui::localized(Text::series({Text::tr("%1 wolves", "%1 wolf", 1), dateName({9, 1})}))
            .toStdString();
    };
    CHECK(words() == "1 wolf, 1 September");
    const auto restore = speaking(ui::tongues()[1]);
    CHECK(words() == "1只狼、9月1日");
}

TEST_CASE("The words of a list are read back in every language", "[language]")
{
    const Setting hats = jobOf("hats").puzzle->settings.front();
    REQUIRE(hats.words.size() == 6);
    for (const ui::Tongue& tongue : ui::tongues()) {
        const auto restore = speaking(tongue);
        for (const Choice& word : hats.words)
            CHECK(hats.tidy(ui::localized(word.label).toStdString()) == word.id);
    }
}

TEST_CASE("A bundled puzzle is the same puzzle in every language", "[language]")
{
    const auto outcome = [](const std::string& text) {
        const auto stepper = readRiddle(text).job.start();
        stepper->run(lastStep);
        Json fields;
        stepper->report(fields);
        return Json{stepper->position(), fields["remaining"], fields["cost"], fields["best_plans"]};
    };
    for (const ui::Tongue& tongue : std::span(ui::tongues()).subspan(1)) {
        for (const std::string& id : ui::bundledIds()) {
            CAPTURE(tongue.id, id);
            const std::string text = ui::bundledText(id, tongue);
            CHECK(outcome(text) == outcome(riddleNamed(id)));
            CHECK(readRiddle(text).job.title != jobOf(id).title);
            CHECK(readRiddle(text).job.brief().caution.empty());
        }
        for (const Job& job :
             {jobOf("birthday"), jobOf("birthday preset=cheryl"), jobOf("hats preset=silence")}) {
            const Json english = outcome(job.puzzle->asWritten(job.settings, {}, {}));
            const auto restore = speaking(tongue);
            CHECK(outcome(job.puzzle->asWritten(job.settings, ui::userLanguage(), {})) == english);
        }
    }
}

TEST_CASE_METHOD(Classroom, "Another language comes at once, and the run stays", "[language]")
{
    player().goTo(3502);
    step();
    player().toggleBreakpoint(2);
    const auto snapshot = player().snapshot();
    command("zh");
    CHECK(player().snapshot() == snapshot);
    CHECK(player().hasBreakpoint(2));
    CHECK(find<ui::Gallery>().count() == 8);
    CHECK(find<QLabel>("title").text() == "八皇后");
    CHECK(window().menuBar()->actions().size() == 8);
    CHECK(window().menuBar()->actions().front()->text() == "文件(&F)");
    CHECK(find<QPushButton>("playMode").text() == "动手");
    CHECK_THAT(caption(), contains("皇后"));
    press(Qt::Key_Right);
    CHECK(step() == 3503);

    click("playMode");
    clickAt({0, 10});
    stage();
    command("ja");
    CHECK(window().lesson().coach.canUndo());
    CHECK_THAT(caption(), contains("2行"));

    window().filing().openBundled("cheryl");
    player().goTo(5);
    step();
    command("en");
    CHECK(step() == 5);
    CHECK(find<QLabel>("title").text() == "Cheryl’s birthday");
    CHECK_FALSE(window().document().isModified());
}

} // namespace
} // namespace rs::test
