// The queens puzzle, as the catalogue lists it.
#pragma once

#include "core/engine/puzzle.h"

namespace rs::queens {

[[nodiscard]] Puzzle puzzle();

} // namespace rs::queens
