// Draws the chain of doubts that breaks the claim in Ask, as a row of worlds joined by arrows.
#pragma once

#include "ui/scenes/knowledge/written/worlds_layout.h"

namespace rs::ui {

void drawChain(Canvas& canvas, const SceneFrame& frame, const WorldsLayout& layout);
/// A part's index is the link that a click on it narrates.
void addChainParts(const WorldsLayout& layout, std::vector<ScenePart>& parts);

} // namespace rs::ui
