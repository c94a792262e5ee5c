// Standard output and standard error, for the commands that open no window.
#pragma once

#include "core/engine/stepper.h"

#include <functional>
#include <string>

namespace rs::app {

[[nodiscard]] std::string inWords(const Text& text);

/// Each throws an `Error` if standard output can't be written.
void printLine(const std::string& line = {});
void printLine(const Text& text);
void finishOutput();

void printError(const Text& text);

/// Runs to `target` or the end, and calls `visit` at each step that matches `wanted`. On a
/// terminal, a long run shows how far it has got.
void runTo(Stepper& stepper, Step target, Filter wanted = {},
           const std::function<void()>& visit = {});

/// Like `runTo`, but a `target` past the end is an error that blames `option`.
void seek(Stepper& stepper, Step target, const std::string& option);

} // namespace rs::app
