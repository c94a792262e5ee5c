#include "core/puzzles/knowledge/written/symbolic/symbolic_evaluation.h"

namespace rs::knowledge::written {
namespace {

struct FailedTest : std::exception {};

bool looksBack(const Term& term)
{
    return term.op == Op::Before || term.op == Op::Initially ||
           std::ranges::any_of(term.operands, looksBack);
}

Set withoutFailure(const Set& passing, const Set& fails, const Set& worlds)
{
    if (!(fails & worlds).isEmpty())
        throw FailedTest();
    return passing;
}

} // namespace

Values valuesAt(const Model& model, const Point& point)
{
    Values values(point.size());
    for (std::size_t cell = 0; cell < point.size(); ++cell)
        values[cell] = model.variableOf(cell).at(static_cast<std::uint64_t>(point[cell]));
    return values;
}

SymbolicExpression::SymbolicExpression(SymbolicFrame& frame, const Expression& expression,
                                       Scalar personIndex)
    : m_frame(frame), m_expression(expression), m_personIndex(personIndex),
      m_symbolic(frame, expression, personIndex), m_concrete(*frame.model, expression, personIndex)
{
}

/// Works out each outermost term about knowledge, among only the worlds that it can reach.
void SymbolicExpression::fillSlots(const Term& term, int stage, const Point& point)
{
    if (!term.isAboutKnowledge()) {
        for (const Term& operand : term.operands)
            fillSlots(operand, stage, point);
        return;
    }
    SymbolicSets& sets = *m_frame.sets;
    const SymbolicTruth truth = m_symbolic.truthOf(
        term,
        {stage, sets.below(m_frame.stages[stage], point, m_symbolic.firstRankOf(term, stage))});
    m_concrete.slots[term.slot] = sets.contains(truth.fails, point)
                                      ? failedValue
                                      : static_cast<Scalar>(sets.contains(truth.holds, point));
}

Scalar SymbolicExpression::evaluateAt(const Term& term, int stage, const Point& point, bool asTruth)
{
    fillSlots(term, stage, point);
    m_concrete.load(valuesAt(*m_frame.model, point));
    const Scalar result = asTruth ? m_concrete.truth(term) : m_concrete.value(term);
    if (result != failedValue)
        return result;
    // A term about knowledge fails because one of its operands does, in some other world.
    if (const Term& culprit = m_concrete.culprit(); culprit.isAboutKnowledge()) {
        const int within = stageWithin(culprit, stage);
        const SymbolicEvaluator::Context context{within, m_frame.stages[within]};
        const bool needsTruth = culprit.op != Op::Knows;
        for (const Term& operand : culprit.operands) {
            const Set fails = needsTruth ? m_symbolic.truthOf(operand, context).fails
                                         : m_symbolic.valueOf(operand, context).fails;
            throwIfFailing(operand, within, fails & context.worlds, needsTruth);
        }
    }
    throw m_concrete.error();
}

void SymbolicExpression::throwIfFailing(const Term& term, int stage, const Set& fails, bool asTruth)
{
    if (fails.isEmpty())
        return;
    static_cast<void>(evaluateAt(term, stage, m_frame.sets->members(fails, 1).front(), asTruth));
    throw std::logic_error("an expression fails symbolically, but not in the world itself");
}

bool SymbolicExpression::holds(const Term& term, int stage, const Point& point)
{
    return evaluateAt(term, stage, point, true) == 1;
}

Values SymbolicExpression::valuesIn(const Term& term, int stage, const Point& point)
{
    Values values;
    m_concrete.flatten(evaluateAt(term, stage, point, false), values);
    return values;
}

/// Splits a claim into parts that must all have the truth value that is wanted of them.
void SymbolicExpression::addTests(const Term& term, bool wanted, int stage,
                                  std::vector<LocalTest>& tests)
{
    const std::vector<Term>* parts = nullptr;
    if (term.op == Op::Not || (term.op == Op::Call && term.operands.size() == 1) ||
        term.op == (wanted ? Op::And : Op::Or))
        parts = &term.operands;
    else if (term.op == (wanted ? Op::All : Op::Any))
        parts = writtenItems(term.operands.front());
    if (parts != nullptr && term.involvesKnowledge()) {
        for (const Term& part : *parts)
            addTests(part, wanted != (term.op == Op::Not), stage, tests);
        return;
    }
    tests.push_back({term.involvesKnowledge() ? m_symbolic.firstRankOf(term, stage) : 0,
                     [this, &term, wanted, stage](const Set& worlds) {
                         const SymbolicTruth truth = m_symbolic.truthOf(term, {stage, worlds});
                         return withoutFailure(wanted ? truth.holds : worlds - truth.holds,
                                               truth.fails, worlds);
                     }});
}

std::optional<Set> SymbolicExpression::passing(const Term& term, int stage, const Set& within,
                                               std::span<const LocalTest> tests, Values wanted)
{
    // The diagrams of successive stages share most of their nodes, so a statement that is repeated
    // needs to look only at the new ones.
    const Set& worlds = m_frame.stages[stage];
    const bool isKept =
        &term == &m_expression.root && within.id() == worlds.id() && !looksBack(term);
    wanted.push_back(static_cast<Scalar>(m_frame.tellingsBy(stage)));
    if (isKept && std::exchange(m_memoKey, wanted) != wanted)
        m_memo = {};
    LocalMemo fresh;
    try {
        return m_frame.sets->passingAll(worlds, within, tests, isKept ? m_memo : fresh);
    } catch (const FailedTest&) {
        return std::nullopt;
    }
}

Set SymbolicExpression::whereTrue(const Term& term, int stage, const Set& within)
{
    std::vector<LocalTest> tests;
    addTests(term, true, stage, tests);
    if (std::optional<Set> result = passing(term, stage, within, tests, {}))
        return *result;
    const SymbolicTruth truth = m_symbolic.truthOf(term, {stage, m_frame.stages[stage]});
    throwIfFailing(term, stage, truth.fails & within, true);
    return truth.holds & within;
}

Set SymbolicExpression::whereSame(const Term& term, int stage, const Point& point,
                                  const Set& within)
{
    const Scalar whole = evaluateAt(term, stage, point, false);
    Values key;
    m_concrete.flatten(whole, key, true);
    const SymbolicValue wanted = ValueAlgebra::constant(whole, m_concrete.lists);

    const std::vector<Term>* items = writtenItems(term);
    std::vector<LocalTest> tests;
    for (const Term& part : items != nullptr ? *items : std::span(&term, 1)) {
        const SymbolicValue& own =
            items != nullptr ? wanted.cases.front().list->items[tests.size()].value : wanted;
        tests.push_back(
            {part.involvesKnowledge() ? m_symbolic.firstRankOf(part, stage) : 0,
             [this, &part, &own, stage](const Set& worlds) {
                 if (part.isAboutKnowledge()) {
                     const SymbolicTruth truth = m_symbolic.truthOf(part, {stage, worlds});
                     const bool isTrue = own.cases.front().number.constant == 1;
                     return withoutFailure(isTrue ? truth.holds : worlds - truth.holds, truth.fails,
                                           worlds);
                 }
                 const SymbolicValue value = m_symbolic.valueOf(part, {stage, worlds});
                 return withoutFailure(m_frame.algebra.equal(value, own), value.fails, worlds);
             }});
    }
    std::ranges::reverse(tests); // A diagram grows most cheaply at its root.
    if (std::optional<Set> result = passing(term, stage, within, tests, std::move(key)))
        return *result;
    const SymbolicValue value = m_symbolic.valueOf(term, {stage, m_frame.stages[stage]});
    throwIfFailing(term, stage, value.fails & within, false);
    return m_frame.algebra.equal(value, wanted) & within;
}

Observation SymbolicExpression::observation(int stage)
{
    if (auto cells = cellsShownBy(*m_frame.model, m_expression, m_personIndex))
        return {std::move(*cells)};
    const Set worlds = m_frame.stages.empty() ? Set() : m_frame.stages[stage];
    return {{}, m_symbolic.valueOf(m_expression.root, {stage, worlds})};
}

void SymbolicExpression::check(const Observation& observed, int stage)
{
    if (observed.value)
        throwIfFailing(m_expression.root, stage, observed.value->fails & m_frame.stages[stage],
                       false);
}

} // namespace rs::knowledge::written
