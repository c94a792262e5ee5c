// Written puzzles of knowledge, as the catalogue lists them.
#pragma once

#include "core/knowledge/striking.h"

namespace rs::dialogue {

[[nodiscard]] Puzzle puzzle();

/// The stepper of the one algorithm, and what Play and Predict ask of it at a statement.
[[nodiscard]] std::unique_ptr<Stepper> startHearing(const Settings& settings,
                                                    const std::stop_token& stop);
[[nodiscard]] std::vector<knowledge::Ruling> rulingsAhead(Stepper& stepper);

} // namespace rs::dialogue
