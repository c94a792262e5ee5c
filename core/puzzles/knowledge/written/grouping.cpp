#include "core/puzzles/knowledge/written/grouping.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace rs::knowledge::written {

std::vector<std::uint64_t>
groupEnds(const std::function<std::uint64_t(std::uint64_t)>& struckBefore)
{
    constexpr std::uint64_t mostGroups = 6;
    std::array<std::uint64_t, bucketCount> candidates{};
    std::iota(candidates.begin(), candidates.end(), 1);

    const std::uint64_t total = struckBefore(bucketCount);
    std::vector<std::uint64_t> ends;
    for (std::uint64_t passed = 0; passed < total; passed = struckBefore(ends.back())) {
        const std::uint64_t share = ((ends.size() + 1) * total + mostGroups - 1) / mostGroups;
        ends.push_back(
            *std::ranges::lower_bound(candidates, std::max(share, passed + 1), {}, struckBefore));
    }
    return ends;
}

} // namespace rs::knowledge::written
