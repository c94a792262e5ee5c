// Evaluates an expression in one world, given that world's values.
#pragma once

#include "core/expression/evaluator.h"
#include "core/puzzles/knowledge/written/model.h"

namespace rs::knowledge::written {

/// The caller fills in the slots of any terms about knowledge.
class WorldEvaluator : public Evaluator {
public:
    WorldEvaluator(const Model& model, const Expression& expression, Scalar personIndex = 0);

    /// `valueAt(cell)` is asked only about the variables in `wanted`.
    template <class ValueAt>
    void load(std::span<const int> wanted, const ValueAt& valueAt)
    {
        reset();
        for (const int slot : wanted) {
            const Variable& variable = m_model.variables[slot];
            if (!variable.length) {
                slots[slot] = valueAt(variable.firstCell);
                continue;
            }
            slots[slot] = listAt(lists.size(), *variable.length);
            for (std::size_t i = 0; i < *variable.length; ++i)
                lists.push_back(valueAt(variable.firstCell + i));
        }
    }
    void load(const Values& values);

    /// These throw an `Error` on failure.
    [[nodiscard]] bool holds(const Term& term) { return checked(truth(term)) == 1; }
    /// The term's value or, if that is a list, all the numbers and texts in it.
    [[nodiscard]] Values flattened(const Term& term);

    /// Appends a value's numbers and texts. With `keepsShape`, each list's length goes first.
    void flatten(Scalar value, Values& into, bool keepsShape = false) const;
    [[nodiscard]] Error error() const { return failure(m_expression, m_model.names); }

private:
    [[nodiscard]] Scalar checked(Scalar result) const;

    const Model& m_model;
    const Expression& m_expression;
};

/// The cells that an expression consists of, if it only picks cells out and lists them.
[[nodiscard]] std::optional<std::vector<int>>
cellsShownBy(const Model& model, const Expression& expression, Scalar personIndex = 0);

/// The value of an expression of the parameters, which must be a number from `least` to `most`.
/// With a range, only those bytes of the source are the expression.
[[nodiscard]] Scalar constantIn(const LocatedText& source, const Declarations& declared,
                                Scalar least, Scalar most, std::size_t begin = 0,
                                std::size_t end = std::string::npos);

} // namespace rs::knowledge::written
