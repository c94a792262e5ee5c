// Thoughts within thoughts: what one person thinks that a second thinks, and so on.
#pragma once

#include "core/puzzles/knowledge/big_count.h"

namespace rs::knowledge {

/// Only this many of the innermost thoughts are drawn, and so have their contents worked out.
inline constexpr std::size_t thoughtsShown = 3;

/// The worlds that `person` allows, from any world that the thought around this one allows.
struct Thought {
    int person = 0;
    BigCount worlds;
    /// For each variable or hat, its value if all those worlds agree on it.
    std::vector<std::optional<std::int64_t>> values;
    /// In a crowd: the fewest and the most who are marked, in those worlds.
    std::optional<std::pair<int, int>> marked;
};

/// In a crowd, element k says whether it is still possible that exactly k people are marked.
using Ladder = std::vector<bool>;

/// The lowest and the highest rung that are left, if any is.
[[nodiscard]] inline std::optional<std::pair<int, int>> endsOf(const Ladder& ladder)
{
    const auto lowest = std::find(ladder.begin(), ladder.end(), true);
    if (lowest == ladder.end())
        return std::nullopt;
    return std::pair(
        static_cast<int>(lowest - ladder.begin()),
        static_cast<int>(ladder.rend() - std::find(ladder.rbegin(), ladder.rend(), true)) - 1);
}

} // namespace rs::knowledge
