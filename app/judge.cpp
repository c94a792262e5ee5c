// `riddlescope judge`: reads an exercise's input and prints the expected output.
#include "app/commands.h"
#include "app/console.h"
#include "core/engine/run/stop.h"

#include "app/interruption.h"
#include "core/engine/exercise/judging.h"
#include "core/input/characters.h"
#include "ui/files/text_file.h"

namespace rs::app {
namespace {

void judge(const Arguments& arguments)
{
    const Puzzle& puzzle = arguments.puzzle();
    if (puzzle.isWritten())
        throw Error(
            Text::tr("Written puzzles have no exercise format. Use “riddlescope solve FILE”."));
    if (!puzzle.abilities.has<ExerciseFormat>()) {
        throw Error(Text::tr("This puzzle has no exercise format. Use “riddlescope solve %1”.")
                        .with(puzzle.id));
    }
    const std::vector<std::string>& words = arguments.words();
    if (words.size() > 2) {
        throw Error(Text::tr("%1 is one word too many. Write the puzzle, and at most one file.")
                        .with(inQuotes(words[2])));
    }
    const bool fromFile = words.size() == 2 && words[1] != "-";
    const std::string text =
        fromFile ? ui::readTextFile(QString::fromStdString(words[1])) : readStandardInput();

    const auto inInput = [&](const auto& work) {
        try {
            return work();
        } catch (const Error& error) {
            throw Error(error.text(), fromFile ? words[1] : std::string(), error.errorKind());
        }
    };
    runInterruptibly([&](const std::stop_token& stop) {
        CaseSolver solver(puzzle, [&](Stepper& stepper) { runTo(stepper, lastStep, stop); }, stop);
        for (const ExerciseCase& each : inInput([&] { return readCases(puzzle, text, stop); })) {
            throwIfStopped(stop);
            printLine(inInput([&] { return solver.outputFor(each); }));
        }
    });
}

} // namespace

Command judgeCommand()
{
    return {"judge",
            "PUZZLE [FILE]",
            Text::tr("Reads an online judge’s input, from FILE or standard input, and prints the "
                     "expected output."),
            {},
            judge};
}

} // namespace rs::app
