// The contract that every scene must keep, for every algorithm in the catalogue.
#include "core/engine/inquiry/inquiry.h"
#include "core/engine/predict/question.h"
#include "core/engine/run/random.h"
#include "tests/support/attempts.h"
#include "tests/support/catch.h"
#include "tests/support/scene_cases.h"
#include "ui/i18n/language.h"
#include "ui/scenes/common/scene.h"

#include <QCoreApplication>
#include <QTranslator>

#include <cmath>

namespace rs::test {
namespace {

constexpr int border = 8;
constexpr QRect sceneRect(border, border, 495, 330);

QImage drawn(const Job& job, const ui::SceneFrame& frame,
             const ui::Theme& theme = ui::themes().front())
{
    QImage image(sceneRect.size().grownBy({border, border, border, border}), QImage::Format_RGB32);
    image.fill(theme.card);
    QPainter painter(&image);
    ui::Canvas canvas(painter, theme);
    ui::sceneFor(*job.puzzle).draw(canvas, frame, sceneRect);
    return image;
}

std::shared_ptr<const Picture> askedAtStart(const Job& job, const Inquiry& inquiry)
{
    const auto stepper = job.start();
    Snapshot snapshot = stepper->snapshot();
    inquire(*stepper, inquiry, snapshot);
    return snapshot.picture;
}

/// Whether there is a drawing, and none of it has strayed outside its rectangle.
bool isDrawnWithinBounds(const QImage& image, const ui::Theme& theme)
{
    QImage blank(image.size(), image.format());
    blank.fill(theme.card);
    QImage margins = image;
    QPainter(&margins).fillRect(sceneRect, theme.card);
    return image != blank && margins == blank;
}

double contrast(const QColor& a, const QColor& b)
{
    const auto luminance = [](const QColor& colour) {
        const auto linear = [](double c) {
            return c <= 0.04045 ? c / 12.92 : std::pow((c + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
               0.0722 * linear(colour.blueF()) + 0.05;
    };
    return std::max(luminance(a) / luminance(b), luminance(b) / luminance(a));
}

} // namespace

TEST_CASE("Every kind of step draws, at rest and in motion, in every theme", "[scenes]")
{
    for (const std::string& line : contractJobs()) {
        const Job job = jobOf(line);
        const auto stepper = job.start();
        auto previous = stepper->clone();
        for (EventSet seen = 0; (seen & eventSet({finishEvent})) == 0;) {
            CAPTURE(line, stepper->position());
            const auto before = previous->picture();
            const auto now = stepper->picture();
            const ui::Theme& theme = ui::themes()[stepper->position() % ui::themes().size()];
            const QImage atRest = drawn(job, {*now, *now}, theme);
            REQUIRE(isDrawnWithinBounds(atRest, theme));
            REQUIRE(isDrawnWithinBounds(drawn(job, {*now, *before, 0.4}, theme), theme));
            // An animation ends on exactly the picture that a jump would show.
            REQUIRE((drawn(job, {*before, *now, 1}, theme) == atRest));

            seen |= eventSet({stepper->event().kind});
            previous = stepper->clone();
            stepper->run(lastStep, {~seen});
            if (stepper->position() > previous->position())
                previous->run(stepper->position() - previous->position() - 1);
        }
    }
}

TEST_CASE("The most crowded scenes stay within bounds", "[scenes]")
{
    for (const SceneCase& each : sceneCases()) {
        CAPTURE(each.name);
        const auto picture = runOf(each.job, each.step)->picture();
        CHECK(isDrawnWithinBounds(drawn(jobOf(each.job), {*picture, *picture}),
                                  ui::themes().front()));
    }
}

TEST_CASE("Every part responds to hovering, and a click gives a valid job or changes the view",
          "[scenes]")
{
    for (const Puzzle& puzzle : catalogue()) {
        const Job job = makeJob(puzzle, {});
        const ui::Scene& scene = ui::sceneFor(puzzle);
        const auto picture = job.start()->picture();
        const QImage plain = drawn(job, {*picture, *picture});
        for (const ui::ScenePart& part : scene.parts(*picture, {}, sceneRect)) {
            CAPTURE(puzzle.id, part.hint.render());
            CHECK(QRectF(sceneRect).contains(part.rect));
            CHECK((drawn(job, {*picture, *picture, 1, {part.id}}) != plain));
            const ui::ClickResult clickResult = scene.click(*picture, {}, part.id);
            if (clickResult.edit)
                CHECK(makeJob(puzzle, {*clickResult.edit}).settings != job.settings);
            else if (!clickResult.inquiry)
                CHECK((drawn(job, {*picture, *picture, 1, clickResult.view}) != plain));
            else if (clickResult.inquiry->supposed.empty()) {
                const auto asked = askedAtStart(job, *clickResult.inquiry);
                CHECK((drawn(job, {*asked, *asked, 1, clickResult.view}) != plain));
            }
        }
    }
}

TEST_CASE("In Play, every puzzle draws within bounds, whatever is clicked", "[scenes]")
{
    Random random(1);
    std::vector<std::string> lines{"queens n=32",
                                   "river sheep=500 wolves=300 boat=200",
                                   "blocks preset=rooms",
                                   "nim preset=hundred",
                                   "nim preset=period",
                                   "nim preset=twenty-one",
                                   "blocks preset=cram",
                                   muddyChildren(9, 4),
                                   "cheryl",
                                   "sum-and-product",
                                   "three-logicians",
                                   "jealous-couples",
                                   "crowd",
                                   "kayles length=40",
                                   "wythoff",
                                   "game-tree",
                                   "noughts-and-crosses",
                                   "eight-puzzle"};
    for (const Puzzle& puzzle : catalogue())
        lines.push_back(puzzle.id);
    for (const std::string& line : lines) {
        AttemptDriver driver(
            line,
            {{"labels", line.ends_with("rooms") || line.ends_with("hundred") ? "false" : "true"}});
        const ui::Scene& scene = ui::sceneFor(*driver.job.puzzle);
        AttemptView before = driver.settled();
        for (int turn = 0; turn < 10 && !before.snapshot.answer; ++turn) {
            CAPTURE(line, turn);
            std::vector<ui::ScenePart> parts = scene.parts(*before.snapshot.picture, {}, sceneRect);
            std::erase_if(parts, [](const ui::ScenePart& part) { return !part.action; });
            for (const ButtonAction& offer : before.buttonActions)
                parts.push_back({.id = {-1}, .action = offer.action});
            if (parts.empty())
                break;
            const ui::ScenePart& part = parts[random.below(static_cast<int>(parts.size()))];
            const AttemptView after = driver.act(part.action.value());
            REQUIRE(isDrawnWithinBounds(
                drawn(driver.job,
                      {*before.snapshot.picture, *after.snapshot.picture, 0.5, {part.id}}),
                ui::themes().front()));
            before = after;
        }
    }
}

TEST_CASE("Until it is answered, a question looks the same whatever the answer", "[scenes]")
{
    const auto asked = [](const std::string& line, Step step) {
        const Job job = jobOf(line);
        const auto stepper = runOf(line, step);
        const Question question =
            job.algorithm->abilities.get<PredictAbility>().ask(*stepper, {}).value();

        return std::pair(
            drawn(job, {*question.picture, *question.picture, 1, {.hidesAnswer = true}}),
            question.options.at(-1).isRight);
    };
    const auto [safe, isSafe] = asked("river sheep=6 wolves=3 boat=3 tie=safe", 1);
    const auto [unsafe, isAlsoSafe] = asked("river sheep=6 wolves=3 boat=3 tie=eaten", 1);
    CHECK(isSafe != isAlsoSafe);
    CHECK((safe == unsafe));
}

TEST_CASE("Through somebody's eyes, the hats that they can't see make no difference", "[scenes]")
{
    // C sees only B, and D's silence in round 1 is the same in both.
    const auto seenByC = [](const std::string& line, Step step) {
        const auto stepper = runOf(line, step);
        Snapshot snapshot = stepper->snapshot();
        inquire(*stepper, {.thinkers = {"C"}}, snapshot);
        return drawn(jobOf(line), {*snapshot.picture, *snapshot.picture});
    };
    for (const Step step : {0, 5, 8})
        CHECK((seenByC("hats hats=red,blue,red,blue", step) ==
               seenByC("hats hats=blue,blue,red,red", step)));
}

TEST_CASE("Text has enough contrast in every theme", "[scenes]")
{
    for (const ui::Theme& theme : ui::themes()) {
        CAPTURE(theme.id);
        for (const QColor& text :
             {theme.ink, theme.muted, theme.accent, theme.good, theme.bad, theme.warm}) {
            for (const QColor& ground : {theme.card, theme.window, theme.quiet, theme.accentSoft,
                                         theme.goodSoft, theme.badSoft, theme.warmSoft}) {
                CAPTURE(text.name().toStdString(), ground.name().toStdString());
                CHECK(contrast(text, ground) >= (theme.id == "contrast" ? 7 : 4.5));
            }
        }
    }
}

} // namespace rs::test
