// The hat puzzle's scene: the people above, and their reasoning below.
#include "core/puzzles/knowledge/hats/wording.h"
#include "ui/i18n/language.h"
#include "ui/scenes/common/descriptions.h"
#include "ui/scenes/knowledge/hats/hat_marks.h"
#include "ui/scenes/knowledge/hats/hat_people.h"
#include "ui/scenes/knowledge/hats/hat_reasoning.h"
#include "ui/scenes/knowledge/hats/hat_thoughts.h"
#include "ui/scenes/knowledge/ladder.h"
#include "ui/scenes/scene_list.h"

namespace rs::ui {
namespace {

using hats::HatsPicture;

void drawSupply(Canvas& canvas, const hats::HatSetup& setup, const QRectF& rect)
{
    double x = rect.left();
    const auto write = [&](const Text& words, Face face) {
        const QString text = localized(words);
        const double width = textWidth(text, 13, face) + 1;
        canvas.text({x, rect.top(), width, rect.height()}, text,
                    {13, canvas.theme().ink, face, alignLeft});
        x += width + 9;
    };
    const bool isStory = setup.story != hats::Story::Hats;
    if (!isStory)
        write(Text::tr("Supply"), Face::Bold);
    for (const hats::Colour colour : setup.colours()) {
        drawMark(canvas, around({x + 8, rect.center().y()}, 16, 16), setup.story, colour);
        x += 20;
        const Text name = hats::markName(setup.story, colour);
        if (setup.supply[colour] == hats::plenty ||
            (isStory && setup.supply[colour] >= setup.size()))
            write(name, Face::Plain);
        else
            write((isStory ? Text::tr("%2: at most %1")
                           : Text::tr("%1 %2", "a number of hats, their colour"))
                      .with(setup.supply[colour], name),
                  Face::Plain);
    }
}

void drawBanner(Canvas& canvas, const SceneFrame& frame, const HatLayout& layout)
{
    const Theme& theme = canvas.theme();
    const auto& now = frame.after<HatsPicture>();
    const QRectF& rect = layout.banner;
    Text notice;
    if (!now.thoughts.empty())
        notice = (now.real != now.setup.hats
                      ? Text::tr("In the supposed line-up, this is what %1.")
                      : Text::tr("This is what %1. Click somebody else to go deeper."))
                     .with(bubblesOf(now).heading(now.thoughts.size() - 1));
    else if (now.real != now.setup.hats)
        notice = Text::tr("Suppose that this line-up were the real one.");
    else if (now.overlay && now.overlay->picked)
        notice = Text::tr("This is line-up %1.").with(*now.overlay->picked + 1);
    if (!notice.empty()) {
        canvas.box(rect, 6, theme.warmSoft);
        canvas.text(rect.adjusted(8, 0, -8, 0), localized(notice), {13, theme.warm, Face::Bold});
    } else {
        drawSupply(canvas, now.setup, rect);
        if (now.overlay && now.overlay->seat)
            canvas.text(
                rect, localized(Text::tr("You are %1").with(hats::personName(*now.overlay->seat))),
                {13, theme.warm, Face::Bold, alignRight});
        else if (now.hatStep.round > 0 && now.setup.colours().size() < 5)
            canvas.text(rect, localized(Text::tr("Round %1").with(now.hatStep.round)),
                        {13, theme.accent, Face::Bold, alignRight});
    }
    if (const auto part = layout.buttonPart)
        drawButton(canvas, layout.button,
                   localized(part == RealButton ? Text::tr("Back to the real one")
                                                : Text::tr("Follow the doubts")),
                   frame.view.hover == PartId{*part});
}

void addPlayParts(const HatsPicture& picture, const HatLayout& layout,
                  std::vector<ScenePart>& parts)
{
    const hats::PlayOverlay& overlay = picture.overlay.value();
    for (int person = 0; person < picture.setup.size(); ++person) {
        ScenePart part{{Wearer, person}, layout.bodyOf(person)};
        const bool isBlamed = overlay.picked && picture.hatStep.replied[person];
        part.hint = (isBlamed ? Text::tr("Would %1 have replied differently?")
                              : Text::tr("Take %1’s place"))
                        .with(hats::personName(person));
        part.action = Action{isBlamed ? hats::Blame : hats::Sit, {person}};
        if (isBlamed || !overlay.seat)
            parts.push_back(std::move(part));
    }
    for (const auto& [card, rect] :
         overlay.isStriking ? placeLineUps(picture, layout.cards) : LineUpPlaces()) {
        if (!picture.isStruck(card)) {
            parts.push_back({.id = {LineUpPart, static_cast<int>(card)},
                             .rect = rect,
                             .hint = Text::tr("Strike out line-up %1").with(card + 1),
                             .action = Action{hats::Pick, {static_cast<std::int64_t>(card)}}});
        }
    }
}

class HatsScene final : public Scene {
public:
    [[nodiscard]] std::vector<Text> describe(const Picture& shown,
                                             const ViewState& /*view*/) const override
    {
        const auto& picture = dynamic_cast<const HatsPicture&>(shown);
        const hats::HatSetup& setup = picture.setup;
        std::vector<Text> all = bubblesOf(picture).describe();
        if (!picture.ladder.empty())
            all.push_back(describeLadder(picture.ladder, hats::ladderTitle(setup)));
        hats::Supply counts{};
        for (int person = 0; person < setup.size(); ++person) {
            const auto colour = shownColour(picture, person);
            counts[colour.value_or(hats::Red)] += colour ? 1 : 0;
            std::vector<Text> facts{colour ? hats::markName(setup.story, *colour)
                                           : Text::tr("hidden from you")};
            if (picture.spokeIn[person] > 0)
                facts.push_back(Text::tr("spoke in round %1").with(picture.spokeIn[person]));
            if (setup.size() <= hats::mostInARow)
                all.push_back(listed(Text::verbatim(hats::personName(person)), facts));
        }
        if (setup.size() > hats::mostInARow) {
            all.push_back(listed(hats::namePeople(setup.everybody()),
                                 {hats::markCounts(setup.story, counts)}));
            return all;
        }
        for (int person = 0; person < setup.size() && picture.step == 0; ++person) {
            std::vector<Text> seen;
            for (const int other : hats::peopleIn(setup.seenBy(person)))
                seen.push_back(Text::verbatim(hats::personName(other)));
            all.push_back(listed(Text::tr("In sight of %1").with(hats::personName(person)), seen));
        }
        return all;
    }

