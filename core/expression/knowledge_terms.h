// Prepares an expression's terms about knowledge, each of which is worked out for all the worlds at
// once, and so can't depend on a loop's variable or a definition's argument.
#pragma once

#include "core/expression/expression.h"

namespace rs {

/// Writes out the comprehensions and definitions around such terms, works out whom each is about,
/// and gives each a slot. `lengths` has the length of each name that is a list of variables.
void expandKnowledge(Expression& expression, const Scope& scope, const Declarations& declared,
                     const std::map<int, std::size_t>& lengths);

/// The people, in ascending order, whom an expression of a scope that `namesPeople` stands for.
[[nodiscard]] std::vector<int> peopleIn(const Expression& expression, const Scope& scope,
                                        const Declarations& declared);

} // namespace rs
