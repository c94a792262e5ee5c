// Phrases about a model's worlds, people and claims, which the narration and the scene share.
#pragma once

#include "core/knowledge/written/model.h"

namespace rs::dialogue {

[[nodiscard]] Text worldCount(std::uint64_t count);

/// "(4, 13)", from a value for each variable.
[[nodiscard]] Text worldName(const Model& model, std::span<const Scalar> values);
/// "x = 4 and y = 13", from the values of the variables that are asked for.
[[nodiscard]] Text answerName(const Model& model, std::span<const Scalar> values);

/// What somebody is given: "the sum", "b and c" or "nothing"; and with the values that it has.
[[nodiscard]] Text sightName(const Model& model, int person);
[[nodiscard]] Text sightIn(const Model& model, int person, std::span<const Scalar> values);
/// The values themselves.
[[nodiscard]] std::vector<Scalar> sightValues(const Model& model, int person,
                                              std::span<const Scalar> values);

/// "x and y", for a term that says what somebody knows.
[[nodiscard]] Text questionIn(const Expression& claim, const Term& knows);
/// A clause that says that a term is true, or false: "Pat doesn’t know x and y".
[[nodiscard]] Text paraphrase(const Model& model, const Expression& claim, const Term& term,
                              bool holds, std::optional<int> speaker = {});

/// A warning about what is allowed, but most likely a slip; or nothing. `lexicon` is the one that
/// `claim`, if there is one, was read with.
[[nodiscard]] Text doubtAbout(const Model& model, const Lexicon& lexicon, const Expression* claim);

[[nodiscard]] Text speakerName(const Model& model, const Statement& statement);
/// Its own text, or else its claim in words.
[[nodiscard]] Text utterance(const Model& model, const Statement& statement);

} // namespace rs::dialogue