    [[nodiscard]] ClickResult click(const Picture& shown, const ViewState& view,
                                    PartId part) const override
    {
        const auto& picture = dynamic_cast<const HatsPicture&>(shown);
        const hats::HatSetup& setup = picture.setup;
        if (part.kind == Hat)
            return {view, {{"hats", hats::writeLineUp(setup.withNextHat(part.index))}}};
        if (part.kind == Announcer)
            return {view, {{"announce", setup.announces ? "false" : "true"}}};
        Inquiry inquiry = picture.inquiry;
        if (part.kind == Wearer) {
            inquiry.thinkers = bubblesOf(picture).thinkersAfter(part.index);
        } else if (part.kind == DoubtsButton) {
            // Each of the marked can think that they are not, so the chain goes through them all.
            for (int person = 0; person < setup.size(); ++person) {
                if (picture.real[person] == setup.talliedColour())
                    inquiry.thinkers.push_back(hats::personName(person));
            }
        } else if (part.kind == LineUpPart || part.kind == RealButton) {
            inquiry.supposed.clear();
            if (part.kind == LineUpPart)
                std::ranges::transform((*picture.hatStep.cards)[part.index].hats,
                                       std::back_inserter(inquiry.supposed), hats::colourId);
        } else {
            inquiry.thinkers = bubblesOf(picture).thinkersAfter(part);
        }
        return {view, {}, inquiry};
    }

private:
    void paint(Canvas& canvas, const SceneFrame& frame) const override
    {
        const auto& now = frame.after<HatsPicture>();
        const HatLayout layout(frame);
        drawBanner(canvas, frame, layout);
        drawHatPeople(canvas, frame, layout);
        if (frame.view.isOnPaper)
            return;
        drawLineUps(canvas, frame, layout.cards,
                    now.overlay && !now.overlay->isHinted ? std::nullopt : viewerOf(now));
        if (!now.thoughts.empty())
            bubblesOf(now, layout.bubbles).draw(canvas, frame.view.hover);
        else if (!layout.table.isNull())
            drawKnowledgeTable(canvas, now, layout.table, viewerOf(now));
    }

    [[nodiscard]] std::vector<ScenePart> layOutParts(const SceneFrame& frame) const override
    {
        const auto& picture = frame.after<HatsPicture>();
        const hats::HatSetup& setup = picture.setup;
        const HatLayout layout(frame);
        std::vector<ScenePart> parts;
        if (picture.overlay) {
            addPlayParts(picture, layout, parts);
            return parts;
        }
        const ThoughtBubbles bubbles = bubblesOf(picture, layout.bubbles);
        const bool canChange =
            !layout.people.empty() && picture.thoughts.empty() && picture.real == setup.hats;
        for (int person = 0; person < setup.size(); ++person) {
            const std::string name = hats::personName(person);
            parts.push_back({.id = {Wearer, person},
                             .rect = layout.bodyOf(person),
                             .hint = bubbles.hintAt(person),
                             .name = Text::verbatim(name)});
            if (!canChange)
                continue;
            const bool isHat = setup.story == hats::Story::Hats;
            if (!isHat)
                parts.back().rect.setTop(layout.markOf(person).bottom());
            parts.push_back({{Hat, person},
                             layout.markOf(person),
                             (isHat ? Text::tr("Click to change %1’s hat")
                                    : Text::tr("Click to change %1’s face"))
                                 .with(name)});
        }
        if (layout.announcer)
            parts.push_back({{Announcer},
                             layout.announcer->body(),
                             setup.announces ? Text::tr("Switch the announcement off")
                                             : Text::tr("Switch the announcement on")});
        if (frame.view.hidesAnswer)
            return parts;
        for (const auto& [card, rect] : placeLineUps(picture, layout.cards)) {
            if (!picture.isStruck(card))
                parts.push_back(
                    {{LineUpPart, static_cast<int>(card)},
                     rect,
                     Text::tr("Suppose that line-up %1 is the real one").with(card + 1)});
        }
        bubbles.addParts(parts);
        if (const auto part = layout.buttonPart)
            parts.push_back(
                {{*part},
                 layout.button,
                 part == RealButton
                     ? Text::tr("Back to the real one")
                     : Text::tr(
                           "Open the thoughts of everybody who is marked, one within another")});
        return parts;
    }
};

} // namespace

const Scene& hatsScene()
{
    static const HatsScene scene;
    return scene;
}

} // namespace rs::ui
