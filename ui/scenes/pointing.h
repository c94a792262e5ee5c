// Finds the part that a pointer or an arrow key means.
#pragma once

#include "ui/scenes/scene.h"

namespace rs::ui {

/// Of those under `point`, the one whose middle is nearest.
[[nodiscard]] std::optional<Part> partAt(const std::vector<Part>& parts, QPointF point);

[[nodiscard]] std::optional<Part> partNamed(const std::vector<Part>& parts,
                                            const std::optional<PartId>& id);

/// The nearest that lies in a direction, a unit vector, from `point`.
[[nodiscard]] std::optional<Part> partTowards(const std::vector<Part>& parts, QPointF point,
                                              QPointF direction);

} // namespace rs::ui
