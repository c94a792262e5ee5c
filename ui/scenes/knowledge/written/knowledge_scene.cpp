// The scene of a written knowledge puzzle: the people above, and the worlds below as a grid, a
// table or a graph.
#include "core/puzzles/knowledge/written/inquiry.h"
#include "core/puzzles/knowledge/written/wording.h"
#include "ui/i18n/language.h"
#include "ui/scenes/common/descriptions.h"
#include "ui/scenes/knowledge/ladder.h"
#include "ui/scenes/knowledge/written/doubt_chain.h"
#include "ui/scenes/knowledge/written/people.h"
#include "ui/scenes/knowledge/written/worlds_parts.h"
#include "ui/scenes/scene_list.h"

namespace rs::ui {
namespace {

class KnowledgeScene final : public Scene {
public:
    [[nodiscard]] std::vector<Text> describe(const Picture& shown,
                                             const ViewState& /*view*/) const override
    {
        const auto& picture = dynamic_cast<const knowledge::written::WorldsPicture&>(shown);
        std::array<std::vector<Text>, 2> worlds;
        for (const knowledge::written::WorldCard& card : picture.cards)
            worlds.at(card.struckBy == 0 ? 0 : 1)
                .push_back(knowledge::written::worldName(*picture.model, card.values));
        std::vector<Text> all{
            listed(Text::tr("worlds left"), {picture.left.text()}),
            listed(picture.isSample ? Text::tr("Some of the worlds") : Text::tr("The worlds"),
                   worlds[0]),
            listed(Text::tr("struck out"), worlds[1])};
        if (picture.statement > 0) {
            const knowledge::written::Statement& said = *picture.current();
            all.push_back(listed(knowledge::written::speakerName(*picture.model, said),
                                 {knowledge::written::utterance(*picture.model, said)}));
        }
        if (!picture.ladder.empty())
            all.push_back(
                describeLadder(picture.ladder, knowledge::written::ladderTitle(*picture.model)));
        if (!picture.chain.empty())
            all.push_back(picture.chainSummary);
        std::ranges::move(bubblesOf(picture).describe(), std::back_inserter(all));
        return all;
    }

    [[nodiscard]] ClickResult click(const Picture& shown, const ViewState& view,
                                    PartId part) const override
    {
        const auto& picture = dynamic_cast<const knowledge::written::WorldsPicture&>(shown);
        ClickResult clickResult{view};
        if (part.kind == LinksButton) {
            clickResult.view.showsAlternativeView = !view.showsAlternativeView;
            return clickResult;
        }
        Inquiry& inquiry = clickResult.inquiry.emplace(picture.inquiry);
        if (part.kind == CardPart || part.kind == CellPart) {
            inquiry.subject = part.index;
            inquiry.supposed =
                knowledge::written::supposition(*picture.model, valuesOf(picture, part));
        } else if (part.kind == SupposingButton) {
            inquiry.supposed.clear();
        } else if (part.kind == ChainPart || part.kind == ChainButton) {
            inquiry.link = part.index;
        } else {
            const ThoughtBubbles bubbles = bubblesOf(picture);
            inquiry.thinkers = part.kind == PersonPart ? bubbles.thinkersAfter(part.index)
                                                       : bubbles.thinkersAfter(part);
        }
        return clickResult;
    }

private:
    static knowledge::written::Values valuesOf(const knowledge::written::WorldsPicture& picture,
                                               PartId part)
    {
        const auto world = static_cast<knowledge::World>(part.index);
        if (part.kind == CardPart)
            return std::ranges::find(picture.cards, world, &knowledge::written::WorldCard::world)
                ->values;
        const auto cell = std::ranges::find_if(picture.field->cells, [&](const auto& each) {
            return each.worlds > 0 && each.world == world;
        });
        return {picture.model->valueIn(cell->combination, 0),
                picture.model->valueIn(cell->combination, 1)};
    }

    static void drawAnswers(Canvas& canvas, const SceneFrame& frame, const WorldsLayout& layout)
    {
        const knowledge::written::WorldsPicture& now = layout.picture;
        if (!layout.chain.isNull())
            drawChain(canvas, frame, layout);
        if (!layout.bubbles.isNull())
            bubblesOf(now, layout.bubbles).draw(canvas, frame.view.hover);
        if (!layout.realButton.isNull())
            drawButton(canvas, layout.realButton, localized(Text::tr("Stop supposing")),
                       frame.view.hover == PartId{SupposingButton});
        if (layout.ladder.isNull())
            return;
        LadderView ladder{frame.before<knowledge::written::WorldsPicture>().ladder, now.ladder,
                          frame.t, knowledge::written::ladderTitle(*now.model)};
        const knowledge::written::Variable& counted =
            now.model->variables[now.model->crowdVariable().value()];
        ladder.showsAllowed = !now.thoughts.empty();
        if (!now.thoughts.empty())
            ladder.allowed = now.thoughts.back().marked;
        else if (now.real)
            ladder.real = static_cast<int>(std::ranges::count(
                std::span(now.realValues).subspan(counted.firstCell, counted.cellCount()),
                knowledge::written::markOf(counted)));
        drawLadder(canvas, layout.ladder, ladder);
    }

