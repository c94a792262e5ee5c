// Evaluates an expression in all the worlds of a stage at once.
#pragma once

#include "core/puzzles/knowledge/written/symbolic/symbolic_frame.h"

namespace rs::knowledge::written {

class SymbolicEvaluator {
public:
    using Value = SymbolicValue;

    /// The worlds that terms about knowledge consider: those of a stage or, within a `LocalTest`,
    /// a part of them. A result holds only for those worlds.
    struct Context {
        int stage = 0;
        Set worlds;
    };

    SymbolicEvaluator(SymbolicFrame& frame, const Expression& expression, Scalar personIndex = 0);

    /// The term must not lie within a comprehension, or a definition with arguments.
    [[nodiscard]] Value valueOf(const Term& term, const Context& context);
    [[nodiscard]] SymbolicTruth truthOf(const Term& term, const Context& context);
    /// The `LocalTest::firstRank` of a term.
    [[nodiscard]] int firstRankOf(const Term& term, int stage);

private:
    [[nodiscard]] Value value(const Term& term, const Context& context);
    [[nodiscard]] SymbolicTruth truth(const Term& term, const Context& context);
    [[nodiscard]] SymbolicTruth comparison(const Term& term, const Context& context);
    [[nodiscard]] SymbolicTruth connective(const Term& term, const Context& context);
    [[nodiscard]] SymbolicTruth knowledge(const Term& term, const Context& context);
    [[nodiscard]] SymbolicTruth knowsValues(const Term& term, const Context& context);
    [[nodiscard]] Value call(const Term& term, const Context& context);

    [[nodiscard]] Value listFunction(const Term& term, const Context& context);
    [[nodiscard]] Value total(const Term& term, const Context& context);
    [[nodiscard]] Value extreme(const Term& term, const Context& context);
    [[nodiscard]] SymbolicTruth quantifier(const Term& term, const Context& context);
    [[nodiscard]] SymbolicTruth distinct(const Term& term, const Context& context);
    /// A comprehension's items fail one by one, so that `any` and `all` can stop before a failure.
    [[nodiscard]] std::vector<SymbolicItem> items(const Term& term, const Context& context);
    void comprehend(std::span<const Term> rest, const Set& guard, const Context& context,
                    std::vector<SymbolicItem>& into);
    void addUnrolled(std::span<const Term> terms, const Set& guard, const Context& context,
                     std::vector<SymbolicItem>& into);
    /// Returns where the item doesn't fit the pattern.
    Set bind(const Term& pattern, const Value& item);
    [[nodiscard]] Value itemAt(const Value& list, const Value& index);
    void countWork(std::size_t amount);

    SymbolicFrame& m_frame;
    ValueAlgebra& m_algebra;
    const Expression& m_expression;
    Scalar m_personIndex;
    std::vector<Value> m_locals;
    /// The results that are the same at every stage.
    std::map<int, Value> m_definitions;
    std::unordered_map<const Term*, Value> m_values;
    std::unordered_map<const Term*, SymbolicTruth> m_truths;
    std::map<std::pair<const Term*, const SymbolicView*>, Set> m_disagreements;
    std::int64_t m_work = 0;
};

} // namespace rs::knowledge::written
