#include "core/puzzles/knowledge/written/symbolic/symbolic_values.h"

#include <cmath>
#include <ranges>

namespace rs::knowledge::written {
namespace {

SymbolicValue everywhere(ValueCase value)
{
    value.where = Set::everything();
    return {{std::move(value)}};
}

LinearForm plusMultiple(const LinearForm& a, Scalar factor, const LinearForm& b)
{
    LinearForm sum{{}, a.constant + factor * b.constant};
    auto own = a.terms.begin();
    for (const auto& [unknown, coefficient] : b.terms) {
        for (; own != a.terms.end() && own->first < unknown; ++own)
            sum.terms.push_back(*own);
        const Scalar total = factor * coefficient +
                             (own != a.terms.end() && own->first == unknown ? (own++)->second : 0);
        if (total != 0)
            sum.terms.emplace_back(unknown, total);
    }
    sum.terms.insert(sum.terms.end(), own, a.terms.end());
    return sum;
}

Term shapeOf(Op op, Op joint)
{
    Term shape{.op = op};
    shape.operands.resize(2);
    shape.operands.back().joint = joint;
    return shape;
}

} // namespace

/// Gathers cases, and merges those that have the same number.
class ValueAlgebra::CaseList {
public:
    explicit CaseList(const ValueAlgebra& algebra, Set fails = {})
        : m_algebra(algebra), m_value{{}, std::move(fails)}
    {
    }

    void add(const Set& where, const ValueCase& value)
    {
        if (where.isEmpty())
            return;
        if (!value.list) {
            const auto [entry, isNew] = m_places.try_emplace(value.number, m_value.cases.size());
            if (!isNew) {
                m_value.cases[entry->second].where |= where;
                return;
            }
        }
        m_value.cases.push_back({where, value.number, value.list});
        m_algebra.requireFew(m_value.cases.size());
    }

    void add(const Set& where, const Value& value)
    {
        for (const ValueCase& each : value.cases)
            add(where & each.where, each);
        m_value.fails |= where & value.fails;
    }

