// Long work that isn't a run of its own: it can be stopped, and it says how far it has got.
#pragma once

#include "core/engine/stepper.h"
#include "core/engine/stop.h"

#include <functional>

namespace rs {

struct Effort {
    std::stop_token stop;
    /// Told of every few steps that are taken. Optional.
    std::function<void(Step taken)> progress;

    /// Runs to the end, or to the next event that matches. Throws `Cancelled` if it is stopped.
    void run(Stepper& stepper, Filter until = {}) const
    {
        for (bool matched = false; !matched && !stepper.finished();) {
            throwIfStopped(stop);
            const Step before = stepper.position();
            stepper.run(stepper.stride(), until);
            matched = until.matches(stepper.event());
            if (progress)
                progress(stepper.position() - before);
        }
    }
};

} // namespace rs
