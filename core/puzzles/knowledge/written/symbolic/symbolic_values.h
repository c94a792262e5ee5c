// An expression's value in all worlds at once: a few cases, each of which is a set of worlds with
// a linear form or a list. Whatever can't be kept linear is split into cases until it is constant,
// and then left to the ordinary `Evaluator`, so that both agree on every operation.
#pragma once

#include "core/expression/evaluator.h"
#include "core/puzzles/knowledge/sets/symbolic_sets.h"
#include "core/puzzles/knowledge/written/model.h"

namespace rs::knowledge::written {

inline constexpr std::size_t maxCases = 65'536;

struct SymbolicList;

struct ValueCase {
    Set where;
    /// A text is a constant too.
    LinearForm number;
    /// Null unless the value is a list.
    std::shared_ptr<const SymbolicList> list;

    [[nodiscard]] bool isNumeric() const
    {
        return !list && (!number.isConstant() || isNumber(number.constant));
    }
};

struct SymbolicValue {
    /// They don't overlap, and they cover every world in which evaluation doesn't fail.
    std::vector<ValueCase> cases;
    Set fails;
};

struct SymbolicItem {
    SymbolicValue value;
    /// A comprehension's `if` can leave an item out in some worlds.
    Set isPresent = Set::everything();
};

struct SymbolicList {
    std::vector<SymbolicItem> items;
    bool hasGaps = false;
};

/// `holds` means nothing in the worlds where evaluation `fails`.
struct SymbolicTruth {
    Set holds;
    Set fails;
};

/// The operations on symbolic values. Each throws an `Error` if it takes too many cases.
class ValueAlgebra {
public:
    using Value = SymbolicValue;

    ValueAlgebra(const Model& model, SymbolicSets& sets);

    [[nodiscard]] static Value constant(Scalar value, const ListStore& lists = {});
    [[nodiscard]] static Value listOf(std::vector<SymbolicItem> items);
    [[nodiscard]] static Value valueOf(const SymbolicTruth& truth);
    [[nodiscard]] const Value& variable(int slot);
    [[nodiscard]] SymbolicTruth truthOf(const Value& value);
    [[nodiscard]] Value choice(const Set& condition, const Value& yes, const Value& no);

    [[nodiscard]] Value arithmetic(const Value& a, Op joint, const Value& b);
    [[nodiscard]] SymbolicTruth comparison(const Value& a, Op joint, const Value& b);
    /// Ignores failures.
    [[nodiscard]] Set equal(const Value& a, const Value& b);
    /// The same value in terms of the twins of the `hidden` cells.
    [[nodiscard]] Value primed(const Value& value, SymbolicSets::Selection hidden,
                               const std::vector<bool>& isHidden);

    /// The items of a value that should be a list. Where it isn't, the first item fails.
    [[nodiscard]] static std::vector<SymbolicItem> itemsIn(const Value& value);
    /// Any operation of the language, on operands that are made constant in every possible way.
    /// `shape` gives the operation, its joints and which operands are left out.
    [[nodiscard]] Value caseByCase(const Term& shape, const std::vector<Value>& operands);
    /// The same for an operation that only moves a list's items, which can then stay symbolic.
    [[nodiscard]] Value rearranged(const Term& shape, const std::vector<Value>& operands);

private:
    class CaseList;

    [[nodiscard]] std::optional<LinearForm> linear(const LinearForm& a, Op joint,
                                                   const LinearForm& b) const;
    [[nodiscard]] Value arithmetic(const ValueCase& a, Op joint, const ValueCase& b);
    [[nodiscard]] Set equal(const ValueCase& a, const ValueCase& b);
    [[nodiscard]] SymbolicTruth order(const ValueCase& a, Op joint, const ValueCase& b);
    template <class Visit>
    void forEachPair(const Value& a, const Value& b, const Visit& visit);

    /// Splits a case so that its number is constant, or its list has no gaps. If `isDeep`, the
    /// items become constant too.
    [[nodiscard]] std::vector<ValueCase> settled(const ValueCase& whole, bool isDeep);
    [[nodiscard]] std::vector<ValueCase> settled(const Value& value, bool isDeep);
    [[nodiscard]] std::vector<ValueCase> settledNumber(const ValueCase& whole);
    template <class Visit>
    void forEachWay(const std::vector<Value>& operands, bool isDeep, const Visit& visit);
    [[nodiscard]] Scalar concrete(const ValueCase& value);
    void requireFew(std::size_t cases) const;

    const Model& m_model;
    SymbolicSets& m_sets;
    Evaluator m_evaluator;
    std::map<int, Value> m_variables;
};

} // namespace rs::knowledge::written
