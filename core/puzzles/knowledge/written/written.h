// The catalogue's entry for written knowledge puzzles.
#pragma once

#include "core/puzzles/knowledge/elimination_play.h"
#include "core/puzzles/knowledge/written/conversation.h"

namespace rs::knowledge::written {

[[nodiscard]] Puzzle puzzle();

/// Makes the stepper of the puzzle's only method.
[[nodiscard]] std::unique_ptr<Stepper>
startConversation(const Instance& instance, const std::stop_token& stop, Storage storage);
/// For Play and Predict: returns the current statement's verdicts, and advances to its `Tally`.
[[nodiscard]] std::vector<knowledge::SpotVerdict> verdictsAhead(Stepper& stepper);

} // namespace rs::knowledge::written
