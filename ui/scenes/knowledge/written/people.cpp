#include "ui/scenes/knowledge/written/people.h"

#include "core/input/characters.h"
#include "core/puzzles/knowledge/written/wording.h"
#include "ui/i18n/language.h"
#include "ui/scenes/knowledge/faces.h"

#include <algorithm>
#include <ranges>

namespace rs::ui {
namespace {

using knowledge::written::WorldsPicture;

using knowledge::written::Model;
using knowledge::written::PartialValues;

/// Mud and eyes are recognised by the words that name the crowd's variable, as a crossing's cast
/// is.
FaceLook::Kind faceKindOf(const Model& model)
{
    const auto variable = knowledge::written::ladderVariable(model);
    const std::string words =
        variable ? caseFolded(model.names[*variable] +
                              localized(knowledge::written::markName(model)).toStdString())
                 : "";
    const auto hasAny = [&](std::initializer_list<const char*> stems) {
        return std::ranges::any_of(
            stems, [&](const char* stem) { return words.find(stem) != std::string::npos; });
    };
    if (hasAny({"mud", "dirty", "泥"}))
        return FaceLook::Kind::Mud;
    return hasAny({"blue", "蓝", "青"}) && !hasAny({"hat", "帽"}) ? FaceLook::Kind::Eyes
                                                                  : FaceLook::Kind::Plain;
}

/// Any other value of the crowd's variable is written on a badge.
void drawPersonsFace(Canvas& canvas, const QRectF& rect, const Model& model, FaceLook look,
                     const PartialValues& values, int person)
{
    const auto variable = model.crowdVariable();
    if (!variable || values.empty() || model.variables.size() > 1) {
        drawFace(canvas, rect, {.ring = look.ring});
        return;
    }
    const knowledge::written::Variable& own = model.variables[*variable];
    const std::optional<Scalar> value = values[own.firstCell + person];
    look.isMarked = value ? std::optional(*value == knowledge::written::markOf(own)) : std::nullopt;
    drawFace(canvas, rect, look);
    if (value && look.kind == FaceLook::Kind::Plain) {
        const QRectF badge =
            rect.adjusted(-rect.width() * 0.1, 0, rect.width() * 0.1, -rect.height() * 0.56);
        const bool isMarked = own.count == 2 && look.isMarked == true;
        canvas.box(badge, 3, isMarked ? canvas.theme().ink : canvas.theme().card,
                   {canvas.theme().muted, 0.7});
        canvas.text(badge, valueLabel(model, own.firstCell, *value),
                    {badge.height() * 0.8, isMarked ? canvas.theme().card : canvas.theme().ink,
                     Face::Bold});
    }
}

/// The world that the faces show: that of the link being narrated, the innermost thought, or the
/// real one.
PartialValues valuesOnFaces(const SceneFrame& frame)
{
    const auto& now = frame.after<WorldsPicture>();
    if (!now.thoughts.empty())
        return now.thoughts.back().values;
    const knowledge::written::Values& values =
        now.link > 0 ? now.chain[now.link].values : now.realValues;
    return {values.begin(), values.end()};
}

bool isPickedOut(const WorldsPicture& picture, int person)
{
    if (!picture.thoughts.empty())
        return picture.thoughts.back().person == person;
    return picture.link > 0 &&
           std::ranges::count(picture.chain[picture.link].doubt.people, person) > 0;
}

/// Returns the top of the speaker's head, if there is a speaker.
std::optional<QPointF> drawPeople(Canvas& canvas, const SceneFrame& frame,
                                  const WorldsLayout& layout, std::optional<int> speaker)
{
    const Theme& theme = canvas.theme();
    const Model& model = *layout.picture.model;
    const QRectF& room = layout.peopleArea;
    const PartialValues values = valuesOnFaces(frame);
    const FaceLook::Kind kind = faceKindOf(model);
    const auto face = [&](const QRectF& rect, int person) {
        const QColor ring = isPickedOut(layout.picture, person) ? paint::yellow : noFill;
        drawPersonsFace(
            canvas, rect, model,
            {.kind = kind,
             .ring = frame.view.hover == PartId{PersonPart, person} ? theme.accent : ring},
            values, person);
    };
    for (int person = 0; person < std::ssize(layout.faces); ++person)
        face(layout.faces[person], person);
    if (!layout.faces.empty())
        return speaker ? std::optional(QPointF(layout.faces[*speaker].center().x(),
                                               layout.faces[*speaker].top()))
                       : std::nullopt;

    std::optional<QPointF> head;
    for (const auto& [person, figure] : layout.figures) {
        const Stroke pen = penOf(theme, person);
        if (frame.view.hover == PartId{PersonPart, person} || isPickedOut(layout.picture, person))
            canvas.box(
                figure.body().adjusted(-5, -9, 5, 2), 6,
                faded(isPickedOut(layout.picture, person) ? paint::yellow : theme.accent, 0.4));
        drawPerson(canvas, figure, penOf(themes().front(), person).colour);
        if (model.crowdVariable() && model.variables.size() == 1)
            face(inset(faceOf(figure), -2), person);
        const QRectF words(figure.feet.x() + 19, room.bottom() - 46, layout.figurePitch - 38, 18);
        canvas.text(words, QString::fromStdString(model.people[person]),
                    {14, pen.colour, Face::Bold, alignLeft});
        const Text sight = knowledge::written::sightName(model, person);
        canvas.paragraph(
            words.adjusted(0, 17, 0, layout.form == WorldsLayout::Form::Graph ? 20 : 28),
            localized(sight.empty() ? Text::tr("given nothing")
                                    : Text::tr("knows %1", "under a person's name").with(sight)),
            {12, theme.muted, Face::Plain, Qt::AlignLeft | Qt::AlignTop});
        if (layout.form == WorldsLayout::Form::Graph)
            canvas.line({words.left() + 1, room.bottom() - 4},
                        {words.left() + 40, room.bottom() - 4}, pen);
        if (person == speaker)
            head = figure.at(0.25, 0.98);
    }
    if (const auto shown = std::ssize(layout.figures); shown < std::ssize(model.people))
        canvas.text({room.left() + static_cast<double>(shown) * layout.figurePitch,
                     room.bottom() - 46, layout.figurePitch, 40},
                    localized(Text::tr("and %1 more").with(std::ssize(model.people) - shown)),
                    {13, theme.muted});
    return head;
}

void drawSpeech(Canvas& canvas, const SceneFrame& frame, const WorldsLayout& layout,
                std::optional<QPointF> head)
{
    const Theme& theme = canvas.theme();
    const WorldsPicture& now = layout.picture;
    const knowledge::written::Statement& statement = *now.current();
    const Text said = knowledge::written::utterance(*now.model, statement);
    const QString words =
        localized(now.told.empty() ? said : Text::tr("%1 (%2)").with(said, now.told));
    const QRectF& room = layout.peopleArea;
    QRectF rect(room.topLeft(), QSizeF(std::clamp(textWidth(words, 16) + 56, 120.0, room.width()),
                                       now.model->people.empty() ? 60 : 38));
    if (head)
        rect.moveLeft(std::clamp(head->x() - 44, room.left(), room.right() - rect.width()));

    const double pop = now.statement > frame.before<WorldsPicture>().statement ? frame.t : 1;
    const Canvas::Layer layer(canvas, pop, head.value_or(rect.center()) * (1 - pop) * 0.3,
                              QSizeF(1, 1) * (0.7 + 0.3 * pop));
    if (head)
        canvas.bubble(rect, *head, theme.card, {penOf(theme, *statement.who).colour, 2});
    else
        canvas.box(rect, 4, theme.warmSoft, {theme.warm, 1.2});
    canvas.badge({rect.left() + 20, rect.center().y()}, 20, QString::number(now.statement),
                 theme.bad);
    canvas.paragraph(rect.adjusted(now.statement > 99 ? 44 : 38, 1, -8, -1), words.left(300),
                     {16, theme.ink, Face::Plain, alignLeft});
}

void drawTally(Canvas& canvas, const SceneFrame& frame, const WorldsLayout& layout)
{
    const Theme& theme = canvas.theme();
    const WorldsPicture& now = layout.picture;
    const QRectF& rect = layout.tally;
    canvas.box(rect, 9, theme.quiet);
    const QRectF room = rect.adjusted(10, 4, -10, -4);
    const auto row = [&](double top, double height) {
        return QRectF(room.left(), room.top() + top, room.width(), height);
    };
    canvas.text(row(0, 32), localized(now.left.text()), {26, theme.ink, Face::Bold});
    canvas.text(row(30, 16),
                localized(Text::tr("left of %1").with(knowledge::written::worldCount(now.total()))),
                {12, theme.muted});

    const auto shareOf = [](const WorldsPicture& picture) {
        return picture.left.shareOf(picture.total());
    };
    const QRectF bar = row(51, 7);
    canvas.box(bar, 3.5, theme.line);
    if (const double share = between(shareOf(frame.before<WorldsPicture>()), shareOf(now), frame.t);
        share > 0)
        canvas.box({bar.topLeft(), QSizeF(std::max(4.0, bar.width() * share), bar.height())}, 3.5,
                   theme.accent);

    QString chain =
        now.stepKind == knowledge::Say ? QStringLiteral("?") : localized(now.left.text());
    for (const knowledge::BigCount& tally : std::views::reverse(now.tallies)) {
        const QString longer = localized(tally.text()) + QStringLiteral(" › ") + chain;
        if (textWidth(longer, 11) > room.width())
            break;
        chain = longer;
    }
    canvas.text(row(62, 17),
                now.tallies.empty() ? localized(Text::tr("before any statement")) : chain,
                {11, theme.muted});
}

} // namespace

void drawHeader(Canvas& canvas, const SceneFrame& frame, const WorldsLayout& layout)
{
    const WorldsPicture& now = layout.picture;
    const auto head =
        drawPeople(canvas, frame, layout, now.statement > 0 ? now.current()->who : std::nullopt);
    if (now.statement > 0) {
        drawSpeech(canvas, frame, layout, head);
    } else if (!frame.view.isOnPaper) { // A worksheet lists what is said.
        canvas.text({layout.peopleArea.topLeft(), QSizeF(layout.peopleArea.width(), 38)},
                    localized(Text::tr("Nothing has been said yet.")),
                    {14, canvas.theme().muted, Face::Plain, alignLeft});
    }
    if (!frame.view.isOnPaper)
        drawTally(canvas, frame, layout);
}

ThoughtBubbles bubblesOf(const WorldsPicture& picture, const QRectF& room)
{
    const Model& model = *picture.model;
    const auto name = [&model](int person) { return model.people[person]; };
    const auto tag = [&model](int person) {
        const bool isOneList = model.peopleLists.size() == 1 &&
                               std::cmp_equal(model.peopleLists.front().count, model.people.size());
        return isOneList ? std::to_string(person) : model.people[person];
    };
    const auto drawHead = [&model, kind = faceKindOf(model)](Canvas& canvas, const QRectF& rect,
                                                             const knowledge::Thought& thought,
                                                             int person) {
        drawPersonsFace(canvas, rect, model, {kind}, thought.values, person);
    };
    const auto summary = [&model](const knowledge::Thought& thought) {
        const Text count =
            Text::tr("Possible: %1.").with(knowledge::written::worldCount(thought.worlds));
        if (const auto& marked = thought.marked) {
            return certaintyOf(marked->first,
                               knowledge::written::fewestMarked(model, marked->first), count);
        }
        return Text::tr("%1.", "a clause as a sentence")
            .with(knowledge::written::worldName(model, thought.values))
            .then(count);
    };
    return {picture.thoughts,
            {static_cast<int>(model.people.size()), name, tag, drawHead, summary},
            room};
}

} // namespace rs::ui
