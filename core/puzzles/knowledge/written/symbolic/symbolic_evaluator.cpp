// The operators and the terms about knowledge. Everything about lists is in symbolic_lists.cpp.
#include "core/puzzles/knowledge/written/symbolic/symbolic_evaluator.h"

#include "core/input/characters.h"
#include "core/puzzles/knowledge/written/worlds.h"

namespace rs::knowledge::written {

SymbolicEvaluator::SymbolicEvaluator(SymbolicFrame& frame, const Expression& expression,
                                     Scalar personIndex)
    : m_frame(frame), m_algebra(frame.algebra), m_expression(expression),
      m_personIndex(personIndex), m_locals(expression.localCount)
{
}

void SymbolicEvaluator::countWork(std::size_t amount)
{
    m_frame.sets->tick(4 * amount);
    m_work += static_cast<std::int64_t>(amount);
    if (m_work > maxEvaluationWork) {
        const LocatedText& source = m_expression.source;
        throw source.error(
            Text::tr("At %1, the work for one state passes %2 operations, which is the limit.")
                .with(inQuotes(source.text), maxEvaluationWork),
            0, source.text.size(), ErrorKind::TooLarge);
    }
}

SymbolicValue SymbolicEvaluator::valueOf(const Term& term, const Context& context)
{
    if (const auto known = m_values.find(&term); known != m_values.end())
        return known->second;
    m_work = 0;
    Value result = value(term, context);
    return term.involvesKnowledge() ? result : m_values[&term] = result;
}

SymbolicTruth SymbolicEvaluator::truthOf(const Term& term, const Context& context)
{
    if (const auto known = m_truths.find(&term); known != m_truths.end())
        return known->second;
    m_work = 0;
    SymbolicTruth result = truth(term, context);
    return term.involvesKnowledge() ? result : m_truths[&term] = result;
}

int SymbolicEvaluator::firstRankOf(const Term& term, int stage)
{
    if (term.op == Op::Initially || term.op == Op::Before)
        return 0;
    int rank = std::numeric_limits<int>::max();
    if (!term.involvesKnowledge()) {
        for (const int cell : m_frame.model->cellsRead(term))
            rank = std::min(rank, m_frame.sets->rankOf(cell));
        return rank;
    }
    if (term.op == Op::Knows || term.op == Op::KnowsThat)
        rank = m_frame.viewOf({static_cast<int>(term.value)}, stage).firstRank;
    if (term.op == Op::Common || term.op == Op::Distributed) {
        for (const int person : m_expression.groups[term.value])
            rank = std::min(rank, m_frame.viewOf({person}, stage).firstRank);
    }
    for (const Term& operand : term.operands)
        rank = std::min(rank, firstRankOf(operand, stage));
    return rank;
}

SymbolicValue SymbolicEvaluator::value(const Term& term, const Context& context)
{
    countWork(1);
    const std::vector<Term>& operands = term.operands;
    switch (term.op) {
    case Op::Constant:
    case Op::Omitted:
        return ValueAlgebra::constant(term.value, m_frame.model->declared.lists);
    case Op::Name:
        return term.slot < std::ssize(m_frame.model->names) ? m_algebra.variable(term.slot)
                                                            : ValueAlgebra::constant(m_personIndex);
    case Op::Local:
        return m_locals[term.slot];
    case Op::Sum:
    case Op::Product:
    case Op::Bitwise:
    case Op::Power: {
        Value result = value(operands.front(), context);
        for (const Term& operand : std::span(operands).subspan(1))
            result = m_algebra.arithmetic(result, operand.joint, value(operand, context));
        return result;
    }
    case Op::Negative:
    case Op::Abs: {
        const Value zero = ValueAlgebra::constant(0);
        const Value operand = value(operands.front(), context);
        Value negative = m_algebra.arithmetic(zero, Op::Minus, operand);
        if (term.op == Op::Negative)
            return negative;
        return m_algebra.choice(m_algebra.comparison(negative, Op::AtMost, zero).holds, operand,
                                negative);
    }
    case Op::Conditional: {
        const SymbolicTruth condition = truth(operands[1], context);
        Value result = m_algebra.choice(
            condition.holds, condition.holds.isEmpty() ? Value() : value(operands[0], context),
            condition.holds.isEverything() ? Value() : value(operands[2], context));
        result.fails |= condition.fails;
        return result;
    }
    case Op::Call:
    case Op::Tabulated:
    case Op::Cached:
        return call(term, context);
    case Op::Comparison:
    case Op::Not:
    case Op::And:
    case Op::Or:
    case Op::Implies:
    case Op::All:
    case Op::Any:
    case Op::Distinct:
        return ValueAlgebra::valueOf(truth(term, context));
    default:
        return term.isAboutKnowledge() ? ValueAlgebra::valueOf(knowledge(term, context))
                                       : listFunction(term, context);
    }
}

SymbolicValue SymbolicEvaluator::call(const Term& term, const Context& context)
{
    if (term.op == Op::Cached) {
        if (!m_definitions.contains(term.slot)) {
            Value result = value(term.operands.front(), context);
            m_definitions[term.slot] = std::move(result);
        }
        return m_definitions.at(term.slot);
    }
    Set fails;
    for (int i = 0; i + 1 < std::ssize(term.operands); ++i) {
        m_locals[term.slot + i] = value(term.operands[i], context);
        fails |= m_locals[term.slot + i].fails;
    }
    Value result = value(term.operands.back(), context);
    result.fails |= fails;
    return result;
}

SymbolicTruth SymbolicEvaluator::truth(const Term& term, const Context& context)
{
    switch (term.op) {
    case Op::Comparison:
        return comparison(term, context);
    case Op::Not: {
        const SymbolicTruth operand = truth(term.operands.front(), context);
        return {~operand.holds, operand.fails};
    }
    case Op::And:
    case Op::Or:
    case Op::Implies:
        return connective(term, context);
    case Op::All:
    case Op::Any:
        return quantifier(term, context);
    case Op::Distinct:
        return distinct(term, context);
    default:
        return term.isAboutKnowledge() ? knowledge(term, context)
                                       : m_algebra.truthOf(value(term, context));
    }
}

SymbolicTruth SymbolicEvaluator::comparison(const Term& term, const Context& context)
{
    SymbolicTruth result{Set::everything()};
    Value left = value(term.operands.front(), context);
    for (std::size_t i = 1; i < term.operands.size() && !result.holds.isEmpty(); ++i) {
        Value right = value(term.operands[i], context);
        const SymbolicTruth link = m_algebra.comparison(left, term.operands[i].joint, right);
        result.fails |= result.holds & link.fails;
        result.holds &= link.holds;
        left = std::move(right);
    }
    return result;
}

SymbolicTruth SymbolicEvaluator::connective(const Term& term, const Context& context)
{
    // The worlds in which no operand so far has decided the result.
    Set open = Set::everything();
    Set fails;
    for (std::size_t i = 0; i < term.operands.size() && !open.isEmpty(); ++i) {
        const SymbolicTruth operand = truth(term.operands[i], context);
        fails |= open & operand.fails;
        const bool goesOnIfTrue = term.op == Op::And || (term.op == Op::Implies && i == 0);
        open = goesOnIfTrue ? open & operand.holds : open - operand.holds;
    }
    return {term.op == Op::And ? open : ~open, fails};
}

SymbolicTruth SymbolicEvaluator::knowledge(const Term& term, const Context& context)
{
    if (term.op == Op::Knows)
        return knowsValues(term, context);
    if (term.op == Op::Initially || term.op == Op::Before) {
        const int stage = stageWithin(term, context.stage);
        return truthOf(term.operands.front(), {stage, m_frame.stages[stage]});
    }
    const auto reachedFrom = [&](const Set& set) {
        if (set.isEmpty())
            return set;
        if (term.op == Op::Common)
            return m_frame.connected(m_expression.groups[term.value], context.stage, context.worlds,
                                     set);
        return m_frame.lookalikes(m_frame.viewOf(term.op == Op::Distributed
                                                     ? m_expression.groups[term.value]
                                                     : std::vector{static_cast<int>(term.value)},
                                                 context.stage),
                                  set);
    };
    const SymbolicTruth claim = truthOf(term.operands.front(), context);
    return {context.worlds - reachedFrom(context.worlds - claim.holds),
            reachedFrom(context.worlds & claim.fails)};
}

/// Somebody is unsure wherever a world that looks the same gives another value.
SymbolicTruth SymbolicEvaluator::knowsValues(const Term& term, const Context& context)
{
    const SymbolicView& view = m_frame.viewOf({static_cast<int>(term.value)}, context.stage);
    const Set rivals = m_frame.sets->primed(context.worlds, view.hidden) & view.relation;
    SymbolicTruth result{context.worlds};
    for (const Term& operand : term.operands) {
        const Value known = valueOf(operand, context);
        const std::pair key(&operand, &view);
        if (operand.involvesKnowledge() || !m_disagreements.contains(key)) {
            const Set differs =
                ~m_algebra.equal(known, m_algebra.primed(known, view.hidden, view.isHidden));
            m_disagreements[key] = differs;
        }
        result.holds =
            result.holds - m_frame.sets->exists(rivals, m_disagreements.at(key), view.hidden, true);
        if (!known.fails.isEmpty())
            result.fails |= m_frame.lookalikes(view, context.worlds & known.fails);
    }
    return result;
}

} // namespace rs::knowledge::written
