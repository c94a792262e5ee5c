// Finds the other programs that some features need: Python, compilers and ffmpeg.
#pragma once

#include "core/i18n/text.h"

#include <QStringList>

namespace rs::ui {

#ifdef Q_OS_WIN
inline constexpr bool isWindows = true;
#else
inline constexpr bool isWindows = false;
#endif

/// The path of the first of `names` that is installed, or an empty string.
[[nodiscard]] QString findInstalled(const QStringList& names);
/// How to install a Debian package. Empty on Windows.
[[nodiscard]] Text installationHint(const std::string& package);

} // namespace rs::ui
