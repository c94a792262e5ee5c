// The drawings of which a written crossing's scene is made.
#pragma once

#include "core/crossing/written/picture.h"
#include "ui/scenes/scene.h"

namespace rs::ui {

enum FerryPart : std::uint8_t { TravellerPart = 1, TenMorePart, StatePart };

/// The banks, the cast and the boat; and by hand, whoever can be clicked.
void drawTravellers(Canvas& canvas, const Frame& frame, const QRectF& rect);
[[nodiscard]] std::vector<Part> travellerParts(const ferry::FerryPicture& picture,
                                               const QRectF& rect);

/// The graph of states or, of too many, a chart.
void drawStates(Canvas& canvas, const Frame& frame, const QRectF& rect);
[[nodiscard]] std::vector<Part> stateParts(const ferry::FerryPicture& picture, const QRectF& rect);

} // namespace rs::ui
