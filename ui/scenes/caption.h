// The words under a scene: the step's sentence and, at the end, the answer.
#pragma once

#include "core/engine/snapshot.h"
#include "ui/canvas/canvas.h"

namespace rs::ui {

/// A stage divided between the scene and its caption.
struct StageAreas {
    explicit StageAreas(const QRectF& stage);

    QRectF scene;
    QRectF caption;
};

void drawCaption(Canvas& canvas, const QRectF& rect, const Snapshot& snapshot);

/// Trouble, in the caption's place.
void drawWarning(Canvas& canvas, const QRectF& rect, const QString& message);

} // namespace rs::ui
