// The checker, on programs that are played by functions.
#include "core/engine/run/stop.h"
#include "core/programs/checking/checker.h"
#include "tests/support/catch.h"
#include "tests/support/jobs.h"

namespace rs::test {
namespace {

using HeapSizes = std::vector<int>;

/// A program for the Nim exercise. `johnWins` also gets the case's place in its input.
RunProgram nimProgram(const std::function<bool(const HeapSizes&, int index)>& johnWins,
                      const char* lineEnd = "\n")
{
    return [=](const std::string& input, double) {
        std::istringstream numbers(input);
        ProgramRun run;
        int cases = 0;
        numbers >> cases;
        for (int index = 0; index < cases; ++index) {
            std::size_t count = 0;
            numbers >> count;
            HeapSizes heaps(count);
            for (int& heap : heaps)
                numbers >> heap;
            run.output.append(johnWins(heaps, index) ? "John" : "Brother").append(lineEnd);
        }
        return run;
    };
}

bool winsMisereNim(const HeapSizes& heaps)
{
    return (std::accumulate(heaps.begin(), heaps.end(), 0, std::bit_xor()) != 0) ==
           (std::ranges::max(heaps) > 1);
}

CheckReport checkNim(const RunProgram& program)
{
    return checkProgram(findPuzzle("nim"), program, {});
}

/// Every case that the checker can begin with, by the text that it writes for it.
std::map<std::string, TestCase> casesByText(const CheckAbility& exercise)
{
    std::vector<TestCase> cases = exercise.small();
    std::ranges::copy(exercise.edges(), std::back_inserter(cases));
    Random random(1);
    for (int i = 0; i < 1500 && exercise.random; ++i)
        cases.push_back(exercise.random(random));
    std::map<std::string, TestCase> byText;
    for (const TestCase& each : cases)
        byText[exercise.write(each)] = each;
    return byText;
}

TEST_CASE("A right program is accepted whatever ends its lines, and is told what was covered",
          "[checker]")
{
    const char* lineEnd = GENERATE("\n", "\r\n", " \t\n", "\r", "\n\n");
    const CheckReport report = checkNim(
        nimProgram([](const HeapSizes& heaps, int) { return winsMisereNim(heaps); }, lineEnd));
    CHECK(report.verdict == Verdict::Accepted);
    CHECK(report.coverage.small == report.coverage.smallInAll);
    CHECK(report.coverage.random == 1500);
    CHECK(report.explanation().render().find("1,500 random cases") != std::string::npos);
}

TEST_CASE("Normal play is named, with the smallest input and a step to watch", "[checker]")
{
    const CheckReport report = checkNim(nimProgram([](const HeapSizes& heaps, int) {
        return std::accumulate(heaps.begin(), heaps.end(), 0, std::bit_xor()) != 0;
    }));
    CHECK(report.verdict == Verdict::Wrong);
    CHECK(report.input == "1\n1\n1\n");
    CHECK(report.expected == "Brother\n");
    REQUIRE(report.mistake != nullptr);
    CHECK(report.mistake->id == "normal-play");
    CHECK(report.job.value().settings.at("heaps") == "1");
}

TEST_CASE("No mistake is guessed from one case", "[checker]")
{
    const CheckReport report = checkNim(nimProgram(
        [](const HeapSizes& heaps, int) { return heaps == HeapSizes{1} || winsMisereNim(heaps); }));
    CHECK(report.input == "1\n1\n1\n");
    CHECK(report.mistake == nullptr);
}

TEST_CASE("A fault at large values is shrunk to where it begins", "[checker]")
{
    const CheckReport report = checkNim(nimProgram([](const HeapSizes& heaps, int) {
        return winsMisereNim(heaps) != (std::ranges::max(heaps) >= 4096);
    }));
    CHECK(report.input == "1\n1\n4096\n");
}

TEST_CASE("State that is left over is shown by two cases", "[checker]")
{
    const CheckReport report = checkNim(nimProgram(
        [](const HeapSizes& heaps, int index) { return index > 0 || winsMisereNim(heaps); }));
    CHECK(report.caseCount == 2);
    CHECK(report.expected.ends_with("\nBrother\n"));
    CHECK(report.explanation().render().find("left over") != std::string::npos);
}

TEST_CASE("A crash and a time-out have their own verdicts", "[checker]")
{
    const auto [end, verdict] = GENERATE(std::pair(ProgramRun::End::Killed, Verdict::Crashed),
                                         std::pair(ProgramRun::End::TimedOut, Verdict::Timeout));
    const CheckReport report = checkNim([how = end](const std::string& input, double seconds) {
        bool fails = false;
        const ProgramRun run = nimProgram([&](const HeapSizes& heaps, int) {
            fails = fails || heaps.size() == 3;
            return winsMisereNim(heaps);
        })(input, seconds);
        return fails ? ProgramRun{.end = how} : run;
    });
    CHECK(report.verdict == verdict);
    CHECK(report.input == "1\n3\n1 1 1\n");
}

TEST_CASE("A check can be stopped", "[checker]")
{
    const std::stop_source stopped;
    stopped.request_stop();
    const auto right = nimProgram([](const HeapSizes& heaps, int) { return winsMisereNim(heaps); });
    CHECK_THROWS_AS(checkProgram(findPuzzle("nim"), right, {.stop = stopped.get_token()}),
                    Cancelled);
}

TEST_CASE("Each known wrong solver is caught and named", "[checker]")
{
    for (const Puzzle& puzzle : puzzlesWith<CheckAbility>()) {
        Oracle oracle(puzzle, {});
        const CheckAbility& exercise = oracle.exercise();
        std::map<std::string, TestCase> known = casesByText(exercise);
        for (const KnownMistake& mistake : exercise.mistakes) {
            const auto program = [&](const std::string& input, double) {
                ProgramRun run;
                std::string_view rest = input;
                if (puzzle.abilities.get<ExerciseFormat>().isCounted)
                    rest.remove_prefix(rest.find('\n') + 1);
                while (rest != exercise.endMark) {
                    const TestCase each = std::prev(known.upper_bound(std::string(rest)))->second;
                    REQUIRE(rest.starts_with(exercise.write(each)));
                    rest.remove_prefix(exercise.write(each).size());
                    run.output += mistake.answer(each, oracle) + "\n";
                    for (const TestCase& smaller : exercise.smaller(each))
                        known.try_emplace(exercise.write(smaller), smaller);
                }
                return run;
            };
            CAPTURE(puzzle.id, mistake.id);
            const CheckReport report = checkProgram(puzzle, program, {});
            CHECK(report.verdict == Verdict::Wrong);
            CHECK(report.job.has_value());
            CHECK((report.mistake != nullptr ? report.mistake->id : "") == mistake.id);
        }
    }
}

} // namespace
} // namespace rs::test