    [[nodiscard]] Value take() { return std::move(m_value); }

private:
    const ValueAlgebra& m_algebra;
    Value m_value;
    std::map<LinearForm, std::size_t> m_places;
};

ValueAlgebra::ValueAlgebra(const Model& model, SymbolicSets& sets)
    : m_model(model), m_sets(sets), m_evaluator(model.declared)
{
}

void ValueAlgebra::requireFew(std::size_t cases) const
{
    if (cases <= maxCases)
        return;
    throw Error(m_model.isEndless()
                    ? Text::tr("A variable with no upper end can only be added, subtracted, "
                               "compared, multiplied by a fixed number, or taken % a small one.")
                    : Text::tr("There are too many worlds to list, and an expression falls into "
                               "more than %1 cases, which is the limit. Use fewer variables or "
                               "values, or only sums and comparisons.")
                          .with(maxCases),
                {}, ErrorKind::TooLarge);
}

SymbolicValue ValueAlgebra::constant(Scalar value, const ListStore& lists)
{
    if (value == failedValue)
        return {{}, Set::everything()};
    if (!isList(value))
        return everywhere({.number = {{}, value}});
    std::vector<SymbolicItem> items;
    items.reserve(lengthOf(value));
    for (const Scalar item : itemsOf(lists, value))
        items.push_back({constant(item, lists)});
    return listOf(std::move(items));
}

SymbolicValue ValueAlgebra::listOf(std::vector<SymbolicItem> items)
{
    Set fails;
    bool hasGaps = false;
    for (SymbolicItem& item : items) {
        fails |= item.isPresent & std::exchange(item.value.fails, {});
        hasGaps = hasGaps || !item.isPresent.isEverything();
    }
    Value value = everywhere(
        {.list = std::make_shared<const SymbolicList>(SymbolicList{std::move(items), hasGaps})});
    value.fails = fails;
    return value;
}

SymbolicValue ValueAlgebra::valueOf(const SymbolicTruth& truth)
{
    Value value{{}, truth.fails};
    if (!truth.holds.isEmpty())
        value.cases.push_back({truth.holds, {{}, 1}});
    if (!truth.holds.isEverything())
        value.cases.push_back({~truth.holds, {{}, 0}});
    return value;
}

const SymbolicValue& ValueAlgebra::variable(int slot)
{
    if (const auto known = m_variables.find(slot); known != m_variables.end())
        return known->second;
    const Variable& declared = m_model.variables[slot];
    std::vector<SymbolicItem> items(declared.cellCount());
    for (int cell = static_cast<int>(declared.firstCell); SymbolicItem & item : items) {
        if (declared.listed.empty())
            item.value = everywhere({.number = {{{unknownOf(cell), 1}}, declared.first}});
        for (Scalar index = 0; const Scalar value : declared.listed)
            item.value.cases.push_back({m_sets.whereIs(cell, index++), {{}, value}});
        ++cell;
    }
    return m_variables[slot] = declared.length ? listOf(std::move(items)) : items.front().value;
}

SymbolicTruth ValueAlgebra::truthOf(const Value& value)
{
    SymbolicTruth truth{{}, value.fails};
    for (const ValueCase& each : value.cases) {
        if (each.list) {
            for (const SymbolicItem& item : each.list->items)
                truth.holds |= each.where & item.isPresent;
        } else if (!each.isNumeric()) {
            truth.fails |= each.where;
        } else if (!each.number.isConstant()) {
            truth.holds |= each.where - equal(each, ValueCase());
        } else if (each.number.constant != 0) {
            truth.holds |= each.where;
        }
    }
    return truth;
}

SymbolicValue ValueAlgebra::choice(const Set& condition, const Value& yes, const Value& no)
{
    if (condition.isEmpty() || condition.isEverything())
        return condition.isEmpty() ? no : yes;
    CaseList result(*this);
    result.add(condition, yes);
    result.add(~condition, no);
    return result.take();
}

template <class Visit>
void ValueAlgebra::forEachPair(const Value& a, const Value& b, const Visit& visit)
{
    requireFew(a.cases.size() * b.cases.size() / 64);
    for (const ValueCase& left : a.cases) {
        m_sets.tick(b.cases.size());
        for (const ValueCase& right : b.cases)
            visit(left, right);
    }
}

/// Nothing if the result is not linear, or might overflow.
std::optional<LinearForm> ValueAlgebra::linear(const LinearForm& a, Op joint,
                                               const LinearForm& b) const
{
    const auto reach = [this](const LinearForm& form) {
        double total = std::abs(static_cast<double>(form.constant));
        for (const auto& [unknown, coefficient] : form.terms) {
            const Variable& each = m_model.variableOf(unknown / 2);
            total += std::abs(static_cast<double>(coefficient)) *
                     (each.isEndless() ? 1e9 : 2 * static_cast<double>(each.count));
        }
        return total;
    };
    constexpr double safe = 4e18;
    if ((joint == Op::Plus || joint == Op::Minus) && reach(a) + reach(b) < safe)
        return plusMultiple(a, joint == Op::Plus ? 1 : -1, b);
    if (joint == Op::Times && (a.isConstant() || b.isConstant()) && reach(a) * reach(b) < safe)
        return a.isConstant() ? plusMultiple({}, a.constant, b) : plusMultiple({}, b.constant, a);
    return std::nullopt;
}

SymbolicValue ValueAlgebra::arithmetic(const ValueCase& a, Op joint, const ValueCase& b)
{
    const Term shape = shapeOf(Op::Sum, joint);
    if (a.list || b.list)
        return rearranged(shape, {everywhere(a), everywhere(b)});
    if (!a.isNumeric() || !b.isNumeric())
        return constant(failedValue);
    if (joint == Op::Times && !a.number.isConstant() && !b.number.isConstant()) {
        const bool splitsFirst = std::ranges::none_of(a.number.terms, [this](const auto& term) {
            return m_model.variableOf(term.first / 2).isEndless();
        });
        return arithmetic({settled(everywhere(splitsFirst ? a : b), false)}, joint,
                          everywhere(splitsFirst ? b : a));
    }
    const Scalar modulus = b.number.constant;
    if (joint == Op::Modulo && !a.number.isConstant() && b.number.isConstant() && modulus > 0 &&
        modulus <= 128 && linear(a.number, Op::Minus, b.number)) {
        CaseList result(*this);
        for (LinearForm remainder; remainder.constant < modulus; ++remainder.constant) {
            result.add(m_sets.solutions(plusMultiple(a.number, -1, remainder),
                                        {Constraint::Multiple, modulus}),
                       ValueCase{.number = remainder});
        }
        return result.take();
    }
    return caseByCase(shape, {everywhere(a), everywhere(b)});
}

SymbolicValue ValueAlgebra::arithmetic(const Value& a, Op joint, const Value& b)
{
    CaseList result(*this, a.fails | b.fails);
    forEachPair(a, b, [&](const ValueCase& left, const ValueCase& right) {
        const Set where = left.where & right.where;
        if (where.isEmpty())
            return;
        if (auto form = left.isNumeric() && right.isNumeric()
                            ? linear(left.number, joint, right.number)
                            : std::nullopt)
            result.add(where, ValueCase{.number = std::move(*form)});
        else
            result.add(where, arithmetic(left, joint, right));
    });
    return result.take();
}

Set ValueAlgebra::equal(const ValueCase& a, const ValueCase& b)
{
    if (a.list && b.list) {
        if (a.list->hasGaps || b.list->hasGaps)
            return equal(Value{settled(everywhere(a), false)},
                         Value{settled(everywhere(b), false)});
        Set same = Set::everythingIf(a.list->items.size() == b.list->items.size());
        for (std::size_t i = a.list->items.size(); i-- > 0 && !same.isEmpty();)
            same &= equal(a.list->items[i].value, b.list->items[i].value);
        return same;
    }
    if (a.list || b.list || a.isNumeric() != b.isNumeric())
        return {};
    if (a.number.terms == b.number.terms)
        return Set::everythingIf(a.number.constant == b.number.constant);
    if (const auto difference = linear(a.number, Op::Minus, b.number))
        return m_sets.solutions(*difference, {});
    return equal(Value{settled(everywhere(a), false)}, Value{settled(everywhere(b), false)});
}

Set ValueAlgebra::equal(const Value& a, const Value& b)
{
    Set same;
    forEachPair(a, b, [&](const ValueCase& left, const ValueCase& right) {
        if (const Set match = equal(left, right); !match.isEmpty())
            same |= match & left.where & right.where;
    });
    return same;
}

SymbolicTruth ValueAlgebra::order(const ValueCase& a, Op joint, const ValueCase& b)
{
    const bool isAscending = joint == Op::Less || joint == Op::AtMost;
    auto excess = a.isNumeric() && b.isNumeric() ? linear((isAscending ? a : b).number, Op::Minus,
                                                          (isAscending ? b : a).number)
                                                 : std::nullopt;
    if (!excess)
        return truthOf(caseByCase(shapeOf(Op::Comparison, joint), {everywhere(a), everywhere(b)}));
    excess->constant += joint == Op::Less || joint == Op::Greater ? 1 : 0;
    return {excess->isConstant() ? Set::everythingIf(excess->constant <= 0)
                                 : m_sets.solutions(*excess, {Constraint::AtMostZero})};
}

SymbolicTruth ValueAlgebra::comparison(const Value& a, Op joint, const Value& b)
{
    SymbolicTruth truth{{}, a.fails | b.fails};
    if (joint == Op::Equal || joint == Op::Unequal) {
        truth.holds = equal(a, b);
    } else if (joint == Op::In || joint == Op::NotIn) {
        const std::vector<SymbolicItem> items = itemsIn(b);
        for (const auto& item : std::views::reverse(items)) {
            truth.holds |= item.isPresent & equal(a, item.value);
            truth.fails |= item.isPresent & item.value.fails;
        }
    } else {
        forEachPair(a, b, [&](const ValueCase& left, const ValueCase& right) {
            const SymbolicTruth each = order(left, joint, right);
            truth.holds |= each.holds & left.where & right.where;
            truth.fails |= each.fails & left.where & right.where;
        });
    }
    if (joint == Op::Unequal || joint == Op::NotIn)
        truth.holds = ~truth.holds;
    return truth;
}

SymbolicValue ValueAlgebra::primed(const Value& value, SymbolicSets::Selection hidden,
                                   const std::vector<bool>& isHidden)
{
    Value twin = value;
    for (ValueCase& each : twin.cases) {
        each.where = m_sets.primed(each.where, hidden);
        for (auto& [unknown, coefficient] : each.number.terms)
            unknown += isHidden[unknown / 2] ? 1 : 0;
        if (!each.list)
            continue;
        SymbolicList list = *each.list;
        for (SymbolicItem& item : list.items)
            item = {primed(item.value, hidden, isHidden), m_sets.primed(item.isPresent, hidden)};
        each.list = std::make_shared<const SymbolicList>(std::move(list));
    }
    return twin;
}

std::vector<SymbolicItem> ValueAlgebra::itemsIn(const Value& value)
{
    Set fails = value.fails;
    std::vector<SymbolicItem> items;
    for (const ValueCase& each : value.cases) {
        if (!each.list) {
            fails |= each.where;
            continue;
        }
        for (const SymbolicItem& item : each.list->items)
            items.push_back({item.value, item.isPresent & each.where});
    }
    if (!fails.isEmpty())
        items.insert(items.begin(), {constant(failedValue), fails});
    return items;
}

std::vector<ValueCase> ValueAlgebra::settledNumber(const ValueCase& whole)
{
    std::vector<ValueCase> cases{{whole.where, {{}, whole.number.constant}}};
    // The last variable first, since a diagram grows most cheaply at its root.
    for (const auto& term : std::views::reverse(whole.number.terms)) {
        const Variable& split = m_model.variableOf(term.first / 2);
        requireFew(split.isEndless() ? maxCases + 1 : split.count);
        requireFew(split.count * cases.size() / 64);
        CaseList finer(*this);
        for (Scalar index = 0; std::cmp_less(index, split.count); ++index) {
            const Set where = m_sets.solutions({{{term.first, 1}}, -index}, {});
            for (const ValueCase& each : cases)
                finer.add(where & each.where,
                          ValueCase{.number = {{}, each.number.constant + term.second * index}});
        }
        cases = finer.take().cases;
    }
    return cases;
}

std::vector<ValueCase> ValueAlgebra::settled(const ValueCase& whole, bool isDeep)
{
    if (!whole.list)
        return settledNumber(whole);
    if (!isDeep && !whole.list->hasGaps)
        return {whole};
    std::vector<std::pair<Set, std::vector<SymbolicItem>>> ways{{whole.where, {}}};
    for (const SymbolicItem& item : whole.list->items) {
        const std::vector<ValueCase> values =
            isDeep ? settled(item.value, true) : std::vector<ValueCase>{{Set::everything()}};
        for (auto& [where, items] : std::exchange(ways, {})) {
            m_sets.tick(values.size() * (items.size() + 1));
            for (const ValueCase& value : values) {
                if (const Set both = where & item.isPresent & value.where; !both.isEmpty())
                    ways.emplace_back(both, items)
                        .second.push_back({isDeep ? everywhere(value) : item.value});
            }
            if (const Set absent = where - item.isPresent; !absent.isEmpty())
                ways.emplace_back(absent, std::move(items));
            requireFew(ways.size());
        }
    }
    std::vector<ValueCase> cases;
    cases.reserve(ways.size());
    for (auto& [where, items] : ways)
        cases.push_back({where, {}, listOf(std::move(items)).cases.front().list});
    return cases;
}

std::vector<ValueCase> ValueAlgebra::settled(const Value& value, bool isDeep)
{
    CaseList result(*this);
    for (const ValueCase& whole : value.cases) {
        for (const ValueCase& part : settled(whole, isDeep))
            result.add(part.where, part);
    }
    return result.take().cases;
}

/// Calls `visit(where, cases)` for each way to choose a settled case of every operand.
template <class Visit>
void ValueAlgebra::forEachWay(const std::vector<Value>& operands, bool isDeep, const Visit& visit)
{
    std::vector<std::vector<ValueCase>> choices;
    std::size_t ways = 1;
    for (const Value& operand : operands) {
        ways *= choices.emplace_back(settled(operand, isDeep)).size();
        requireFew(ways / 64);
    }
    std::vector<const ValueCase*> chosen(operands.size());
    const auto choose = [&](const auto& self, std::size_t index, const Set& where) -> void {
        m_sets.tick(8);
        if (index == operands.size()) {
            m_evaluator.reset();
            visit(where, chosen);
            return;
        }
        for (const ValueCase& each : choices[index]) {
            chosen[index] = &each;
            if (const Set narrower = where & each.where; !narrower.isEmpty())
                self(self, index + 1, narrower);
        }
    };
    choose(choose, 0, Set::everything());
}

Scalar ValueAlgebra::concrete(const ValueCase& value)
{
    if (!value.list)
        return value.number.constant;
    std::vector<Scalar> items;
    for (const SymbolicItem& item : value.list->items)
        items.push_back(concrete(item.value.cases.front()));
    return addList(m_evaluator.lists, items);
}

SymbolicValue ValueAlgebra::caseByCase(const Term& shape, const std::vector<Value>& operands)
{
    CaseList result(*this);
    Term term = shape;
    forEachWay(operands, true, [&](const Set& where, std::span<const ValueCase* const> chosen) {
        for (std::size_t i = 0; i < chosen.size(); ++i)
            term.operands[i].value = concrete(*chosen[i]);
        const Scalar value = m_evaluator.value(term);
        result.add(where, constant(value, m_evaluator.lists));
    });
    for (const Value& operand : operands)
        result.add(operand.fails, constant(failedValue));
    return result.take();
}

/// The operation is applied to lists of tickets, and each ticket that comes out is then exchanged
/// for its item. A new item, as in `replace`, must be passed as a list of one.
SymbolicValue ValueAlgebra::rearranged(const Term& shape, const std::vector<Value>& operands)
{
    CaseList result(*this);
    Term term = shape;
    forEachWay(operands, false, [&](const Set& where, std::span<const ValueCase* const> chosen) {
        std::vector<const Value*> items;
        for (std::size_t i = 0; i < chosen.size(); ++i) {
            term.operands[i].value = chosen[i]->number.constant;
            if (!chosen[i]->list)
                continue;
            std::vector<Scalar> tickets;
            for (const SymbolicItem& item : chosen[i]->list->items) {
                tickets.push_back(std::ssize(items));
                items.push_back(&item.value);
            }
            term.operands[i].value = shape.op == Op::Replace && i == 2
                                         ? tickets.front()
                                         : addList(m_evaluator.lists, tickets);
        }
        const auto exchanged = [&](const auto& self, Scalar ticket) -> Value {
            if (!isList(ticket))
                return ticket == failedValue ? constant(ticket) : *items[ticket];
            std::vector<SymbolicItem> list;
            for (const Scalar each : itemsOf(m_evaluator.lists, ticket))
                list.push_back({self(self, each)});
            m_sets.tick(list.size());
            return listOf(std::move(list));
        };
        result.add(where, exchanged(exchanged, m_evaluator.value(term)));
    });
    for (const Value& operand : operands)
        result.add(operand.fails, constant(failedValue));
    return result.take();
}

} // namespace rs::knowledge::written
