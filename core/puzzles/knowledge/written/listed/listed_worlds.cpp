// The worlds of a model that has few enough combinations to list.
#include "core/puzzles/knowledge/sets/bit_sets.h"
#include "core/puzzles/knowledge/written/grouping.h"
#include "core/puzzles/knowledge/written/listed/claim_evaluator.h"

#include <algorithm>
#include <numeric>
#include <ranges>
#include <set>

namespace rs::knowledge::written {
namespace {

class ListedEvaluation final : public Evaluation {
public:
    ListedEvaluation(ClaimEvaluator& evaluator, BitSets& sets, EvaluatedClaim evaluated)
        : m_evaluator(evaluator), m_sets(sets), m_evaluated(std::move(evaluated))
    {
    }

    Set whereTrue(const Term& term, int /*stage*/, const Set& within) override
    {
        TermEvaluator probe = m_evaluator.probe(m_evaluated, term);
        return where(within, [&](World world) { return probe.holds(world); });
    }

    Set whereSame(const Term& term, int /*stage*/, World world, const Set& within) override
    {
        TermEvaluator probe = m_evaluator.probe(m_evaluated, term);
        const Scalar wanted = probe.checkedValue(world);
        return where(within, [&](World other) { return probe.checkedValue(other) == wanted; });
    }

    bool holds(const Term& term, int /*stage*/, World world) override
    {
        return m_evaluator.probe(m_evaluated, term).holds(world);
    }

    Values valuesIn(const Term& term, int /*stage*/, World world) override
    {
        return m_evaluator.probe(m_evaluated, term).flattened(world);
    }

private:
    template <class Test>
    Set where(const Set& within, const Test& passes)
    {
        BitSets::Bits bits = m_sets.none();
        const std::vector<World> members = m_sets.members(within);
        for (std::size_t i = 0; i < members.size(); ++i) {
            if (i % 4096 == 4095)
                m_evaluator.report(static_cast<double>(i) / static_cast<double>(members.size()));
            if (passes(members[i]))
                bits.add(members[i]);
        }
        return m_sets.setOf(std::move(bits));
    }

    ClaimEvaluator& m_evaluator;
    BitSets& m_sets;
    EvaluatedClaim m_evaluated;
};

class ListedWorlds final : public Worlds {
public:
    ListedWorlds(std::shared_ptr<const Model> model, const std::stop_token& stop,
                 const WorkListener& onProgress)
        : m_evaluator(std::move(model), stop, onProgress), m_list(m_evaluator.worlds()),
          m_model(*m_list.model), m_sets(m_list.size())
    {
    }

    [[nodiscard]] const std::shared_ptr<const Model>& model() const override
    {
        return m_list.model;
    }
    [[nodiscard]] const WorldList* list() const override { return &m_list; }

    Set at(int stage) override
    {
        if (m_cachedStage != stage) {
            m_atCachedStage = setOf([&](World world) { return m_list.isAtStage(world, stage); });
            m_cachedStage = stage;
        }
        return m_atCachedStage;
    }

    Set only(World world) override
    {
        BitSets::Bits bits = m_sets.none();
        bits.add(world);
        return m_sets.setOf(std::move(bits));
    }

    [[nodiscard]] bool contains(const Set& set, World world) const override
    {
        return m_sets.contains(set, world);
    }

    BigCount count(const Set& set) override { return m_sets.count(set); }

    std::vector<World> sample(const Set& set, std::size_t most) override
    {
        const std::vector<World> all = m_sets.members(set);
        std::vector<World> chosen(std::min(most, all.size()));
        for (std::size_t i = 0; i < chosen.size(); ++i)
            chosen[i] = all[(i * all.size() + chosen.size() - 1) / chosen.size()];
        return chosen;
    }

    [[nodiscard]] Values valuesOf(World world) const override
    {
        return valuesInCombination(m_list.combinations[world]);
    }

    std::optional<World> find(const Values& values) override
    {
        for (World world = 0; world < m_list.size(); ++world) {
            std::size_t cell = 0;
            while (cell < values.size() &&
                   m_model.valueIn(m_list.combinations[world], cell) == values[cell])
                ++cell;
            if (cell == values.size())
                return world;
        }
        return std::nullopt;
    }

    [[nodiscard]] bool isWorld(World world) const override { return world < m_list.size(); }

    std::vector<std::optional<Scalar>> agreedValues(const Set& set) override
    {
        const std::vector<World> members = m_sets.members(set);
        std::vector<std::optional<Scalar>> agreed(m_model.cellCount());
        for (std::size_t cell = 0; cell < agreed.size() && !members.empty(); ++cell) {
            const auto valueAt = [&](World world) {
                return m_model.valueIn(m_list.combinations[world], cell);
            };
            if (std::ranges::adjacent_find(members, std::not_equal_to(), valueAt) == members.end())
                agreed[cell] = valueAt(members.front());
        }
        return agreed;
    }

    std::vector<bool> totals(const Set& set, int variable) override
    {
        const Variable& counted = m_model.variables[variable];
        std::vector<bool> possible(counted.cellCount() + 1);
        for (const World world : m_sets.members(set)) {
            std::size_t total = 0;
            for (std::size_t i = 0; i < counted.cellCount(); ++i)
                total += m_model.indexIn(m_list.combinations[world], counted.firstCell + i);
            possible[total] = true;
        }
        return possible;
    }

    Set alike(const std::vector<int>& people, const Set& set, int stage) override
    {
        if (m_sets.count(set) != 1) {
            return setOf(m_evaluator.alike(people, stage,
                                           [&](World world) { return contains(set, world); }));
        }
        const auto view = m_evaluator.viewOf(people, stage);
        const std::uint32_t sight = view->ids[firstOf(set)];
        return setOf([&](World world) {
            return view->ids[world] == sight && m_list.isAtStage(world, stage);
        });
    }

