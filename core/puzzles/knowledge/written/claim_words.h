// Says an expression's terms in words, with the author's labels.
#pragma once

#include "core/puzzles/knowledge/written/model.h"

namespace rs::knowledge::written {

/// Whether a term's value is always true or false.
[[nodiscard]] bool isYesOrNo(const Term& term);

class ClaimWords {
public:
    /// The `speaker` is called "I".
    ClaimWords(const Model& model, const Expression& expression, std::optional<int> speaker = {},
               Scalar personIndex = 0)
        : m_model(model), m_expression(expression), m_speaker(speaker), m_personIndex(personIndex)
    {
    }

    /// Says that a term is true, or that it is false: "Pat doesn’t know x and y".
    [[nodiscard]] Text clause(const Term& term, bool holds = true) const;
    /// "the month", "x + y", "whether a is red".
    [[nodiscard]] Text noun(const Term& term) const;
    /// What a `knows` term asks about: "x and y".
    [[nodiscard]] Text question(const Term& knows) const;
    /// Whether the term is called by a label, or has a part that is.
    [[nodiscard]] bool isLabelled(const Term& term) const;
    /// The label of a variable, or of a definition that is being used; or null.
    [[nodiscard]] const std::string* labelOf(const Term& term) const;

private:
    [[nodiscard]] Text arithmetic(const Term& term) const;
    [[nodiscard]] Text knowledge(const Term& term, bool holds) const;
    [[nodiscard]] Text ofGroup(const Term& term, bool holds) const;
    [[nodiscard]] Text junction(std::span<const Term> parts, bool isAll, bool holds) const;
    [[nodiscard]] Text quantified(const Term& term, bool holds) const;
    [[nodiscard]] Text comparison(const Term& term, bool holds) const;
    [[nodiscard]] Text link(const Term& left, const Term& right, bool holds) const;
    [[nodiscard]] Text asTruth(const Term& term, bool holds) const;
    [[nodiscard]] std::vector<Text> nouns(std::span<const Term> terms) const;

    const Model& m_model;
    const Expression& m_expression;
    std::optional<int> m_speaker;
    Scalar m_personIndex;
};

} // namespace rs::knowledge::written
