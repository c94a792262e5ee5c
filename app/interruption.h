// Ctrl+C and its kin: the program tidies up first, and then ends as the signal would have ended it.
// A second Ctrl+C ends it at once.
#pragma once

#include <functional>
#include <stop_token>

namespace rs::app {

/// An interruption asks `work` to stop, and ends the program when `work` has returned or thrown.
void stoppably(const std::function<void(const std::stop_token&)>& work);

/// Has a closed pipe fail a write, where it would have ended the program.
void surviveClosedPipes();
/// The same for a limit on the size of files.
void surviveFileLimits();

} // namespace rs::app
