#include "core/engine/judging.h"

#include "core/engine/stop.h"
#include "core/text/error.h"
#include "core/text/tokens.h"

#include <nlohmann/json.hpp>

namespace rs {
namespace {

Error errorAt(const Text& place, const Error& error)
{
    return Error(Text::tr("%1: %2").with(place, error.text()), {}, error.fault());
}

std::vector<Case> takeCases(const Puzzle& puzzle, ExerciseInput& input, const std::stop_token& stop)
{
    const Exercise& exercise = puzzle.exercise;
    std::optional<std::size_t> promised;
    if (exercise.isCounted) {
        promised = input.number(Text::tr("the number of cases"), 0, maxCases);
        input.endLine(Text::tr("the number of cases"));
    }

    std::vector<Case> cases;
    while (promised ? cases.size() < *promised : !input.atEnd()) {
        throwIfStopped(stop);
        if (input.atEnd())
            input.item(Text::tr("case %1 of %2").with(cases.size() + 1, *promised));
        const int line = input.nextLine();
        const auto settings = exercise.readCase(input);
        if (!settings)
            break;
        if (cases.size() == maxCases) {
            throw Error(
                Text::tr("There are more than %1 cases, which is the limit. Split the input.")
                    .with(maxCases),
                {}, Fault::TooLarge);
        }
        cases.push_back({line, makeJob(puzzle, *settings, {}, Prefer::Quickest)});
    }
    if (promised && !input.atEnd()) {
        throw Error(Text::tr("Expected the end of the input after the %1 cases that it announces, "
                             "but found %2.",
                             "Expected the end of the input after the %1 case that it announces, "
                             "but found %2.",
                             *promised)
                        .with(inQuotes(input.line({}))));
    }
    return cases;
}

} // namespace

std::vector<Case> readCases(const Puzzle& puzzle, std::string_view text,
                            const std::stop_token& stop)
{
    ExerciseInput input(text);
    try {
        return takeCases(puzzle, input, stop);
    } catch (const Error& error) {
        throw errorAt(input.place(), error);
    }
}

const Puzzle& guessPuzzle(std::span<const Puzzle> puzzles, const Puzzle& fallback,
                          std::string_view text, const std::stop_token& stop)
{
    // Any list of small numbers will do for the queens, so the format with most structure wins.
    const Puzzle* best = &fallback;
    std::size_t fewest = maxCases + 1;
    for (const Puzzle& puzzle : puzzles) {
        ExerciseInput input(text);
        std::size_t count = 0;
        try {
            count = takeCases(puzzle, input, stop).size();
        } catch (const Error&) {
            continue;
        }
        if (count > 0 && input.atEnd() &&
            (count < fewest || (count == fewest && &puzzle == &fallback))) {
            best = &puzzle;
            fewest = count;
        }
    }
    return *best;
}

Marker::Marker(const Puzzle& puzzle, std::function<void(Stepper&)> run, std::stop_token stop)
    : m_judge(puzzle.exercise.makeJudge()),
      m_solve([run = std::move(run), stop = std::move(stop)](const Job& job) {
          const std::unique_ptr<Stepper> stepper = job.start(stop);
          run(*stepper);
          requireAnswer(*stepper);
          Json fields;
          stepper->report(fields);
          return fields;
      })
{
}

std::string Marker::outputFor(const Case& each)
{
    try {
        return m_judge(each.job, m_solve);
    } catch (const Error& error) {
        throw errorAt(Text::tr("line %1").with(std::to_string(each.line)), error);
    }
}

Job jobToWatch(const Case& each)
{
    const Job& job = each.job;
    return makeJob(*job.puzzle, {job.settings.begin(), job.settings.end()},
                   job.puzzle->exercise.watchWith);
}

} // namespace rs
