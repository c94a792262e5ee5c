// What Compare needs from a puzzle, and how much work a method takes as its input grows.
#pragma once

#include "core/engine/puzzle/job.h"

#include <span>

namespace rs {

/// How a puzzle's methods are measured against each other.
struct CompareAbility {
    /// What `Stepper::work` counts.
    Text workName;
    /// For measuring inputs of growing size: the name of the size, its range, and the settings for
    /// each size. A puzzle with no sizes leaves these out.
    Text sizeName;
    int smallest = 0;
    int largest = -1;
    std::function<EnteredSettings(int size)> settingsFor;
};

/// A method that takes this many steps at one size is not measured at that size or larger ones.
inline constexpr Step maxMeasuredSteps = 40'000'000;

/// The total work of `job` at the given size (see `CompareAbility`). None if the run is too long,
/// or the method doesn't apply.
[[nodiscard]] std::optional<std::uint64_t> workAtSize(const Job& job, int size,
                                                      const std::stop_token& stop);

/// Whether the job has an announcement that can be switched on and off. Compare then sets the run
/// with it beside the run without it, unless methods are chosen. That is written as one method
/// twice.
[[nodiscard]] bool hasSwitch(const Job& job);
[[nodiscard]] bool comparesSwitch(std::span<const Algorithm* const> methods);
[[nodiscard]] bool canCompare(const Job& job);

/// Those of `chosen` that can take the job's settings or, with none chosen, the job's own method.
/// Others are added to make two, if possible.
[[nodiscard]] std::vector<const Algorithm*> methodsToCompare(const Job& job,
                                                             std::vector<const Algorithm*> chosen);

/// What one of the lanes runs, and its heading.
[[nodiscard]] Job laneJob(const Job& job, std::span<const Algorithm* const> methods,
                          std::size_t lane);
[[nodiscard]] Text laneName(std::span<const Algorithm* const> methods, std::size_t lane);

} // namespace rs
