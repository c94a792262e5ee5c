// The chessboard when the queens are placed by hand.
#pragma once

#include "ui/scenes/scene.h"

namespace rs::ui {

void drawHandBoard(Canvas& canvas, const Frame& frame);
[[nodiscard]] std::vector<Part> handBoardParts(const Frame& frame);

} // namespace rs::ui
