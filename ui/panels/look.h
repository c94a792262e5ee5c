// The theme in force, for the widgets that paint themselves and, by style sheet, for the others.
#pragma once

#include "ui/canvas/theme.h"

namespace rs::ui {

[[nodiscard]] const Theme& currentTheme();

/// Restyles the whole application. `theme` is one of `themes()`.
void applyTheme(const Theme& theme);

} // namespace rs::ui
