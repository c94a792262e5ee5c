// Written crossings, as the catalogue lists them.
#pragma once

#include "core/engine/puzzle.h"

namespace rs::ferry {

[[nodiscard]] Puzzle puzzle();

[[nodiscard]] std::unique_ptr<Stepper> startBreadthFirst(const Settings& settings,
                                                         const std::stop_token& stop);
[[nodiscard]] std::unique_ptr<Stepper> startDepthFirst(const Settings& settings,
                                                       const std::stop_token& stop);
[[nodiscard]] std::unique_ptr<Stepper> startAStar(const Settings& settings,
                                                  const std::stop_token& stop);

[[nodiscard]] Playing playing();
[[nodiscard]] Quiz quiz();

} // namespace rs::ferry
