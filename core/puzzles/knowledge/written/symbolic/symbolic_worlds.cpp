// The worlds of a model as symbolic sets. A world gets a number only when it is picked out.
#include "core/puzzles/knowledge/sets/automata.h"
#include "core/puzzles/knowledge/sets/diagrams.h"
#include "core/puzzles/knowledge/written/symbolic/symbolic_evaluation.h"
#include "core/puzzles/knowledge/written/symbolic/symbolic_grouping.h"

#include <numeric>

namespace rs::knowledge::written {
namespace {

using Points = std::vector<const Point*>;

class SymbolicEvaluation final : public Evaluation {
public:
    SymbolicEvaluation(std::shared_ptr<SymbolicExpression> expression, const Points& points)
        : m_expression(std::move(expression)), m_points(points)
    {
    }

    Set whereTrue(const Term& term, int stage, const Set& within) override
    {
        return m_expression->whereTrue(term, stage, within);
    }
    Set whereSame(const Term& term, int stage, World world, const Set& within) override
    {
        return m_expression->whereSame(term, stage, *m_points[world], within);
    }
    bool holds(const Term& term, int stage, World world) override
    {
        return m_expression->holds(term, stage, *m_points[world]);
    }
    Values valuesIn(const Term& term, int stage, World world) override
    {
        return m_expression->valuesIn(term, stage, *m_points[world]);
    }

private:
    std::shared_ptr<SymbolicExpression> m_expression;
    const Points& m_points;
};

class SymbolicWorlds final : public Worlds {
public:
    SymbolicWorlds(std::shared_ptr<const Model> written, std::unique_ptr<SymbolicSets> store,
                   const WorkListener& onProgress)
        : m_frame(std::move(written), std::move(store)), m_model(*m_frame.model),
          m_sets(*m_frame.sets)
    {
        m_sets.onWork = [onProgress] { onProgress(std::nullopt); };
        // The sights come first, since they are the likeliest to be beyond a limit.
        for (const std::vector<Sight>& sights : m_model.sights) {
            std::vector<Observation>& observed = m_frame.sights.emplace_back();
            for (const auto& [expression, index] : sights) {
                m_sets.tick(m_model.cellCount());
                observed.push_back(SymbolicExpression(m_frame, *expression, index).observation(0));
            }
        }
        Set all = Set::everything();
        for (auto cell = static_cast<int>(m_model.cellCount()); cell-- > 0;) {
            if (const auto size = static_cast<Scalar>(m_model.variableOf(cell).count); size > 0)
                all &=
                    m_sets.solutions({{{unknownOf(cell), 1}}, 1 - size}, {Constraint::AtMostZero});
        }
        m_frame.stages = {all};
        if (const auto& where = m_model.where)
            m_frame.stages = {SymbolicExpression(m_frame, *where).whereTrue(where->root, 0, all)};
        for (std::size_t person = 0; person < m_model.sights.size(); ++person) {
            for (std::size_t i = 0; const auto& [expression, index] : m_model.sights[person])
                SymbolicExpression(m_frame, *expression, index)
                    .check(m_frame.sights[person][i++], 0);
        }
        if (SymbolicGrouping::appliesTo(m_model))
            m_grouping.emplace(m_model, m_sets, m_frame.stages.front());
    }

    [[nodiscard]] const std::shared_ptr<const Model>& model() const override
    {
        return m_frame.model;
    }

    Set at(int stage) override { return m_frame.stages[stage]; }
    Set only(World world) override { return m_sets.only(*m_points[world]); }
    [[nodiscard]] bool contains(const Set& set, World world) const override
    {
        return m_sets.contains(set, *m_points[world]);
    }
    BigCount count(const Set& set) override { return m_sets.count(set); }

    std::vector<World> sample(const Set& set, std::size_t most) override
    {
        std::vector<World> worlds;
        for (Point& point : m_sets.members(set, most))
            worlds.push_back(numberOf(std::move(point)));
        return worlds;
    }

