// The part of the symbolic evaluator that makes and searches lists. Folds go from the last item to
// the first, since a diagram grows most cheaply at its root.
#include "core/puzzles/knowledge/written/symbolic/symbolic_evaluator.h"
#include <ranges>

namespace rs::knowledge::written {

SymbolicValue SymbolicEvaluator::itemAt(const Value& list, const Value& index)
{
    const auto isSingle = [](const Value& each) {
        return each.cases.size() == 1 && each.fails.isEmpty() && each.cases[0].where.isEverything();
    };
    if (isSingle(list) && isSingle(index) && list.cases[0].list && !list.cases[0].list->hasGaps &&
        !index.cases[0].list && index.cases[0].number.isConstant()) {
        const std::vector<SymbolicItem>& all = list.cases[0].list->items;
        if (const Scalar place = index.cases[0].number.constant;
            place >= 0 && place < std::ssize(all))
            return all[place].value;
    }
    Term shape{.op = Op::Index};
    shape.operands.resize(2);
    return m_algebra.rearranged(shape, {list, index});
}

Set SymbolicEvaluator::bind(const Term& pattern, const Value& item)
{
    if (pattern.op != Op::List) {
        m_locals[pattern.slot] = item;
        return {};
    }
    // The pattern fits if its last item is there, and the next is not.
    Set misfits = ~itemAt(item, ValueAlgebra::constant(std::ssize(pattern.operands))).fails;
    for (Scalar index = 0; const Term& part : pattern.operands) {
        const Value each = itemAt(item, ValueAlgebra::constant(index++));
        misfits |= each.fails | bind(part, each);
    }
    return misfits;
}

/// `rest` is the remaining clauses, and then the item.
void SymbolicEvaluator::comprehend(std::span<const Term> rest, const Set& guard,
                                   const Context& context, std::vector<SymbolicItem>& into)
{
    const auto failWhere = [&](const Set& fails) {
        if (!fails.isEmpty())
            into.push_back({ValueAlgebra::constant(failedValue), fails});
    };
    const Term& clause = rest.front();
    if (guard.isEmpty())
        return;
    if (rest.size() == 1) {
        into.push_back({value(clause, context), guard});
    } else if (clause.op == Op::If) {
        const SymbolicTruth condition = truth(clause.operands.front(), context);
        failWhere(guard & condition.fails);
        comprehend(rest.subspan(1), guard & condition.holds, context, into);
    } else {
        for (const SymbolicItem& item :
             ValueAlgebra::itemsIn(value(clause.operands.front(), context))) {
            countWork(1);
            const Set present = guard & item.isPresent;
            failWhere(present & (item.value.fails | bind(clause.operands.back(), item.value)));
            comprehend(rest.subspan(1), present, context, into);
        }
    }
    if (into.size() > maxListLength)
        countWork(maxEvaluationWork);
}

void SymbolicEvaluator::addUnrolled(std::span<const Term> terms, const Set& guard,
                                    const Context& context, std::vector<SymbolicItem>& into)
{
    for (const Term& term : terms) {
        if (term.op != Op::If) {
            into.push_back({value(term, context), guard});
            continue;
        }
        const SymbolicTruth condition = truth(term.operands.front(), context);
        if (!condition.fails.isEmpty())
            into.push_back({ValueAlgebra::constant(failedValue), guard & condition.fails});
        addUnrolled(std::span(term.operands).subspan(1), guard & condition.holds, context, into);
    }
}

std::vector<SymbolicItem> SymbolicEvaluator::items(const Term& term, const Context& context)
{
    std::vector<SymbolicItem> all;
    if (term.op == Op::Comprehension)
        comprehend(term.operands, Set::everything(), context, all);
    else if (term.op == Op::Unrolled)
        addUnrolled(term.operands, Set::everything(), context, all);
    else
        all = ValueAlgebra::itemsIn(value(term, context));
    countWork(all.size());
    return all;
}

SymbolicTruth SymbolicEvaluator::quantifier(const Term& term, const Context& context)
{
    const std::vector<SymbolicItem> all = items(term.operands.front(), context);
    Set decided;
    Set fails;
    for (const auto& item : std::views::reverse(all)) {
        const SymbolicTruth each = m_algebra.truthOf(item.value);
        const Set decides =
            term.op == Op::Any ? item.isPresent & each.holds : item.isPresent - each.holds;
        decided |= decides;
        fails = (fails - decides) | (item.isPresent & each.fails);
    }
    return {term.op == Op::Any ? decided : ~decided, fails};
}

SymbolicTruth SymbolicEvaluator::distinct(const Term& term, const Context& context)
{
    const std::vector<SymbolicItem> all = items(term.operands.front(), context);
    SymbolicTruth result{Set::everything()};
    for (std::size_t i = all.size(); i-- > 0;) {
        countWork(all.size() - i);
        result.fails |= all[i].isPresent & all[i].value.fails;
        for (std::size_t j = i + 1; j < all.size(); ++j)
            result.holds = result.holds - (all[i].isPresent & all[j].isPresent &
                                           m_algebra.equal(all[i].value, all[j].value));
    }
    return result;
}

/// `sum`, `len` and `count`.
SymbolicValue SymbolicEvaluator::total(const Term& term, const Context& context)
{
    const std::vector<SymbolicItem> all = items(term.operands.front(), context);
    const Value zero = ValueAlgebra::constant(0);
    const Value wanted = term.op == Op::Count ? value(term.operands.back(), context) : zero;
    Value sum = zero;
    sum.fails = wanted.fails;
    for (const auto& item : std::views::reverse(all)) {
        const Set counts =
            term.op == Op::Count ? m_algebra.equal(item.value, wanted) : Set::everything();
        const Value addend =
            term.op == Op::Total ? item.value : ValueAlgebra::valueOf({counts, item.value.fails});
        sum = m_algebra.arithmetic(m_algebra.choice(item.isPresent, addend, zero), Op::Plus, sum);
    }
    return sum;
}

/// `min` and `max`.
SymbolicValue SymbolicEvaluator::extreme(const Term& term, const Context& context)
{
    std::vector<SymbolicItem> all;
    all.reserve(term.operands.size());
    for (const Term& operand : term.operands)
        all.push_back({value(operand, context)});
    if (all.size() == 1 && !std::ranges::all_of(all[0].value.cases, &ValueCase::isNumeric))
        all = ValueAlgebra::itemsIn(all[0].value);

    Value best;
    Set hasAny;
    Set fails;
    for (const auto& item : std::views::reverse(all)) {
        const SymbolicTruth beats =
            m_algebra.comparison(item.value, term.op == Op::Min ? Op::AtMost : Op::AtLeast, best);
        fails |= item.isPresent & (item.value.fails | (hasAny & beats.fails));
        for (const ValueCase& each : item.value.cases)
            fails |= each.list || each.isNumeric() ? Set() : item.isPresent & each.where;
        best = m_algebra.choice(item.isPresent - (hasAny - beats.holds), item.value, best);
        hasAny |= item.isPresent;
    }
    best.fails = fails | ~hasAny;
    return best;
}

SymbolicValue SymbolicEvaluator::listFunction(const Term& term, const Context& context)
{
    if (term.op == Op::Comprehension || term.op == Op::Unrolled)
        return ValueAlgebra::listOf(items(term, context));
    if (term.op == Op::Total || term.op == Op::Length || term.op == Op::Count)
        return total(term, context);
    if (term.op == Op::Min || term.op == Op::Max)
        return extreme(term, context);
    if (term.op == Op::List) {
        std::vector<SymbolicItem> all;
        addUnrolled(term.operands, Set::everything(), context, all);
        return ValueAlgebra::listOf(std::move(all));
    }

    Term shape{.op = term.op};
    std::vector<Value> operands;
    for (const Term& operand : term.operands) {
        shape.operands.push_back({.op = operand.op == Op::Omitted ? Op::Omitted : Op::Constant});
        operands.push_back(value(operand, context));
    }
    if (term.op == Op::Index)
        return itemAt(operands.front(), operands.back());
    if (term.op == Op::Replace)
        operands.back() = ValueAlgebra::listOf({{operands.back()}});
    const bool readsItems = term.op == Op::Sorted || term.op == Op::IndexOf || term.op == Op::Range;
    return readsItems ? m_algebra.caseByCase(shape, operands)
                      : m_algebra.rearranged(shape, operands);
}

} // namespace rs::knowledge::written
