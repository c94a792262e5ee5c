#include "core/programs/checking/check_report.h"

#include "core/input/characters.h"

#include <nlohmann/json.hpp>

#include <sstream>

namespace rs {
namespace {

Text coverageSentence(const Coverage& covered, const CheckAbility& exercise)
{
    std::vector<Text> kinds{
        covered.small == covered.smallInAll
            ? Text::tr("all %1 %2").with(covered.small, exercise.smallExtent)
            : Text::tr("the first %1 of the %2 %3")
                  .with(covered.small, covered.smallInAll, exercise.smallExtent)};
    if (covered.edges > 0)
        kinds.push_back(Text::tr("%1 edge cases", "%1 edge case", covered.edges));
    if (covered.random > 0)
        kinds.push_back(Text::tr("%1 random cases", "%1 random case", covered.random));
    if (covered.repeated > 0)
        kinds.push_back(Text::tr("%1 small cases again, out of order").with(covered.repeated));
    return Text::tr("It gave the right answer to %1.")
        .with(Text::allOf(kinds))
        .then(exercise.limits);
}

/// What can be seen in the output itself, without a guess at the program.
Text formAdvice(const CheckReport& report)
{
    const std::vector<std::string> got = significantLines(report.run.output);
    const std::vector<std::string> expected = significantLines(report.expected);
    if (got.empty())
        return Text::tr(
            "It printed nothing. It must read the standard input, and print its answer.");
    if (std::ranges::equal(got, expected, {}, lowerCase, lowerCase))
        return Text::tr("Only the capital letters differ, but a judge minds them.");
    if (report.caseCount > 1 && got.size() < expected.size())
        return Text::tr(
            "It answers only some of the cases. It must go on to the end of the input.");
    if (got.size() > expected.size() &&
        std::ranges::equal(std::span(got).first(expected.size()), expected))
        return Text::tr(
            "It prints more after the right answer. Check how it finds the end of the input.");
    if (report.caseCount == 1 && !report.mistake &&
        std::ranges::any_of(got, [&](const std::string& line) {
            const bool hasWords =
                line.find_first_of("abcdefghijklmnopqrstuvwxyz:") != std::string::npos;
            return hasWords &&
                   (" " + line + " ").find(" " + expected.front() + " ") != std::string::npos;
        }))
        return Text::tr("Print the answer alone, with no prompt or label before it.");
    return {};
}

Text wrongSentence(const CheckReport& report)
{
    if (report.run.end == ProgramRun::End::Flooded) {
        return Text::tr("It printed more than %1 MB, and was stopped. Look for a loop that doesn’t "
                        "notice the end of the input.")
            .with(programOutputMegabytes);
    }
    if (report.mistake != nullptr)
        return Text::tr("All its answers point to one mistake.").then(report.mistake->diagnosis);
    return formAdvice(report);
}

Text crashSentence(const ProgramRun& run)
{
    if (run.end == ProgramRun::End::Killed) {
        return (run.status < 0 ? Text::tr("The system ended it, with the error %1.")
                               : Text::tr("The system ended it, with signal %1."))
            .with(run.statusName())
            .then(Text::tr("Look for an index outside its array, a recursion that never ends, a "
                           "division by zero, or more than %1 GB of memory.")
                      .with(programMemoryGigabytes));
    }
    if (run.errors.find("NameError: name 'List'") != std::string::npos) {
        return Text::tr("A LeetCode class can be followed as it is. To be checked, it must import "
                        "List, read the standard input, and print its answer.");
    }
    return Text::tr("It ended with exit status %1, where a judge wants 0.").with(run.status);
}

} // namespace

std::string CheckReport::verdictId() const
{
    constexpr std::array ids{"accepted", "wrong", "crashed", "timeout", "does-not-compile"};
    return ids.at(static_cast<std::size_t>(verdict));
}

Text CheckReport::heading() const
{
    return std::array{Text::tr("Accepted"), Text::tr("Wrong answer"), Text::tr("Crashed"),
                      Text::tr("Out of time"), Text::tr("Does not compile")}
        .at(static_cast<std::size_t>(verdict));
}

Text CheckReport::explanation() const
{
    Text advice;
    switch (verdict) {
    case Verdict::Accepted:
        return coverageSentence(coverage, puzzle->abilities.get<CheckAbility>());
    case Verdict::DoesNotCompile:
        return Text::tr("Mend the first of the compiler’s errors, and try again.");
    case Verdict::Wrong:
        advice = wrongSentence(*this);
        break;
    case Verdict::Crashed:
        advice = crashSentence(run);
        break;
    case Verdict::Timeout:
        advice = Text::tr("It was still running after %1 s. Look for a loop that never ends, or a "
                          "search that repeats its work.")
                     .with((std::ostringstream() << seconds).str());
        break;
    }
    if (caseCount > 1 && (verdict != Verdict::Wrong || advice.empty())) {
        advice = advice.then(Text::tr("It fails only when the input has several cases. Look for a "
                                      "counter, flag or table that is left over from one case to "
                                      "the next."));
    }
    return advice.empty() ? Text::tr("This is the smallest failing input that was found. Work it "
                                     "through by hand, and compare.")
                          : advice;
}

void CheckReport::writeTo(Json& fields, const Translator& translator) const
{
    const auto ifRun = [this](const std::string& text) {
        return caseCount > 0 ? Json(text) : Json();
    };
    fields["verdict"] = verdictId();
    fields["input"] = ifRun(input);
    fields["expected"] = ifRun(expected);
    fields["got"] = ifRun(run.output);
    fields["mistake"] = mistake != nullptr ? Json(mistake->id) : Json();
    fields["cases"] = coverage.total();
    fields["errors"] = run.errors;
    fields["text"] =
        Text::tr("%1.", "ends a sentence")
            .with(heading())
            .then(explanation())
            .then(verdict == Verdict::DoesNotCompile ? Text::verbatim(run.errors) : Text())
            .render(translator);
}

} // namespace rs
