#include "core/puzzles/knowledge/written/picture.h"

#include "core/puzzles/knowledge/written/claim_words.h"
#include "core/puzzles/knowledge/written/listed/world_list.h"
#include "core/puzzles/knowledge/written/wording.h"

#include <algorithm>
#include <set>

namespace rs::knowledge::written {
namespace {

StrikeTime timeOf(const EliminationStep& step)
{
    return {step.announcement, step.isTallied() ? StrikeTime::lastTurn : step.turn};
}

class PictureBuilder {
public:
    PictureBuilder(Conversation& conversation, const EliminationStep& position,
                   const PictureFocus& focus)
        : m_conversation(conversation), m_worlds(conversation.worlds()),
          m_model(conversation.model()), m_position(position), m_focus(focus)
    {
    }

    std::shared_ptr<WorldsPicture> build()
    {
        auto picture = std::make_shared<WorldsPicture>();
        picture->model = m_worlds.model();
        picture->stepKind = m_position.stepKind;
        picture->statement = m_position.announcement;
        for (int number = 1; number <= m_position.announcement; ++number) {
            picture->tallies.push_back(m_conversation.record.leftAfter(number - 1));
            picture->said.push_back(&m_conversation.statement(number));
        }
        if (const Statement* said = picture->current();
            said != nullptr && said->tells && said->listeners.empty())
            picture->told = toldName(m_model, *said, m_conversation.toldBy(picture->statement));
        picture->left = m_position.left;
        if (picture->total() > maxCards)
            picture->ladder = m_conversation.ladderOf(m_worlds.at(
                m_focus.thoughts.empty() ? m_conversation.record.stageShownAt(m_position)
                                         : m_position.stage()));
        addFocus(*picture);
        addCards(*picture);
        addSights(*picture);
        derive(*picture);
        if (const WorldList* list = m_worlds.list();
            list != nullptr && list->size() > 0 && m_model.variables.size() == 2 &&
            !m_model.variables[0].length && !m_model.variables[1].length)
            picture->field = field(*list, *picture);
        return picture;
    }

private:
    [[nodiscard]] int struckBy(StrikeTime time) const
    {
        return time <= timeOf(m_position) ? time.statement() : 0;
    }

    [[nodiscard]] bool isLit(World world) const
    {
        return m_focus.lit && m_worlds.contains(*m_focus.lit, world);
    }

    void addFocus(WorldsPicture& picture) const
    {
        picture.isHighlighting = m_focus.lit.has_value();
        if (m_focus.verdict) {
            picture.examined = m_focus.verdict->world;
            picture.witnesses = m_focus.verdict->why.witnesses;
        }
        picture.real = m_focus.supposed ? m_focus.supposed : m_conversation.actual();
        picture.isSupposed = picture.real != m_conversation.actual();
        if (picture.real)
            picture.realValues = m_worlds.valuesOf(*picture.real);
        picture.inquiry = m_focus.inquiry.lasting();
        picture.thoughts = m_focus.thoughts;
        for (const Doubt& doubt : m_focus.chain)
            picture.chain.push_back({doubt, m_worlds.valuesOf(doubt.world)});
        picture.link = m_focus.link;
        picture.chainSummary = m_focus.chainSummary;
    }

    /// Makes the cards: for every world if there are few; otherwise for the worlds that were
    /// possible when the statement was made, or a sample of them.
    void addCards(WorldsPicture& picture) const
    {
        const bool isAtAnEnd = m_position.stepKind == Start || m_position.stepKind == Finish;
        const int stage = isAtAnEnd ? m_position.announcement : m_position.announcement - 1;
        const std::size_t sampleSize = m_conversation.sampleSize();
        picture.isSample = m_conversation.record.leftAfter(stage) > maxCards;
        std::vector<World> shown;
        if (picture.isSample && (m_focus.lit || !m_focus.imagined.isEmpty()))
            shown = m_worlds.sample(m_focus.imagined.isEmpty() ? *m_focus.lit : m_focus.imagined,
                                    sampleSize);
        if (shown.empty() && picture.isSample && !isAtAnEnd)
            std::ranges::transform(m_conversation.verdictsOn(m_position.announcement),
                                   std::back_inserter(shown), &WorldVerdict::world);
        if (shown.empty()) {
            // At the finish, the worlds that the last statement struck out are still shown.
            const bool showsLast =
                m_position.stepKind == Finish && stage > 0 &&
                (picture.left == 0 || m_conversation.record.leftAfter(stage - 1) <= maxCards);
            const int from = picture.total() <= maxCards ? 0 : stage - (showsLast ? 1 : 0);
            picture.isSample = m_conversation.record.leftAfter(from) > maxCards;
            shown = m_worlds.sample(m_worlds.at(from), picture.isSample ? sampleSize : maxCards);
        }
        for (const World world : shown) {
            picture.cards.push_back({world,
                                     m_worlds.valuesOf(world),
                                     {},
                                     struckBy(m_worlds.strikeTimeOf(world)),
                                     isLit(world),
                                     m_worlds.contains(m_focus.imagined, world)});
        }
    }

