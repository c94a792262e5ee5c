// One run of a user's program on one input, and how its output is compared with the right one.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

namespace rs {

/// The limits on a user's program.
inline constexpr double defaultProgramSeconds = 10;
inline constexpr int programMemoryGigabytes = 2;
inline constexpr int programOutputMegabytes = 1;

struct ProgramRun {
    enum class End : std::uint8_t { Exited, Killed, TimedOut, Flooded };

    End end = End::Exited;
    /// Its exit status, or the signal that killed it. On Windows, a crash has a negative code.
    int status = 0;
    /// Valid UTF-8.
    std::string output;
    std::string errors;
    double seconds = 0;

    [[nodiscard]] bool isClean() const { return end == End::Exited && status == 0; }
    /// `status` as people look it up: "11", or "0xC0000005".
    [[nodiscard]] std::string statusName() const;
};

/// Runs the program for at most `seconds`. It throws to cancel the check.
using RunProgram = std::function<ProgramRun(const std::string& input, double seconds)>;

/// The lines of an output, whatever ends them, without trailing spaces or empty lines.
[[nodiscard]] std::vector<std::string> significantLines(std::string_view output);

} // namespace rs