    [[nodiscard]] Values valuesOf(World world) const override
    {
        return valuesAt(m_model, *m_points[world]);
    }

    std::optional<World> find(const Values& values) override
    {
        Point point;
        for (const Scalar value : values) {
            const auto index = m_model.variableOf(point.size()).indexOf(value);
            if (!index)
                return std::nullopt;
            point.push_back(static_cast<Scalar>(*index));
        }
        if (!m_sets.contains(at(0), point))
            return std::nullopt;
        return numberOf(std::move(point));
    }

    [[nodiscard]] bool isWorld(World world) const override { return world < m_points.size(); }

    std::vector<std::optional<Scalar>> agreedValues(const Set& set) override
    {
        std::vector<std::optional<Scalar>> agreed(m_model.cellCount());
        for (const Point& point : m_sets.members(set, 1)) {
            for (int cell = 0; cell < std::ssize(point); ++cell) {
                if ((set - m_sets.whereIs(cell, point[cell])).isEmpty())
                    agreed[cell] =
                        m_model.variableOf(cell).at(static_cast<std::uint64_t>(point[cell]));
            }
        }
        return agreed;
    }

    std::vector<bool> totals(const Set& set, int variable) override
    {
        std::vector<int> cells(m_model.variables[variable].cellCount());
        std::iota(cells.begin(), cells.end(),
                  static_cast<int>(m_model.variables[variable].firstCell));
        return m_sets.totals(set, cells);
    }

    Set alike(const std::vector<int>& people, const Set& set, int stage) override
    {
        return at(stage) & m_frame.lookalikes(m_frame.viewOf(people, stage), set);
    }

    Set oneDoubtFrom(const std::vector<int>& people, const Set& set, int stage) override
    {
        std::vector<LocalTest> tests;
        for (const int person : people) {
            const SymbolicView& view = m_frame.viewOf({person}, stage);
            tests.push_back(
                {view.firstRank, [&](const Set& part) { return ~m_frame.lookalikes(view, part); }});
        }
        LocalMemo memo;
        return set | (at(stage) - m_sets.passingAll(set, at(stage), tests, memo));
    }

    Set connected(const std::vector<int>& people, const Set& set, int stage) override
    {
        return m_frame.connected(people, stage, at(stage), set);
    }

    std::unique_ptr<Evaluation> evaluate(const Expression& expression, int /*stage*/) override
    {
        // The model's own expressions live as long as the worlds, so what is learnt of them is
        // kept.
        const bool isKept = std::ranges::any_of(m_model.statements, [&](const Statement& each) {
            return &each.claim == &expression || (each.until && &*each.until == &expression);
        });
        std::shared_ptr<SymbolicExpression> own;
        std::shared_ptr<SymbolicExpression>& state = isKept ? m_expressions[&expression] : own;
        if (!state)
            state = std::make_shared<SymbolicExpression>(m_frame, expression);
        return std::make_unique<SymbolicEvaluation>(state, m_points);
    }

    void tell(int number, const Statement& statement) override
    {
        SymbolicExpression told(m_frame, statement.claim);
        Observation observed = told.observation(number - 1);
        told.check(observed, number - 1);
        m_frame.tell(number, statement.listeners, std::move(observed));
    }

    std::vector<StruckGroup> announce(int number, const Set& kept, std::span<const World> oneByOne,
                                      std::optional<int> speaker) override
    {
        std::vector<Set> turns;
        std::vector<StruckGroup> groups;
        if (oneByOne.empty()) {
            turns = groupsOf(at(number - 1) - kept, speaker);
            groups.resize(turns.size());
            BigCount left = count(kept);
            for (std::size_t i = turns.size(); i-- > 0;) {
                groups[i] = {count(turns[i]), left, firstOf(turns[i])};
                left = left + groups[i].size;
            }
        }
        for (const World world : oneByOne)
            turns.push_back(only(world));
        m_frame.stages.resize(number);
        m_frame.stages.push_back(kept);
        m_turns[number] = std::move(turns);
        return groups;
    }

