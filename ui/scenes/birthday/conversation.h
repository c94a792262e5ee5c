// The two people above the date grid: what they say, and what they would think.
#pragma once

#include "core/knowledge/birthday.h"
#include "ui/scenes/scene.h"

namespace rs::ui {

/// With `supposed`, each also thinks of the dates he would allow if that were the birthday.
void drawConversation(Canvas& canvas, const Frame& frame, const birthday::Candidate* supposed);

} // namespace rs::ui