    Set connected(const std::vector<int>& people, const Set& set, int stage) override
    {
        return setOf(m_evaluator.connected(people, stage,
                                           [&](World world) { return contains(set, world); }));
    }

    std::unique_ptr<Evaluation> evaluate(const Expression& expression, int stage) override
    {
        return std::make_unique<ListedEvaluation>(m_evaluator, m_sets,
                                                  m_evaluator.evaluate(expression, stage));
    }

    void tell(int number, const Statement& statement) override
    {
        m_evaluator.tell(number, statement);
    }

    std::vector<StruckGroup> announce(int number, const Set& kept, std::span<const World> oneByOne,
                                      std::optional<int> speaker) override
    {
        if (oneByOne.empty())
            return strikeGroups(number, m_sets.members(at(number - 1) - kept), speaker);
        for (int turn = 1; turn <= std::ssize(oneByOne); ++turn) {
            if (!contains(kept, oneByOne[turn - 1]))
                m_evaluator.strike(oneByOne[turn - 1], {number, turn});
        }
        return {};
    }

    [[nodiscard]] StrikeTime strikeTimeOf(World world) const override
    {
        return m_list.strikeTimes[world];
    }

    RemainingAnswers answers(int stage) override
    {
        m_evaluator.checkViews();
        std::vector<std::size_t> asked;
        for (std::size_t cell = 0; cell < m_model.cellCount(); ++cell) {
            if (std::ranges::count(m_model.asked, m_model.variableAt[cell]) > 0)
                asked.push_back(cell);
        }
        // Each answer is represented by one combination: the first row that gives it, or the
        // combination in which every variable not asked for has its first value.
        std::vector<bool> isAnswer(m_model.combinations.value());
        std::set<std::vector<std::uint32_t>> seen;
        std::vector<std::uint32_t> indices(asked.size());
        for (const World world : m_sets.members(at(stage))) {
            const std::uint32_t combination = m_list.combinations[world];
            std::uint32_t first = 0;
            for (std::size_t i = 0; i < asked.size(); ++i) {
                indices[i] = m_model.indexIn(combination, asked[i]);
                first += m_model.rows.empty() ? indices[i] * m_model.strides[asked[i]] : 0;
            }
            if (m_model.rows.empty())
                isAnswer[first] = true;
            else
                isAnswer[combination] = seen.insert(indices).second;
        }
        RemainingAnswers found;
        std::uint64_t total = 0;
        for (std::uint32_t combination = 0; combination < isAnswer.size(); ++combination) {
            if (isAnswer[combination] && total++ < maxAnswers)
                found.listed.push_back(valuesInCombination(combination));
        }
        found.count = total;
        return found;
    }

private:
    [[nodiscard]] Values valuesInCombination(std::uint32_t combination) const
    {
        Values values(m_model.cellCount());
        for (std::size_t cell = 0; cell < values.size(); ++cell)
            values[cell] = m_model.valueIn(combination, cell);
        return values;
    }

    template <class IsIn>
    Set setOf(const IsIn& isIn)
    {
        BitSets::Bits bits = m_sets.none();
        for (World world = 0; world < m_list.size(); ++world) {
            if (isIn(world))
                bits.add(world);
        }
        return m_sets.setOf(std::move(bits));
    }

    Set setOf(const std::vector<bool>& isIn)
    {
        return setOf([&](World world) { return isIn[world]; });
    }

    std::vector<StruckGroup> strikeGroups(int number, const std::vector<World>& ruledOut,
                                          std::optional<int> speaker)
    {
        const auto view = speaker ? m_evaluator.viewOf({*speaker}, number - 1) : nullptr;
        const std::uint64_t width = bucketWidth(view ? view->bound : m_list.size());
        const auto bucketOf = [&](World world) {
            return (view ? view->ids[world] : world) / width;
        };
        std::array<std::uint64_t, bucketCount + 1> struckBefore{};
        for (const World world : ruledOut)
            ++struckBefore[bucketOf(world) + 1];
        std::partial_sum(struckBefore.begin(), struckBefore.end(), struckBefore.begin());

        std::vector<StruckGroup> groups;
        std::array<int, bucketCount> turnOf{};
        const std::uint64_t before = m_sets.count(at(number - 1));
        std::uint64_t bucket = 0;
        for (const auto end : groupEnds([&](std::uint64_t first) { return struckBefore[first]; })) {
            groups.push_back(
                {struckBefore[end] - struckBefore[bucket], before - struckBefore[end]});
            for (; bucket < end; ++bucket)
                turnOf[bucket] = static_cast<int>(groups.size());
        }
        // Backwards, so that each group's example is its first world.
        for (const auto& world : std::views::reverse(ruledOut)) {
            const int turn = turnOf[bucketOf(world)];
            m_evaluator.strike(world, {number, turn});
            groups[turn - 1].example = world;
        }
        return groups;
    }

    ClaimEvaluator m_evaluator;
    const WorldList& m_list;
    const Model& m_model;
    BitSets m_sets;
    std::optional<int> m_cachedStage;
    Set m_atCachedStage;
};

} // namespace

std::unique_ptr<Worlds> listedWorlds(std::shared_ptr<const Model> model,
                                     const std::stop_token& stop, const WorkListener& onProgress)
{
    return std::make_unique<ListedWorlds>(std::move(model), stop, onProgress);
}

} // namespace rs::knowledge::written
