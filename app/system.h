// What the command line needs from the operating system. There is a source file for each system.
#pragma once

#include <QByteArray>
#include <QString>

#include <cstdio>
#include <span>
#include <string_view>
#include <vector>

namespace rs::app {

/// Makes the standard streams carry bytes unchanged, and a write past a file size limit fail
/// instead of ending the program.
void prepareStreams();

/// The words of the command line, without the program's name. Throws an `Error` if one of them
/// can't be decoded.
[[nodiscard]] std::vector<std::string> commandLine(std::span<char*> typed);

/// Writes UTF-8 to `stdout` or `stderr`. Returns false on failure, and leaves the cause for
/// `qt_error_string`.
bool writeTo(std::FILE* stream, std::string_view text);
/// Whether the last write failed because its reader has gone.
[[nodiscard]] bool isPipeClosed();
/// Whether `stderr` is a terminal that can rewrite a line.
[[nodiscard]] bool canShowProgress();

/// The next bytes of the standard input, or none at its end or after an error.
[[nodiscard]] QByteArray readSomeInput();

/// Ends the program, once all its objects are gone.
[[noreturn]] void endWith(int status);
/// Ends the program as the system does if nothing catches `signal`.
[[noreturn]] void endAsSignalled(int signal);

/// Each chooses Qt's platform plugin, before the application object is made.
void choosePlatformForWindow();
void choosePlatformForDrawing();

} // namespace rs::app
