// Works out the value of an expression's terms, given the values of its names.
#pragma once

#include "core/text/expression.h"

namespace rs {

/// A failure is a value, not an exception: a term about knowledge is worked out in every world,
/// and may fail in millions in which `and` or `or` will never come to it.
class Evaluator {
public:
    explicit Evaluator(const Expression& expression)
        : slots(expression.slotCount), m_expression(expression)
    {
    }

    /// Each gives `failedValue` if it fails. A truth is 0 or 1.
    [[nodiscard]] Value value(const Term& term)
    {
        if (term.op == Op::Name)
            return slots[term.slot];
        return term.op == Op::Constant ? term.value : compound(term);
    }
    [[nodiscard]] Value truth(const Term& term);

    /// The term at which it last failed, and what to say of that.
    [[nodiscard]] const Term& culprit() const { return *m_culprit; }
    [[nodiscard]] Error failure(std::span<const std::string> names, const Lexicon& lexicon) const;

    /// To be filled in before each evaluation.
    std::vector<Value> slots;

private:
    enum class Trouble : std::uint8_t {
        DividesByZero,
        Overflows,
        NotANumber,
        NotATruth,
        Elsewhere
    };

    Value compound(const Term& term);
    Value number(const Term& term);
    Value arithmetic(const Term& term);
    Value comparison(const Term& term);
    Value membership(Value item, const Term& list);
    Value extreme(const Term& term);
    Value firstThatIs(Value decisive, const Term& term);
    Value fail(const Term& term, Trouble trouble);

    const Expression& m_expression;
    const Term* m_culprit = nullptr;
    Trouble m_trouble = Trouble::Elsewhere;
};

} // namespace rs