    void addSights(WorldsPicture& picture) const
    {
        const int number = m_focus.statement > 0 ? m_focus.statement : picture.statement;
        const int speaker = number > 0 ? m_conversation.statement(number).who.value_or(-1) : -1;
        for (int person = 0; person < std::ssize(m_model.people); ++person) {
            std::map<std::vector<Values>, int> numbers;
            for (WorldCard& card : picture.cards) {
                std::vector<Values> sight;
                if (m_model.people.size() <= maxLinkedPeople || person == speaker) {
                    std::ranges::transform(
                        m_conversation.givenTo(person, card.world, m_position.stage()),
                        std::back_inserter(sight), &Given::values);
                }
                card.sights.push_back(
                    numbers.try_emplace(std::move(sight), numbers.size()).first->second);
            }
        }
    }

    void derive(WorldsPicture& picture) const
    {
        constexpr std::size_t mostDerived = 3;
        for (int person = 0; m_model.peopleLists.empty() && person < std::ssize(m_model.people);
             ++person) {
            for (const Sight& sight : m_model.sights[person]) {
                const Expression& seen = *sight.expression;
                const std::string spelling = seen.spelling(seen.root);
                const std::string& name =
                    m_model.labels.contains(spelling) ? m_model.labels.at(spelling) : spelling;
                if (m_model.cellOf(seen.root) || picture.derived.size() == mostDerived ||
                    std::ranges::count(picture.derived, name) > 0)
                    continue;
                WorldEvaluator evaluator(m_model, seen);
                Values values;
                for (const WorldCard& card : picture.cards) {
                    evaluator.load(card.values);
                    values.push_back(evaluator.single(seen.root));
                }
                if (std::ranges::count(values, failedValue) > 0) // It is a list.
                    continue;
                picture.derived.push_back(name);
                for (std::size_t i = 0; i < values.size(); ++i)
                    picture.cards[i].derived.push_back(values[i]);
            }
        }
    }

    /// With few worlds, an axis has only the values that occur in them.
    [[nodiscard]] std::vector<std::uint32_t> axis(const WorldList& list, std::size_t variable) const
    {
        std::set<std::uint32_t> firsts;
        const std::uint64_t count = m_model.variables[variable].count;
        if (list.size() <= maxCards) {
            for (const std::uint32_t combination : list.combinations)
                firsts.insert(m_model.indexIn(combination, variable));
        } else {
            const std::uint64_t each = (count + WorldGrid::maxSide - 1) / WorldGrid::maxSide;
            for (std::uint64_t first = 0; first < count; first += each)
                firsts.insert(static_cast<std::uint32_t>(first));
        }
        return {firsts.begin(), firsts.end()};
    }

    [[nodiscard]] WorldGrid field(const WorldList& list, const WorldsPicture& picture) const
    {
        WorldGrid grid{{axis(list, 0), axis(list, 1)}};
        grid.cells.resize(grid.axes[0].size() * grid.axes[1].size());
        const auto placeOn = [&](std::size_t variable, World world) -> std::size_t {
            const std::vector<std::uint32_t>& firsts = grid.axes[variable];
            const std::uint32_t index = m_model.indexIn(list.combinations[world], variable);
            if (list.size() <= maxCards)
                return std::ranges::lower_bound(firsts, index) - firsts.begin();
            return firsts.size() == 1 ? 0 : index / firsts[1];
        };
        const auto cellOf = [&](World world) {
            return placeOn(0, world) * grid.axes[1].size() + placeOn(1, world);
        };

        const auto speaker =
            m_focus.statement > 0 ? m_conversation.statement(m_focus.statement).who : std::nullopt;
        const Set alike = speaker && picture.examined
                              ? m_worlds.alike({*speaker}, m_worlds.only(*picture.examined),
                                               m_focus.statement - 1)
                              : m_focus.imagined;
        for (World world = 0; world < list.size(); ++world) {
            WorldGrid::Cell& cell = grid.cells[cellOf(world)];
            const int struck = struckBy(list.strikeTimes[world]);
            if (cell.worlds++ == 0 ||
                (cell.struckBy != 0 && (struck == 0 || struck > cell.struckBy))) {
                cell.world = world;
                cell.combination = list.combinations[world];
                cell.struckBy = struck;
            }
            cell.left += struck == 0 ? 1 : 0;
            cell.isLit = cell.isLit || isLit(world);
            cell.isAlike = cell.isAlike || (!alike.isEmpty() && m_worlds.contains(alike, world));
        }
        for (const WorldCard& card : picture.cards)
            grid.cellOf[card.world] = cellOf(card.world);
        for (const World witness : picture.witnesses)
            grid.cellOf[witness] = cellOf(witness);
        if (picture.examined)
            grid.cellOf[*picture.examined] = cellOf(*picture.examined);
        return grid;
    }

    Conversation& m_conversation;
    Worlds& m_worlds;
    const Model& m_model;
    EliminationStep m_position;
    const PictureFocus& m_focus;
};

} // namespace

std::shared_ptr<WorldsPicture> pictureAt(Conversation& conversation,
                                         const EliminationStep& position, const PictureFocus& focus)
{
    return PictureBuilder(conversation, position, focus).build();
}

} // namespace rs::knowledge::written
