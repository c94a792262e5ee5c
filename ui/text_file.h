// Reads a text file as editors save it: UTF-8, or UTF-16 or UTF-32 with a byte-order mark.
#pragma once

#include <QString>

#include <string>

namespace rs::ui {

inline constexpr qint64 maxTextBytes = 32 << 20;

/// Each returns UTF-8, or throws an `Error`.
[[nodiscard]] std::string readTextFile(const QString& path);
[[nodiscard]] std::string readStandardInput();

} // namespace rs::ui
