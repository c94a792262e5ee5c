// Helpers that return the outcome of a job or a reader: an answer as JSON, or an error message.
#pragma once

#include "core/engine/exercise/judging.h"
#include "core/i18n/error.h"
#include "tests/support/catch.h"
#include "tests/support/jobs.h"

#include <nlohmann/json.hpp>

namespace rs::test {

inline Json solved(const std::string& line)
{
    Json fields;
    runOf(line)->report(fields);
    return fields;
}

inline Json solvedText(const std::string& text)
{
    const auto stepper = readJob(text).start();
    stepper->run(lastStep);
    Json fields;
    stepper->report(fields);
    return fields;
}

/// What `riddlescope judge` would print.
inline std::string judged(const std::string& id, const std::string& input)
{
    const Puzzle& puzzle = findPuzzle(id);
    CaseSolver solver(puzzle, [](Stepper& stepper) { stepper.run(lastStep); });
    std::string output;
    for (const ExerciseCase& each : readCases(puzzle, input))
        output += solver.outputFor(each) + "\n";
    return output;
}

/// The error that `work` throws, as "setting: message".
template <class Work>
std::string errorOf(const Work& work)
{
    try {
        static_cast<void>(work());
    } catch (const Error& error) {
        return (error.setting().empty() ? "" : error.setting() + ": ") + error.what();
    }
    return "no error";
}

inline std::string refusalOf(const std::string& line)
{
    return errorOf([&] { return jobOf(line); });
}

/// A step's number, event, narration and counters. `fullFingerprint` in replay_test.cpp adds the
/// picture.
inline std::string fingerprint(const Stepper& stepper)
{
    std::string text = std::to_string(stepper.position()) + " " +
                       std::to_string(stepper.event().kind) + " " +
                       std::to_string(stepper.event().depth) + " " + stepper.narration().render();
    for (const Counter& counter : stepper.counters())
        text.append(" ").append(std::to_string(counter.value));
    return text;
}

} // namespace rs::test
