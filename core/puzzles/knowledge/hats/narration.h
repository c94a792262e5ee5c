// Says what happens at each step of a hat game, and how it ends.
#pragma once

#include "core/puzzles/knowledge/hats/game.h"

namespace rs::hats {

[[nodiscard]] Text narrate(HatGame& game, Step step);

/// The rounds up to the last in which anybody spoke. The game must be over, as for `answerOf`.
[[nodiscard]] std::vector<People> listedRounds(const HatGame& game);
[[nodiscard]] Answer answerOf(const HatGame& game, const People& spoken);

} // namespace rs::hats
