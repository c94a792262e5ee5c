#include "ui/scenes/knowledge/hats/hat_reasoning.h"

#include "core/puzzles/knowledge/hats/wording.h"
#include "ui/i18n/language.h"
#include "ui/scenes/common/marks.h"
#include "ui/scenes/knowledge/hats/hat_layout.h"
#include "ui/scenes/knowledge/hats/hat_marks.h"
#include "ui/scenes/knowledge/ladder.h"

#include <algorithm>

namespace rs::ui {
namespace {

using hats::HatsPicture;

/// Whether the real line-up must be kept from the user.
bool isSecret(const HatsPicture& picture)
{
    return picture.overlay && !picture.overlay->isOver;
}

double labelWidthFor(double chip)
{
    return std::max(13.0, chip * 0.8);
}

/// Uses the largest card size at which all the cards fit, or else as many as fit at the smallest.
struct CardGrid {
    CardGrid(const QRectF& room, int people, int cards) : origin(room.topLeft())
    {
        constexpr int smallestChip = 9;
        for (int chip = people <= 3 ? 34 : 24; chip >= smallestChip; --chip) {
            pitch = {people * chip + labelWidthFor(chip) + 9, chip * 1.2 + 11};
            columns = static_cast<int>((room.width() + 4) / pitch.width());
            capacity = columns * static_cast<int>((room.height() + 4) / pitch.height());
            if (capacity >= cards || chip == smallestChip)
                break;
        }
    }

    [[nodiscard]] QRectF at(int slot) const
    {
        const int row = slot / columns;
        return {origin + QPointF(slot % columns * pitch.width(), row * pitch.height()),
                pitch - QSizeF(4, 4)};
    }

