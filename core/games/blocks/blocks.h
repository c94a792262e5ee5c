// The blocks game, as the catalogue lists it.
#pragma once

#include "core/engine/puzzle.h"
#include "core/games/memo.h"

namespace rs::blocks {

[[nodiscard]] Puzzle puzzle();

/// Each run starts with `memo()`, which may hold the shapes of earlier runs with the same block.
[[nodiscard]] Algorithm grundyMethod(std::function<games::Memo()> memo);

[[nodiscard]] Exercise exercise();

} // namespace rs::blocks
