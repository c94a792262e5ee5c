// Every scene. Each is made by its own file, and paired with its puzzle in scene_list.cpp.
#pragma once

#include "ui/scenes/scene.h"

namespace rs::ui {

[[nodiscard]] const Scene& chessboardScene();
[[nodiscard]] const Scene& riverbanksScene();
[[nodiscard]] const Scene& dateGridScene();
[[nodiscard]] const Scene& hatLineScene();
[[nodiscard]] const Scene& blockBoardScene();
[[nodiscard]] const Scene& heapsScene();
[[nodiscard]] const Scene& calendarScene();
[[nodiscard]] const Scene& worldsScene();
[[nodiscard]] const Scene& ferryScene();

} // namespace rs::ui
