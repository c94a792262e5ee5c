// The three drawings of which the river scene is made.
#pragma once

#include "core/crossing/river_picture.h"
#include "ui/scenes/scene.h"

namespace rs::ui {

/// The banks, the animals and the boat.
void drawLandscape(Canvas& canvas, const Frame& frame, const QRectF& rect);

/// The search: a square for each number of sheep and wolves on the near bank.
void drawStateMap(Canvas& canvas, const Frame& frame, const QRectF& rect);

/// The greedy method's line of animals, with its cuts and pointers.
void drawAnimalLine(Canvas& canvas, const river::RiverPicture& picture, const QRectF& rect);

} // namespace rs::ui
