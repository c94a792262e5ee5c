// Faces that show mud or the colour of their eyes, and the layout of a crowd of them.
#pragma once

#include "ui/canvas/figures.h"

namespace rs::ui {

struct FaceLook {
    enum class Kind : std::uint8_t { Plain, Mud, Eyes };

    Kind kind = Kind::Plain;
    /// Whether it is muddy, or has blue eyes. Nothing if that is hidden.
    std::optional<bool> isMarked = false;
    /// A ring around it, unless this is `noFill`.
    QColor ring = noFill;
};

/// Marked faces differ in shape as well as in colour.
void drawFace(Canvas& canvas, const QRectF& rect, const FaceLook& look);
/// Where a face goes on a figure, in place of its own.
[[nodiscard]] QRectF faceOf(const PersonFigure& person);

/// A square for each person, in rows that fill `room`.
[[nodiscard]] std::vector<QRectF> placeCrowd(const QRectF& room, int people);

} // namespace rs::ui
