// What a scene shows of the plain search, besides the position.
#pragma once

#include "core/games/game.h"

namespace rs::games {

inline constexpr std::size_t mostCallsShown = 7;

/// One position on the way from the start to the current one. Its moves count from 1.
struct Call {
    std::size_t depth = 0;
    std::size_t moves = 0;
    /// The move that is being tried, or was last.
    std::size_t tried = 0;
    std::vector<std::size_t> winners;
};

struct Trail {
    /// The deepest ones, outermost first. None after the verdict.
    std::vector<Call> calls;
    /// The step at which the current position was solved before.
    std::optional<Step> recalled;
};

template <class Game>
struct SearchPicture : GamePicture<Game> {
    Trail trail;
};

} // namespace rs::games
