// Finds the shortest chain of doubts that shows why something is not known, or not common
// knowledge.
#pragma once

#include "core/puzzles/knowledge/written/worlds.h"

namespace rs::knowledge::written {

/// In the world before this one, `people` can't rule out `world`.
struct Doubt {
    std::vector<int> people;
    World world = 0;
};

struct DoubtChain {
    /// The first has no people, and is where the chain begins.
    std::vector<Doubt> links;
    /// What fails in the last world, or the `knows` term whose answer differs there.
    const Term* broken = nullptr;
};

/// The chain that breaks a claim or, if that is a negation, what it negates. It begins at `start`,
/// or else at some world that needs a chain. It has no links if there is no such chain.
[[nodiscard]] DoubtChain shortestDoubts(Worlds& worlds, const Expression& claim,
                                        Evaluation& evaluation, int stage,
                                        std::optional<World> start);

} // namespace rs::knowledge::written
