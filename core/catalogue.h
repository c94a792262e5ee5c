// Every puzzle that the program knows.
#pragma once

#include "core/engine/puzzle.h"

namespace rs {

/// In the order in which the window lists them. They last as long as the program.
[[nodiscard]] const std::vector<Puzzle>& catalogue();

/// Throws an `Error` that suggests the nearest id if there is no such puzzle.
[[nodiscard]] const Puzzle& findPuzzle(std::string_view id);

} // namespace rs