    QPointF origin;
    QSizeF pitch;
    int columns = 0;
    int capacity = 0;
};

void drawCard(Canvas& canvas, const SceneFrame& frame, const QRectF& rect, std::size_t index,
              std::optional<int> viewer)
{
    const Theme& theme = canvas.theme();
    const auto& before = frame.before<HatsPicture>();
    const auto& now = frame.after<HatsPicture>();
    const hats::LineUpCard& card = (*now.hatStep.cards)[index];
    const bool sameCard =
        index < before.hatStep.cards->size() && (*before.hatStep.cards)[index].hats == card.hats;
    const double struck = presence(sameCard ? before.isStruck(index) : now.isStruck(index),
                                   now.isStruck(index), frame.t);
    const bool fitsSight =
        struck < 1 &&
        (now.thoughts.empty() ? viewer && now.setup.looksAlike(*viewer, card.hats, now.real)
                              : now.isImagined[index]);
    const bool isReal = !eyesOf(now) && !isSecret(now) && card.hats == now.real;
    const double chip = (rect.height() - 7) / 1.2;
    const double labelWidth = labelWidthFor(chip);

    Stroke outline{theme.line, 1.2};
    if ((now.hatStep.stepKind == hats::Strike && now.hatStep.card == index) ||
        (now.overlay && now.overlay->picked == index))
        outline = {theme.bad, 2.2};
    else if (frame.view.hover == PartId{LineUpPart, static_cast<int>(index)})
        outline = {theme.accent, 2};
    else if (fitsSight)
        outline = {theme.warm, 2.2};
    canvas.box(rect, 5, fitsSight ? theme.warmSoft : theme.card, outline);
    const QRectF label(rect.left() + 1, rect.top(), labelWidth, rect.height());
    if (isReal)
        canvas.box(
            around(label.center(), labelWidth - 2, std::min(rect.height() - 5, labelWidth + 2)), 4,
            theme.ink);
    canvas.text(label, QString::number(index + 1),
                {std::clamp(chip * 0.6, 9.0, 12.0), isReal ? theme.card : theme.muted});
    {
        const Canvas::Layer layer(canvas, 1 - 0.55 * struck);
        for (int person = 0; person < now.setup.size(); ++person) {
            drawMark(canvas,
                     {label.right() + 1 + person * chip, rect.top() + 3.5, chip - 1.0,
                      rect.height() - 7},
                     now.setup.story, card.hats[person]);
        }
    }
    if (struck > 0)
        drawStrike(canvas, rect.adjusted(labelWidth + 1, 3, -3, -3), struck, {theme.bad, 2});
}

bool showsLadder(const HatsPicture& picture)
{
    return !picture.ladder.empty() && (!picture.overlay || picture.hatStep.cards->empty() ||
                                       picture.setup.size() > hats::mostInARow);
}

/// The fewest and the most who may have the tallied colour, given what `viewer` sees.
std::pair<int, int> countsInSight(const hats::HatSetup& setup, int viewer)
{
    const hats::People seen = setup.seenBy(viewer);
    const auto marked = static_cast<int>((seen & setup.wearing(setup.talliedColour())).count());
    return {marked, marked + setup.size() - static_cast<int>(seen.count())};
}

void drawHatLadder(Canvas& canvas, const SceneFrame& frame, const QRectF& rect,
                   std::optional<int> viewer)
{
    const auto& now = frame.after<HatsPicture>();
    LadderView ladder{frame.before<HatsPicture>().ladder, now.ladder, frame.t,
                      hats::ladderTitle(now.setup)};
    ladder.showsAllowed = !now.thoughts.empty();
    if (!now.thoughts.empty())
        ladder.allowed = now.thoughts.back().marked;
    else if (viewer)
        ladder.allowed = countsInSight(now.setup, *viewer);
    if (!eyesOf(now) && !isSecret(now))
        ladder.real = static_cast<int>(std::ranges::count(now.real, now.setup.talliedColour()));
    drawLadder(canvas, rect, ladder);
}

} // namespace

std::optional<int> eyesOf(const HatsPicture& picture)
{
    if (picture.overlay)
        return picture.overlay->isOver ? std::nullopt : picture.overlay->seat;
    return picture.thoughts.empty() ? std::nullopt : std::optional(picture.thoughts.back().person);
}

LineUpPlaces placeLineUps(const HatsPicture& picture, const QRectF& rect)
{
    // With many cards, those struck out in earlier rounds are hidden, so the rest can be larger.
    const std::vector<hats::LineUpCard>& cards = *picture.hatStep.cards;
    std::vector<std::size_t> dealt;
    for (std::size_t i = 0; i < cards.size() && !showsLadder(picture); ++i) {
        if (cards.size() <= 12 || !picture.isStruck(i) ||
            cards[i].objection.round == picture.hatStep.round)
            dealt.push_back(i);
    }
    const int count = static_cast<int>(dealt.size());
    const CardGrid grid(rect.adjusted(0, 32, 0, -19), picture.setup.size(), count);
    const int shown = std::min(count, grid.capacity);
    if (shown <= 0)
        return {};
    // If not all fit, show the page with the card being struck out, or else with the real line-up.
    const auto isWanted = [&](std::size_t i) {
        return picture.hatStep.stepKind == hats::Strike ? i == picture.hatStep.card
                                                        : cards[i].hats == picture.real;
    };
    const auto wanted = static_cast<int>(std::ranges::find_if(dealt, isWanted) - dealt.begin());
    const int first = isSecret(picture) ? 0 : std::min(wanted / shown * shown, count - shown);
    LineUpPlaces places;
    for (int slot = 0; slot < shown; ++slot)
        places.emplace_back(dealt[first + slot], grid.at(slot));
    return places;
}

void drawLineUps(Canvas& canvas, const SceneFrame& frame, const QRectF& rect,
                 std::optional<int> viewer)
{
    const Theme& theme = canvas.theme();
    const auto& now = frame.after<HatsPicture>();
    // In a crowd, the rounded number that is left would seem never to change.
    const knowledge::BigCount gone = now.lineUpCount - now.hatStep.left;
    drawHeading(canvas, rect,
                (gone > 0 && gone * 100 < now.hatStep.left
                     ? Text::tr("Line-ups ruled out: %1 of %2").with(gone.text())
                     : Text::tr("Line-ups still possible: %1 of %2").with(now.hatStep.left.text()))
                    .with(now.lineUpCount.text()),
                18);

    QRectF bar(rect.left(), rect.top() + 20, rect.width(), 4);
    canvas.box(bar, 2, theme.quiet);
    const double left = between(frame.before<HatsPicture>().hatStep.left.shareOf(now.lineUpCount),
                                now.hatStep.left.shareOf(now.lineUpCount), frame.t);
    bar.setWidth(std::max(3.0, bar.width() * left));
    canvas.box(bar, 2, theme.accent);

    if (showsLadder(now)) {
        drawHatLadder(canvas, frame, rect.adjusted(0, 32, 0, 0), viewer);
        return;
    }
    const LineUpPlaces places = placeLineUps(now, rect);
    for (const auto& [index, place] : places)
        drawCard(canvas, frame, place, index, viewer);

    Text note =
        viewer ? Text::tr("Outlined: those that fit what %1 sees.").with(hats::personName(*viewer))
               : Text::tr("Each goes from A on. The real one’s number is filled in.");
    if (!now.thoughts.empty())
        note = Text::tr("Outlined: those that the innermost thought allows.");
    else if (now.real != now.setup.hats)
        note = Text::tr("Each goes from A on. The supposed one’s number is filled in.");
    else if (!viewer && isSecret(now))
        note = Text::tr("Each goes from A on.");
    if (places.size() < now.hatStep.left)
        note = Text::tr("A sample of %1.").with(places.size()).then(note);
    if (!places.empty())
        canvas.text({rect.left(), rect.bottom() - 16, rect.width(), 16}, localized(note),
                    {12, theme.muted, Face::Plain, alignLeft});
}

void drawKnowledgeTable(Canvas& canvas, const HatsPicture& picture, const QRectF& rect,
                        std::optional<int> viewer)
{
    const Theme& theme = canvas.theme();
    const int n = picture.setup.size();
    drawHeading(canvas, rect,
                picture.setup.story == hats::Story::Hats ? Text::tr("Who knows which hat")
                                                         : Text::tr("Who knows about whom"),
                18);

    // With few people, there is room to label the rows and columns in words.
    const bool wordy = n <= 5;
    const double labelWidth = wordy ? 52 : 14;
    const QRectF room = rect.adjusted(labelWidth, 35, 0, 0);
    const double cell = std::min({room.width() / n, room.height() / n, 32.0});
    const double size = std::min(12.0, cell * 1.05);
    for (int knower = 0; knower < n; ++knower) {
        const std::string name = hats::personName(knower);
        const QRectF row(rect.left(), room.top() + knower * cell, labelWidth + n * cell, cell);
        if (knower == viewer)
            canvas.box(row.adjusted(-3, 0, 1, 0), 3, theme.warmSoft, {theme.warm, 1});
        canvas.text({row.topLeft(), QSizeF(labelWidth - 3, cell)},
                    localized(wordy ? Text::tr("%1 knows").with(name) : Text::verbatim(name)),
                    {size, theme.ink, Face::Plain, alignLeft});
        canvas.text(
            {room.left() + knower * cell, room.top() - 16, cell, 16},
            localized(wordy ? Text::tr("%1’s", "somebody's hat").with(name) : Text::verbatim(name)),
            {size, theme.muted});
        for (int wearer = 0; wearer < n; ++wearer) {
            const QRectF square =
                inset({room.left() + wearer * cell, row.top(), cell, cell}, cell * 0.09);
            if (const auto known = soleColour((*picture.knownHats)[knower][wearer])) {
                drawMark(canvas, square, picture.setup.story, *known);
            } else if (cell >= 13) {
                canvas.box(square, cell / 6, theme.quiet);
                canvas.text(square, QStringLiteral("?"), {size, theme.muted});
            } else {
                canvas.tile(square, theme.quiet);
            }
            if (wearer == knower)
                canvas.box(inset(square, -cell * 0.04), cell / 5, noFill,
                           {theme.ink, std::min(1.4, cell / 10)});
        }
    }
}

} // namespace rs::ui
