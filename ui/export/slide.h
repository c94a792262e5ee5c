// One step as a picture that stands by itself: title, scene and sentence.
#pragma once

#include "core/engine/job.h"
#include "ui/canvas/theme.h"

#include <QImage>

namespace rs::ui {

inline constexpr int leastSlideSide = 64;
inline constexpr int mostSlideSide = 8192;

[[nodiscard]] QImage renderSlide(const Job& job, const Snapshot& snapshot, QSize size,
                                 const Theme& theme);

/// Replaces the file all at once or not at all. Throws an `Error` if it can't.
void savePng(const QImage& image, const QString& path);

} // namespace rs::ui
