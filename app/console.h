// The standard streams, for the commands that open no window.
#pragma once

#include "core/engine/puzzle/job.h"

#include <QElapsedTimer>

#include <functional>
#include <stop_token>
#include <string>

namespace rs::app {

/// Translates into the user's language. Non-breaking spaces become plain ones, so that the output
/// can be searched.
[[nodiscard]] std::string inWords(const Text& text);
/// Like `inWords`, but replaces any line breaks and tabs in a user's own text with spaces.
[[nodiscard]] std::string onOneLine(const Text& text);

/// Each throws an `Error` if standard output can't be written.
void printLine(const std::string& line = {});
void printLine(const Text& text);
void finishOutput();

/// Returns UTF-8, or throws an `Error`.
[[nodiscard]] std::string readStandardInput();

void printError(const Text& text);
/// Warns on standard error of anything in the job that has no effect or is probably a mistake.
void printCautions(const Job& job);

/// Runs to `target` or the end, and calls `visit` at each step that matches `wanted`. On a
/// terminal, a long run shows how far it has got.
void runTo(Stepper& stepper, Step target, const std::stop_token& stop, EventFilter wanted = {},
           const std::function<void()>& visit = {});

/// A progress line on standard error, rewritten in place and erased at the end. It is shown only on
/// a terminal.
class ProgressLine {
public:
    ProgressLine();
    ~ProgressLine() { wipe(); }
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;

    /// `describe` is called only when an update is due. `share`, the fraction done, adds a bar.
    void show(const std::function<Text()>& describe, std::optional<double> share = {});
    void wipe();

private:
    QElapsedTimer m_clock;
    bool m_isOnTerminal;
    bool m_isShown = false;
};

} // namespace rs::app
