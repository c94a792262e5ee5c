// Fills in resources/page.html. The user's text is always escaped before it is inserted.
#include "ui/export/shared_svg.h"
#include "ui/export/slide_painter.h"
#include "ui/export/writers.h"
#include "ui/files/bundled.h"
#include "ui/i18n/language.h"
#include "ui/scenes/common/syntax.h"

#include <QLocale>
#include <QRegularExpression>

namespace rs::ui {
namespace {

QString escaped(const Text& text)
{
    return localized(text).toHtmlEscaped();
}

QString escaped(const std::string& text)
{
    return QString::fromStdString(text).trimmed().toHtmlEscaped();
}

QString element(const char* tag, const char* kind, const QString& contents)
{
    return contents.isEmpty() ? contents
                              : QStringLiteral(R"(<%1 class="%2">%3</%1>)")
                                    .arg(QLatin1String(tag), QLatin1String(kind), contents);
}

std::map<QString, QString> substitutionsFor(const ExportRequest& request)
{
    const Theme& theme = *request.theme;
    return {{"language", QLocale().bcp47Name()},
            {"title", escaped(request.title())},
            {"right", escaped(Text::tr("Right!"))},
            {"wrong", escaped(Text::tr("Not quite."))},
            {"score",
             escaped(Text::tr("Score: %1 of %2.").with(Text::verbatim("#"), Text::verbatim("@")))},
            {"retry", escaped(Text::tr("Try the missed questions again"))},
            {"bad", theme.bad.name()},
            {"warm", theme.warm.name()},
            {"warmSoft", theme.warmSoft.name()},
            {"quiet", theme.quiet.name()},
            {"badSoft", theme.badSoft.name()},
            {"goodSoft", theme.goodSoft.name()},
            {"placeLabel", escaped(Text::tr("Timeline"))},
            {"back", escaped(Text::tr("Back", "to the step before"))},
            {"next", escaped(Text::tr("Next", "step"))},
            {"card", theme.card.name()},
            {"ink", theme.ink.name()},
            {"muted", theme.muted.name()},
            {"line", theme.line.name()},
            {"good", theme.good.name()},
            {"accent", theme.accent.name()},
            {"accentSoft", theme.accentSoft.name()}};
}

constexpr QSize pageSceneSize(720, 480);

QString choiceButton(const QString& contents, bool isRight, const QString& reason,
                     const QString& attributes = {})
{
    return QStringLiteral(
               R"(<button class="choice" data-right="%1" data-reason="%2"%3>%4</button>)")
        .arg(isRight ? u"1" : u"0", reason, attributes, contents);
}

/// The places on the scene at which Predict's question is answered.
QString spotsOf(const Slide& slide)
{
    QString buttons;
    const QRectF all({0, 0}, pageSceneSize);
    for (const ScenePart& part :
         sceneFor(*slide.job->puzzle).parts(*slide.snapshot.picture, {.hidesAnswer = true}, all)) {
        const auto option = slide.prediction->options.find(part.id.index);
        if (part.id.kind != 0 || option == slide.prediction->options.end())
            continue;
        const QString place = QStringLiteral(R"( style="left:%1%;top:%2%;width:%3%;height:%4%")")
                                  .arg(100 * part.rect.x() / all.width())
                                  .arg(100 * part.rect.y() / all.height())
                                  .arg(100 * part.rect.width() / all.width())
                                  .arg(100 * part.rect.height() / all.height());
        const Text name = part.name.empty() ? Text::number(part.id.index + 1) : part.name;
        buttons += choiceButton({}, option->second.isRight, escaped(option->second.reason),
                                place + QStringLiteral(R"( aria-label="%1")").arg(escaped(name)));
    }
    return buttons;
}

QString quizOf(const QString& prompt, const QString& buttons, const QString& reason)
{
    return element("p", "prompt", prompt) + buttons +
           QStringLiteral(R"(<p class="verdict" data-reason="%1"></p>)").arg(reason);
}

QString predictionOf(const Question& question)
{
    QString buttons;
    for (const auto& [number, option] : question.options) {
        if (number < 0)
            buttons.prepend(
                choiceButton(escaped(option.label), option.isRight, escaped(option.reason)));
    }
    if (question.takesMany)
        buttons +=
            QStringLiteral(R"(<button class="check" data-some="%1" data-none="%2">%2</button>)")
                .arg(escaped(Text::tr("Check")),
                     escaped(Text::tr("None", "of the dates or people")));
    return quizOf(escaped(question.prompt), buttons, escaped(question.reason));
}

QString questionOf(const TeacherQuestion& question)
{
    QString buttons;
    const QString correction = escaped(Text::tr("The answer is (%1).").with(question.answer + 1));
    for (int i = 0; i < std::ssize(question.choices); ++i)
        buttons += choiceButton(QStringLiteral("(%1) ").arg(i + 1) + escaped(question.choices[i]),
                                i == question.answer, correction);
    if (question.choices.empty())
        buttons = element("button", "check", escaped(Text::tr("Show the answer")));
    return quizOf(escaped(question.prompt), buttons, escaped(question.because));
}

QString picturesOf(const ExportRequest& request, const Slide& slide, SharedSvg& svg)
{
    QString pictures;
    for (std::size_t lane = 0; lane < slide.lanes.size(); ++lane) {
        pictures += svg.picture({480, 400}, localized(slide.lanes[lane].snapshot.narration),
                                [&](Canvas& canvas, const QRectF& rect) {
                                    drawSlideLane(canvas, inset(rect, 2), slide, lane);
                                });
    }
    for (const auto& chart : slide.charts)
        pictures += svg.picture(
            {400, 230}, localized(chart.first),
            [&](Canvas& canvas, const QRectF& rect) { drawSlideChart(canvas, rect, chart); });
    if (!slide.snapshot.picture)
        return element("div", "lanes", pictures);

    Text description;
    for (const Text& sentence :
         sceneFor(*slide.job->puzzle)
             .describe(*slide.snapshot.picture, {.hidesAnswer = slide.hidesAnswer}))
        description = description.then(sentence);
    pictures =
        svg.picture(pageSceneSize, localized(description), [&](Canvas& canvas, const QRectF& rect) {
            drawSlideScene(canvas, rect, request.view, slide);
        });
    return element("div", "scene", pictures + (slide.prediction ? spotsOf(slide) : QString()));
}

QString pseudocodeHtml(const Slide& slide)
{
    QString code;
    int number = 0;
    for (const CodeLine& line : slide.listing.lines) {
        const bool isLit = ++number == slide.listing.lineOf(slide.snapshot);
        code += QStringLiteral(R"(<li style="padding-left:%1.4em"%2>%3</li>)")
                    .arg(QString::number(line.indent), isLit ? uR"( class="lit")" : u"",
                         escaped(line.text));
    }
    return element("ol", "code", code);
}

/// The lines around the current one.
QString programHtml(const Slide& slide)
{
    constexpr int mostLines = 18;
    const std::vector<HighlightedLine> lines = highlight(slide.listing);
    const auto count = static_cast<int>(lines.size());
    const int lit = slide.listing.lineOf(slide.snapshot);
    const int first = std::max(std::min((lit - 4) / 6 * 6 - 3, count - mostLines), 0);
    QString code;
    for (int index = first; index < std::min(first + mostLines, count); ++index) {
        const HighlightedLine& line = lines[index];
        QString runs;
        for (qsizetype from = 0; from < line.text.size(); from = line.endOfRun(from)) {
            const QString run = line.text.mid(from, line.endOfRun(from) - from).toHtmlEscaped();
            const char* kind = std::array{"", "keyword", "number", "string", "comment"}.at(
                static_cast<std::size_t>(line.syntax[from]));
            runs += line.syntax[from] == Syntax::Plain ? run : element("span", kind, run);
        }
        code +=
            QStringLiteral(R"(<li data-line="%1"%2>%3</li>)")
                .arg(QString::number(index + 1), index + 1 == lit ? uR"( class="lit")" : u"", runs);
    }
    return element("ol", "program", code);
}

QString variablesHtml(const Slide& slide)
{
    QString rows;
    const auto addRow = [&](const QString& name, const QString& items) {
        rows += QStringLiteral("<tr><th>%1</th><td>%2</td></tr>").arg(name, items);
    };
    for (const Variable& variable : slide.state.variables) {
        QString items = variable.items.empty() ? escaped(variable.brackets) : QString();
        for (std::size_t i = 0; i < variable.items.size(); ++i)
            items +=
                element(ProgramState::hasChanged(variable, i, slide.stateBefore) ? "mark" : "span",
                        "item", escaped(variable.items[i].text));
        addRow(escaped(variable.name), items + (variable.isCut ? QStringLiteral("…") : QString()));
    }
    for (const auto& [name, texts] : {std::pair(Text::tr("Call stack"), slide.state.calls),
                                      {Text::tr("Printed"), slide.state.output}}) {
        QString items;
        for (const std::string& text : texts)
            items += element("span", "item", escaped(text));
        if (!items.isEmpty())
            addRow(escaped(name), items);
    }
    return element("table", "variables", rows);
}

QString asideOf(const Slide& slide, SharedSvg& svg)
{
    QString aside =
        slide.bookmark != nullptr ? element("p", "text", escaped(slide.bookmark->text)) : QString();
    if (slide.bookmark != nullptr && slide.bookmark->moment.mode == BookmarkMode::Play) {
        aside.prepend(element("p", "prompt",
                              escaped(Text::tr("The picture can be played only in Riddlescope "
                                               "itself. Here, try it with pen and paper."))));
    }
    if (slide.question != nullptr)
        aside += element("div", "quiz", questionOf(*slide.question));
    if (slide.panels.contains(Panel::Code))
        aside += slide.listing.isProgram() ? programHtml(slide) : pseudocodeHtml(slide);
    if (slide.panels.contains(Panel::Variables))
        aside += variablesHtml(slide);
    if (slide.tree)
        aside += svg.picture(
            {520, 300}, localized(Text::tr("Search tree")),
            [&](Canvas& canvas, const QRectF& rect) { drawSlideTree(canvas, rect, *slide.tree); });
    if (slide.panels.contains(Panel::Counters)) {
        for (const Counter& counter : slide.snapshot.counters)
            aside += element("p", "step",
                             escaped(Text::tr("%1: %2").with(counter.label, counter.reading())));
    }
    return element("aside", "", aside);
}

QString sectionFor(const ExportRequest& request, const Slide& slide, SharedSvg& svg)
{
    QString stage = picturesOf(request, slide, svg);
    if (slide.snapshot.answer)
        stage += element("p", "answer", escaped(slide.snapshot.answer->summary));
    stage += slide.prediction ? predictionOf(*slide.prediction)
                              : element("p", "words", escaped(slide.snapshot.narration));
    stage += element("p", "step", escaped(slide.place));
    const QString aside = asideOf(slide, svg);
    const QString heading =
        slide.bookmark != nullptr ? element("h2", "", escaped(slide.title)) : QString();
    return QStringLiteral("%1<section>%2%3%4</section>\n")
        .arg(svg.takeShapes(), heading,
             element("div", slide.prediction ? "stage quiz" : "stage", stage), aside);
}

/// The task and the story, which stay on the page throughout a puzzle's sections.
QString storyOf(const Job* job)
{
    QString story;
    for (const Text& paragraph :
         job != nullptr ? job->description().paragraphs() : std::vector<Text>())
        story += QStringLiteral("<p>%1</p>").arg(escaped(paragraph));
    if (job != nullptr)
        story = element("p", "step", escaped(job->description().task)) +
                QStringLiteral("<details><summary>%1</summary>%2</details>")
                    .arg(escaped(Text::tr("The story and the rules")), story);
    return QStringLiteral("<footer>%1</footer>\n").arg(story);
}

} // namespace

bool writeHtml(QIODevice& file, const ExportRequest& request, SlideDeck& deck,
               const ExportControl& control)
{
    static const QRegularExpression blank(QStringLiteral(R"(\{\{(\w+)\}\})"));
    SharedSvg svg(*request.theme);
    const Job* lastJob = nullptr;
    const std::map<QString, QString> fillings = substitutionsFor(request);
    const QString page = QString::fromStdString(pageTemplate());

    // Substitute in one pass, so that inserted text is never mistaken for a placeholder.
    bool isWritten = true;
    const auto put = [&](const QString& part) {
        isWritten = isWritten && file.write(part.toUtf8()) >= 0;
    };
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : blank.globalMatch(page)) {
        put(page.mid(copied, match.capturedStart() - copied));
        copied = match.capturedEnd();
        if (match.captured(1) != u"steps")
            put(fillings.at(match.captured(1)));
        else
            deck.play(control, [&](const Slide& slide, std::size_t index) {
                if (const Job* before = std::exchange(lastJob, slide.job);
                    index > 0 && before != slide.job)
                    put(storyOf(before));
                put(sectionFor(request, slide, svg));
                if (index + 1 == deck.size())
                    put(storyOf(slide.job));
            });
    }
    put(page.mid(copied));
    return isWritten;
}

} // namespace rs::ui
