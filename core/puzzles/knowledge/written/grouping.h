// How the worlds that a statement strikes out are divided into steps, if they could be listed.
// Saved step numbers depend on this, so it must not change, however the worlds are held.
//
// Each world has a key: the number of the speaker's view of it or, for a narrator, its own number.
// The keys are cut into buckets of equal width, and a group is a run of buckets. So worlds that
// look alike to the speaker go together.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

namespace rs::knowledge::written {

inline constexpr std::uint64_t bucketCount = 1024;
/// A view's number has a digit for each thing seen, as long as it stays within this bound.
inline constexpr std::uint64_t maxViewBound = std::uint64_t{1} << 31;

/// For keys that are all below `bound`.
[[nodiscard]] constexpr std::uint64_t bucketWidth(std::uint64_t bound)
{
    return bound / bucketCount + 1;
}

/// Makes up to six groups of roughly equal size, and returns the bucket after each.
/// `struckBefore(b)` counts the worlds to be struck out in the first b buckets.
[[nodiscard]] std::vector<std::uint64_t>
groupEnds(const std::function<std::uint64_t(std::uint64_t)>& struckBefore);

} // namespace rs::knowledge::written
