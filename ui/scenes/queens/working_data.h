// Draws, beside the chessboard, the data that a queens method works with.
#pragma once

#include "ui/scenes/queens/board_layout.h"
#include "ui/scenes/scene.h"

namespace rs::ui {

void drawWorkingData(Canvas& canvas, const Frame& frame, const BoardLayout& layout);

} // namespace rs::ui
