// Draws the people of the hat puzzle: where they stand, what they see, and what they say.
#pragma once

#include "ui/scenes/common/scene.h"
#include "ui/scenes/knowledge/hats/hat_layout.h"

namespace rs::ui {

/// The person whose view is picked out: the one whose eyes the scene is seen through, or else the
/// one who is reasoning.
[[nodiscard]] std::optional<int> viewerOf(const hats::HatsPicture& picture);

/// A person's hat, unless it is hidden from the user, or from the thought that the scene shows.
[[nodiscard]] std::optional<hats::Colour> shownColour(const hats::HatsPicture& picture, int person);

void drawHatPeople(Canvas& canvas, const SceneFrame& frame, const HatLayout& layout);

} // namespace rs::ui