    static void addQuestions(const WorldsLayout& layout, std::vector<ScenePart>& parts)
    {
        const ThoughtBubbles bubbles = bubblesOf(layout.picture, layout.bubbles);
        for (int person = 0; person < std::ssize(layout.faces); ++person)
            parts.push_back({{PersonPart, person}, layout.faces[person], bubbles.hintAt(person)});
        for (const auto& [person, figure] : layout.figures)
            parts.push_back({{PersonPart, person},
                             figure.body().adjusted(-4, -8, layout.figurePitch - 40, 0),
                             bubbles.hintAt(person)});
        bubbles.addParts(parts);
        if (!layout.chain.isNull())
            addChainParts(layout, parts);
        if (!layout.realButton.isNull())
            parts.push_back({{SupposingButton}, layout.realButton, Text::tr("Stop supposing")});
    }

    void paint(Canvas& canvas, const SceneFrame& frame) const override
    {
        const WorldsLayout layout(frame);
        const bool isGraph = layout.form == WorldsLayout::Form::Graph;
        drawHeader(canvas, frame, layout);
        if (!layout.field.isNull())
            drawWorldGrid(canvas, frame, layout);
        drawCards(canvas, frame, layout);
        drawAnswers(canvas, frame, layout);
        if (isGraph) {
            std::vector<Text> names;
            names.reserve(layout.picture.model->names.size());
            for (int variable = 0; variable < std::ssize(layout.picture.model->names); ++variable)
                names.push_back(knowledge::written::contentsName(*layout.picture.model, variable));
            canvas.paragraph(
                layout.footer.adjusted(
                    0, -6, -layout.linksButton.width() - layout.realButton.width() - 14, 6),
                localized(Text::tr("Cards show %1. A person can’t tell apart cards that are joined "
                                   "by their line, or by a chain of their lines.")
                              .with(Text::series(names))),
                {12, canvas.theme().muted, Face::Plain, alignLeft});
        }
        if (!layout.linksButton.isNull()) {
            drawButton(canvas, layout.linksButton,
                       localized(isGraph ? Text::tr("Hide the links")
                                         : Text::tr("Show who can’t tell which apart")),
                       frame.view.hover == PartId{LinksButton});
        }
    }

    [[nodiscard]] std::vector<ScenePart> layOutParts(const SceneFrame& frame) const override
    {
        const WorldsLayout layout(frame);
        const knowledge::written::WorldsPicture& picture = layout.picture;
        std::vector<ScenePart> parts;
        for (std::size_t i = 0; i < picture.cards.size(); ++i) {
            const knowledge::written::WorldCard& card = picture.cards[i];
            const Text name = knowledge::written::worldName(*picture.model, card.values);
            ScenePart part{{CardPart, static_cast<int>(card.world)},
                           layout.cards[i],
                           Text::tr("Why does %1 go or stay?").with(name)};
            part.name = name;
            if (picture.isInPlay) {
                part.hint =
                    (card.struckBy == 0 ? Text::tr("Strike out %1") : Text::tr("Let %1 stay"))
                        .with(name);
                part.action = Action{knowledge::Toggle, {card.world}};
            }
            if (frame.view.hidesAnswer)
                part.hint = {};
            if (!picture.isInPlay ||
                (picture.isOpen && (card.struckBy == 0 || card.struckBy == picture.statement)))
                parts.push_back(std::move(part));
        }
        if (!layout.linksButton.isNull())
            parts.push_back({{LinksButton},
                             layout.linksButton,
                             Text::tr("Links join the worlds that look alike to somebody")});
        if (!layout.field.isNull() && layout.form == WorldsLayout::Form::Table &&
            !picture.isInPlay && !frame.view.hidesAnswer)
            addCells(layout, parts);
        if (!picture.isInPlay && !frame.view.hidesAnswer)
            addQuestions(layout, parts);
        return parts;
    }

    static void addCells(const WorldsLayout& layout, std::vector<ScenePart>& parts)
    {
        const knowledge::written::WorldGrid& field = *layout.picture.field;
        const knowledge::written::Model& model = *layout.picture.model;
        for (std::size_t index = 0; index < field.cells.size(); ++index) {
            const knowledge::written::WorldGrid::Cell& cell = field.cells[index];
            if (cell.worlds == 0)
                continue;
            const knowledge::written::Values values{model.valueIn(cell.combination, 0),
                                                    model.valueIn(cell.combination, 1)};
            parts.push_back({{CellPart, static_cast<int>(cell.world)},
                             inset(layout.cellRect(index), -2),
                             Text::tr("Why does %1 go or stay?")
                                 .with(knowledge::written::worldName(model, values))});
        }
    }
};

} // namespace

const Scene& knowledgeScene()
{
    static const KnowledgeScene scene;
    return scene;
}

} // namespace rs::ui
