// What a finished conversation comes to, and how far that can be trusted.
#pragma once

#include "core/puzzles/knowledge/written/conversation.h"

namespace rs::knowledge::written {

struct Outcome {
    RemainingAnswers answers;
    /// The number of worlds at the start, and after each statement. Endless if it isn't known.
    std::vector<BigCount> remaining;
    /// The author's own sentence, if there is one and the remaining worlds agree on its values.
    std::optional<std::string> conclusion;
    Text caution;
    bool isExact = true;
};

[[nodiscard]] Outcome outcomeOf(Conversation& conversation);

} // namespace rs::knowledge::written
