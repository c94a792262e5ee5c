// Names for a written crossing's cast, loads and costs, which the narration and the scene share.
#pragma once

#include "core/crossing/written/rules.h"

namespace rs::ferry {

/// By the name, less any ending such as "2" or "_a".
[[nodiscard]] Figure figureFor(const std::string& name);
[[nodiscard]] std::vector<std::string> labelsFor(const std::vector<std::string>& names);

/// "the goat", "2 wolves" or "2 × knight".
[[nodiscard]] Text kindName(const Model& model, std::size_t kind, int count);
/// "the farmer and the goat", or "nobody".
[[nodiscard]] Text partyName(const Model& model, const Party& party);
/// "F G" or "2M C".
[[nodiscard]] std::string partyLabel(const Model& model, const Party& party);

/// "7 crossings" or "17 minutes".
[[nodiscard]] Text costName(const Model& model, std::int64_t cost);
/// "Over: the farmer and the goat"
[[nodiscard]] Text legName(const Model& model, Bank to, const Party& load);

/// A rule's own text, or else its condition.
[[nodiscard]] Text hazardText(const Hazard& hazard);
/// What is wrong with a load, and where.
[[nodiscard]] Text objectionText(const Model& model, const Party& load, Objection objection);

} // namespace rs::ferry
