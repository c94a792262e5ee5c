// Draws the reasoning below the hat scene: the line-ups still possible, and who knows which hat.
#pragma once

#include "core/puzzles/knowledge/hats/hats.h"
#include "ui/scenes/common/scene.h"

namespace rs::ui {

/// The person through whose eyes the picture is shown, if any.
[[nodiscard]] std::optional<int> eyesOf(const hats::HatsPicture& picture);

/// The index of each card that has room, with its place. Empty if a ladder is shown instead.
using LineUpPlaces = std::vector<std::pair<std::size_t, QRectF>>;
[[nodiscard]] LineUpPlaces placeLineUps(const hats::HatsPicture& picture, const QRectF& rect);

/// Highlights the line-ups that the innermost thought allows, or else that fit what `viewer` sees.
void drawLineUps(Canvas& canvas, const SceneFrame& frame, const QRectF& rect,
                 std::optional<int> viewer);

void drawKnowledgeTable(Canvas& canvas, const hats::HatsPicture& picture, const QRectF& rect,
                        std::optional<int> viewer);

} // namespace rs::ui
