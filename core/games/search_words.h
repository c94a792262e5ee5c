// The plain search as a user meets it: name, pseudocode and narration.
#pragma once

#include "core/games/game.h"

namespace rs::games {

enum class Remembering : std::uint8_t { Nothing, Positions };

inline constexpr EventSet searchEvents =
    eventSet({Open, Try, Stuck, Recall, Undo, Win, Lose, Refuted, Found});

/// Everything but `Algorithm::start`.
[[nodiscard]] Algorithm describeSearch(Remembering remembering);

/// `detail` is the game's words for the move or for the lack of one, or the step that is recalled.
[[nodiscard]] Text searchSentence(Act act, Player mover, Outcome outcome, const Text& detail);

} // namespace rs::games
