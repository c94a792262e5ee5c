// Nim by hand: a move is a counter to take with those to its right or, of a large heap, a button.
#pragma once

#include "ui/scenes/nim/heap_layout.h"
#include "ui/scenes/scene.h"

namespace rs::ui {

[[nodiscard]] std::vector<Part> heapOptionParts(const HeapLayout& layout,
                                                const NimPicture& picture);
void drawHeapOptions(Canvas& canvas, const HeapLayout& layout, const Frame& frame);

/// The move that is pointed at, or else hinted at.
[[nodiscard]] std::optional<nim::Take> takeInView(const Frame& frame);

} // namespace rs::ui
