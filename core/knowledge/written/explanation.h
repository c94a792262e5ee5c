// Says why a statement strikes a world out or lets it stay, by finding the worlds that decide it.
#pragma once

#include "core/knowledge/written/reasoner.h"

namespace rs::dialogue {

struct Explanation {
    Text reason;
    /// The other worlds that it names.
    std::vector<World> witnesses;
};

/// `weighing` is of the statement's claim, and `world` is at its stage.
[[nodiscard]] Explanation explain(Reasoner& reasoner, const Weighing& weighing,
                                  std::optional<int> speaker, World world);

} // namespace rs::dialogue
