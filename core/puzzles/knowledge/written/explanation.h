// Explains why a statement strikes out or keeps a world, by finding the worlds that decide it.
#pragma once

#include "core/puzzles/knowledge/written/conversation.h"

namespace rs::knowledge::written {

/// `evaluation` is of the statement's claim at the stage before it, to which `world` belongs.
[[nodiscard]] Explanation explain(Conversation& conversation, Evaluation& evaluation,
                                  const Statement& statement, int stage, World world);

} // namespace rs::knowledge::written
