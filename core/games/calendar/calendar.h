// The calendar game, as the catalogue lists it, and its methods.
#pragma once

#include "core/games/calendar/rules.h"

namespace rs::calendar {

[[nodiscard]] Puzzle puzzle();

[[nodiscard]] Playing playing();
[[nodiscard]] Quiz quiz();

[[nodiscard]] Algorithm retrogradeMethod();
[[nodiscard]] Algorithm parityMethod();

/// Whether the shortcut says that the player to move wins.
[[nodiscard]] bool winsByParity(Date date);

/// The latest date on which the shortcut is wrong for this target, if it ever is.
[[nodiscard]] std::optional<Date> parityFailure(Date target);

} // namespace rs::calendar
