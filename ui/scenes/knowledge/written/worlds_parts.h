// The functions that draw the parts of a written knowledge puzzle's scene.
#pragma once

#include "ui/scenes/knowledge/written/worlds_layout.h"

namespace rs::ui {

/// Draws the grid's axes and, unless the cards lie on the grid, its cells.
void drawWorldGrid(Canvas& canvas, const SceneFrame& frame, const WorldsLayout& layout);

/// Draws the cards, with the table's headings or the graph's links.
void drawCards(Canvas& canvas, const SceneFrame& frame, const WorldsLayout& layout);

/// The colour of a world in which the claim typed into Ask holds.
inline constexpr QColor litColour = paint::yellow;

} // namespace rs::ui
