// Handles Ctrl+C and similar signals: the program cleans up, and then ends as the signal would have
// ended it. A second Ctrl+C ends it at once.
#pragma once

#include <functional>
#include <stop_token>

namespace rs::app {

/// Runs `work`. A signal asks it to stop, and ends the program once it has returned or thrown.
void runInterruptibly(const std::function<void(const std::stop_token&)>& work);

/// Makes a write to a closed pipe fail, instead of ending the program.
void surviveClosedPipes();

} // namespace rs::app