    [[nodiscard]] StrikeTime strikeTimeOf(World world) const override
    {
        const auto has = [&](const Set& set) { return contains(set, world); };
        const auto gone = std::ranges::partition_point(m_frame.stages, has);
        if (gone == m_frame.stages.end())
            return never;
        const auto number = static_cast<int>(gone - m_frame.stages.begin());
        const std::vector<Set>& turns = m_turns.at(number);
        return {number, 1 + static_cast<int>(std::ranges::find_if(turns, has) - turns.begin())};
    }

    RemainingAnswers answers(int stage) override
    {
        // Each answer is represented by the point at which everything else has its first value.
        std::vector<int> others;
        Set atFirstValues = Set::everything();
        for (auto cell = static_cast<int>(m_model.cellCount()); cell-- > 0;) {
            if (std::ranges::count(m_model.asked, m_model.variableAt[cell]) == 0) {
                others.push_back(cell);
                atFirstValues &= m_sets.whereIs(cell, 0);
            }
        }
        const Set all = atFirstValues &
                        m_sets.exists(at(stage), Set::everything(), m_sets.select(others), false);
        RemainingAnswers found{{}, count(all)};
        for (const Point& point : m_sets.members(all, maxAnswers))
            found.listed.push_back(valuesAt(m_model, point));
        return found;
    }

private:
    /// Where there is no list to agree with, a few worlds go singly, and more go all at once.
    std::vector<Set> groupsOf(const Set& struck, std::optional<int> speaker)
    {
        constexpr std::size_t mostSingly = 4;
        if (m_grouping)
            return m_grouping->groupsOf(struck, speaker);
        if (count(struck) > mostSingly)
            return {struck};
        std::vector<Set> singles;
        for (const World world : sample(struck, mostSingly))
            singles.push_back(only(world));
        return singles;
    }

    World numberOf(Point point)
    {
        const auto [entry, isNew] = m_numbers.try_emplace(std::move(point), m_points.size());
        if (isNew)
            m_points.push_back(&entry->first);
        return entry->second;
    }

    SymbolicFrame m_frame;
    const Model& m_model;
    SymbolicSets& m_sets;
    std::map<Point, World> m_numbers;
    Points m_points;
    std::optional<SymbolicGrouping> m_grouping;
    /// By statement, the worlds that each of its turns concerns.
    std::map<int, std::vector<Set>> m_turns;
    std::map<const Expression*, std::shared_ptr<SymbolicExpression>> m_expressions;
};

} // namespace

/// The items of lists go by index, so that one person's variables lie together in the diagram.
std::unique_ptr<Worlds> worldsAsDiagrams(std::shared_ptr<const Model> model,
                                         const WorkListener& onProgress)
{
    std::vector<std::uint64_t> sizes;
    std::multimap<std::size_t, int> byIndex;
    int bits = 0;
    for (int cell = 0; std::cmp_less(cell, model->cellCount()); ++cell) {
        const Variable& variable = model->variableOf(cell);
        sizes.push_back(variable.count);
        bits += bitsFor(variable.count);
        byIndex.emplace(variable.length ? cell - variable.firstCell + 1 : 0, cell);
    }
    if (bits > maxDiagramBits) {
        throw Error(Text::tr("The variables’ values take more than %1 binary digits in all, which "
                             "is the limit. Use fewer variables, or fewer values.")
                        .with(maxDiagramBits),
                    {}, ErrorKind::TooLarge);
    }
    std::vector<int> order;
    order.reserve(byIndex.size());
    for (const auto& [index, cell] : byIndex)
        order.push_back(cell);
    return std::make_unique<SymbolicWorlds>(std::move(model),
                                            std::make_unique<Diagrams>(sizes, order), onProgress);
}

std::unique_ptr<Worlds> worldsAsAutomata(std::shared_ptr<const Model> model,
                                         const WorkListener& onProgress)
{
    auto automata = std::make_unique<Automata>(model->cellCount());
    return std::make_unique<SymbolicWorlds>(std::move(model), std::move(automata), onProgress);
}

} // namespace rs::knowledge::written
