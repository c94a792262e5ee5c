// The fonts that a self-contained package carries, so that it draws the same on every computer.
#pragma once

namespace rs::ui {

/// Call it once there is an application object. An installation with no such fonts uses the
/// system's.
void loadCarriedFonts();

} // namespace rs::ui
