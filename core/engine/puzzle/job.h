// A puzzle, an algorithm and settings that have been checked and can be run.
#pragma once

#include "core/engine/puzzle/puzzle.h"

namespace rs {

struct Job {
    const Puzzle* puzzle = nullptr;
    const Algorithm* algorithm = nullptr;
    /// Every setting, in its standard form.
    Settings settings;
    std::shared_ptr<const Instance> instance;
    /// The text of a written puzzle's file.
    std::string source;
    /// A hash of the tables that define a written puzzle. Comments and layout don't affect it.
    std::size_t definition = 0;
    /// The title and story that a file gives. The title replaces the puzzle's own, and the story
    /// comes before the puzzle's.
    std::string title;
    std::string story;
    /// The puzzle's settings, and then any that its file declares.
    std::shared_ptr<const std::vector<Setting>> declared;

    [[nodiscard]] Description description() const;

    [[nodiscard]] std::unique_ptr<Stepper> start(const std::stop_token& stop = {}) const
    {
        return algorithm->start(*instance, stop);
    }
    /// Like `start`, for callers that want only the answer. Throws at once if the run is sure to
    /// hit a limit.
    [[nodiscard]] std::unique_ptr<Stepper> startForAnswer(const std::stop_token& stop) const
    {
        instance->checkLimits(*algorithm);
        return start(stop);
    }

    /// Whether a file of format 1 can hold its settings and method.
    [[nodiscard]] bool fitsFormatOne() const;

    /// Whether both are the same problem, whatever their methods.
    [[nodiscard]] bool hasSameInstance(const Job& other) const
    {
        return puzzle == other.puzzle && settings == other.settings &&
               definition == other.definition;
    }
    /// Whether both take the same steps.
    [[nodiscard]] bool hasSameRun(const Job& other) const
    {
        return hasSameInstance(other) && algorithm == other.algorithm;
    }
    bool operator==(const Job& other) const
    {
        return hasSameRun(other) && title == other.title && story == other.story;
    }
};

/// The value of `Job::declared`. Throws an `Error` if the file declares a setting wrongly.
[[nodiscard]] std::vector<Setting> declaredSettings(const Puzzle& puzzle, const TomlNode& file);

/// The key that selects a preset. Settings that are given explicitly override the preset's.
inline constexpr const char* presetKey = "preset";
/// The setting that an `Error` names when the choice of algorithm is wrong.
inline constexpr const char* algorithmKey = "algorithm";

/// Which algorithm to use when none is named. `First` is the preset's, or else the puzzle's first;
/// if the settings don't meet its `needs`, the quickest is used. `Quickest` still shows every step,
/// whereas `Tuned` may give only the answer.
enum class Prefer : std::uint8_t { First, Quickest, Tuned };

/// Parses and validates the settings and the method, or throws an `Error`. It is quick.
[[nodiscard]] Job makeJob(const Puzzle& puzzle, const EnteredSettings& typed,
                          std::string_view algorithm = {}, Prefer prefer = Prefer::First);

/// The same for a puzzle in a file, whose text `source` has been parsed as `file`.
[[nodiscard]] Job makeJob(const Puzzle& puzzle, const std::string& source, const TomlNode& file,
                          const EnteredSettings& typed, std::string_view algorithm, Prefer prefer);

/// A copy of `job` with `changes` applied, and its method chosen as in `makeJob`.
[[nodiscard]] Job changed(const Job& job, const EnteredSettings& changes,
                          std::string_view algorithm);

/// Reads a step number up to `last`. The words "last" and "end" mean `last`.
[[nodiscard]] Step readStep(std::string_view typed, Step last = lastStep);

} // namespace rs
