// Reads text files as editors save them (UTF-8, or UTF-16 or UTF-32 with a byte-order mark), and
// writes files atomically.
#pragma once

#include "core/i18n/error.h"

#include <QString>

#include <functional>
#include <string>

class QIODevice;

namespace rs::ui {

inline constexpr qint64 maxTextBytes = 32 << 20;

/// Each returns UTF-8, or throws an `Error`.
[[nodiscard]] std::string readTextFile(const QString& path);
/// `readSome` gives the next bytes, and none at the end.
[[nodiscard]] std::string readText(const Text& name, const std::function<QByteArray()>& readSome);
/// `reported` is the system's error message.
[[nodiscard]] Error readError(const Text& name, const QString& reported);

/// Thrown by a writer whose write fails deep in a long job, where it can't return false.
struct WriteFailed : std::exception {};

/// `write` returns true on success. On failure, throws an `Error` and leaves any old file intact.
/// `beforeReplacing` is called once everything is written, and may throw to keep the old file.
void writeFile(const QString& path, const std::function<bool(QIODevice&)>& write,
               const std::function<void()>& beforeReplacing = {});
void writeTextFile(const QString& path, const std::string& text);

/// The system's error message, in translatable form if it is one of the common ones.
[[nodiscard]] Text causeOf(const QString& reported);

/// A suggested file name that is valid on any system.
[[nodiscard]] QString fileNameFor(QString title, const QString& extension);

} // namespace rs::ui
