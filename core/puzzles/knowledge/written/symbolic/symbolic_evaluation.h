// Answers the questions of an `Evaluation` symbolically, one local test at a time.
#pragma once

#include "core/puzzles/knowledge/written/symbolic/symbolic_evaluator.h"
#include "core/puzzles/knowledge/written/world_evaluator.h"
#include "core/puzzles/knowledge/written/worlds.h"

namespace rs::knowledge::written {

[[nodiscard]] Values valuesAt(const Model& model, const Point& point);

/// One expression, at any stage. What it has worked out at one stage saves work at the next.
class SymbolicExpression {
public:
    SymbolicExpression(SymbolicFrame& frame, const Expression& expression, Scalar personIndex = 0);

    /// These throw an `Error` if evaluation fails in `within`, or at the point.
    [[nodiscard]] Set whereTrue(const Term& term, int stage, const Set& within);
    [[nodiscard]] Set whereSame(const Term& term, int stage, const Point& point, const Set& within);
    [[nodiscard]] bool holds(const Term& term, int stage, const Point& point);
    [[nodiscard]] Values valuesIn(const Term& term, int stage, const Point& point);

    /// The whole expression as something that people are given. `check` throws an `Error` if it
    /// fails in any world of the stage.
    [[nodiscard]] Observation observation(int stage);
    void check(const Observation& observed, int stage);

private:
    /// Evaluates a term in one world, as a truth value if `asTruth`.
    Scalar evaluateAt(const Term& term, int stage, const Point& point, bool asTruth);
    void fillSlots(const Term& term, int stage, const Point& point);
    void throwIfFailing(const Term& term, int stage, const Set& fails, bool asTruth);
    void addTests(const Term& term, bool wanted, int stage, std::vector<LocalTest>& tests);
    /// Nothing if a test fails somewhere, since it then matters in which order they are made.
    [[nodiscard]] std::optional<Set> passing(const Term& term, int stage, const Set& within,
                                             std::span<const LocalTest> tests, Values wanted);

    SymbolicFrame& m_frame;
    const Expression& m_expression;
    Scalar m_personIndex;
    SymbolicEvaluator m_symbolic;
    WorldEvaluator m_concrete;
    /// The memo of the whole expression, and what its tests depend on.
    LocalMemo m_memo;
    Values m_memoKey;
};

} // namespace rs::knowledge::written
