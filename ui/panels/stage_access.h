// Shows a stage to screen readers: its state as sentences, and its parts as buttons.
#pragma once

namespace rs::ui {

/// For every stage from now on.
void installStageAccess();

} // namespace rs::ui
