#include "tests/fuzz/targets.h"

#include "core/engine/exercise/judging.h"
#include "core/engine/play/attempt.h"
#include "core/engine/run/run_control.h"
#include "core/expression/evaluator.h"
#include "core/input/characters.h"
#include "core/programs/following/board_finder.h"
#include "core/programs/following/judgement.h"
#include "core/riddle/riddle_writing.h"
#include "core/toml/toml_tree.h"
#include "tests/support/comments.h"
#include "tests/support/jobs.h"

#include <nlohmann/json.hpp>

#include <filesystem>
#include <future>
#include <set>
#include <thread>

namespace rs::fuzz {
namespace {

void require(bool holds, const std::string& promise)
{
    if (!holds)
        throw BrokenInvariant("not true: " + promise);
}

void requireReadable(const Text& text)
{
    require(isUtf8(text.render()), "a message is UTF-8");
}

/// Requests a stop after a short time, so that only work which ignores the request counts as a
/// hang.
class Deadline {
public:
    Deadline()
    {
        m_watcher = std::jthread([this, isOver = m_working.get_future()] {
            isOver.wait_for(std::chrono::milliseconds(50));
            m_source.request_stop();
        });
    }

    [[nodiscard]] std::stop_token token() const { return m_source.get_token(); }

private:
    std::stop_source m_source;
    std::jthread m_watcher;
    /// Its end wakes the watcher.
    std::promise<void> m_working;
};

/// Renders the job's description, and runs its first steps.
void watch(const Job& job)
{
    for (const Text& paragraph : job.description().paragraphs())
        requireReadable(paragraph);
    const Deadline deadline;
    try {
        const auto stepper = job.start(deadline.token());
        for (Step stride = 1; stride < 1000 && !stepper->finished(); stride *= 3) {
            requireReadable(stepper->snapshot().narration);
            RunControl{deadline.token()}.run(*stepper, {}, stepper->position() + stride);
        }
        requireAnswer(*stepper);
        if (stepper->finished()) {
            requireReadable(stepper->snapshot().answer->summary);
            Json fields;
            stepper->report(fields);
            require(Json::accept(fields.dump()), "the answer is JSON");
        }
    } catch (const Cancelled&) {
        return;
    }
}

void readAnExpression(const std::string& input)
{
    const std::vector<std::string> names{"x", "y", "月"};
    const std::vector<std::string> people{"Ann", "Mr Sum"};
    Declarations declared{.hasStrictTruth = input.size() % 2 == 0, .hasBitwise = true};
    const Scalar red = declared.texts.declare("red");
    const Scalar list = addList(declared.lists, std::array<Scalar, 3>{3, red, -1});
    declared.parameters = {{"row", list}};
    declared.definitions = {{"gap", {}, {"row.index(3) + x"}}, {"twice", {"v"}, {"v + v"}}};
    const Expression expression = readExpression({input}, {names, people}, declared);
    require(isUtf8(expression.spelling(expression.root)), "a spelling is UTF-8");
    Expression folded = expression;
    foldConstants(folded, declared);
    for (const Scalar x : {Scalar{0}, Scalar{-7}, maxWrittenNumber, red, list}) {
        const auto valueOf = [&](const Expression& each) -> std::optional<std::string> {
            Evaluator evaluator(declared, each);
            std::ranges::copy(std::array<Scalar, 3>{x, -maxWrittenNumber, 3},
                              evaluator.slots.begin());
            if (const Scalar value = evaluator.value(each.root); value != failedValue)
                return evaluator.spell(value);
            requireReadable(evaluator.failure(each, names).text());
            return std::nullopt;
        };
        const auto plain = valueOf(expression);
        require(!plain || valueOf(folded) == plain, "folding changes no value");
    }
}

/// The first line names a puzzle, and each of the others a method or a setting.
void readSomeSettings(const std::string& input)
{
    const std::vector<std::string_view> lines = splitAt(input, "\n");
    const Puzzle& puzzle = findPuzzle(lines.empty() ? "" : lines.front());
    EnteredSettings typed;
    std::string_view algorithm;
    for (const std::string_view line : std::span(lines).subspan(1)) {
        if (const std::size_t equals = line.find('='); equals != std::string_view::npos)
            typed.emplace_back(line.substr(0, equals), line.substr(equals + 1));
        else
            algorithm = line;
    }
    const Job job = makeJob(puzzle, typed, algorithm);
    try {
        require(changed(job, {}, job.algorithm->id) == job, "settings read back the same");
        require(readJob(writeRiddle(job)).settings == job.settings, "a saved job opens the same");
    } catch (const Error& error) {
        throw BrokenInvariant(std::string("what was written is refused: ") + error.what());
    }
    watch(job);
}

void readAFile(const std::string& input)
{
    const auto commentCount = [](const std::string& text) {
        return std::ranges::count(tomlMarks(text), '#', &TomlMark::sign);
    };
    Riddle riddle = readRiddle(input, test::testGallery());
    riddle.step = riddle.job ? 7 : 0;
    std::ranges::reverse(riddle.bookmarks);
    riddle.bookmarks.push_back(
        test::markOf(riddle.job.value_or(test::jobOf("nim")), 3, "“A” \"b\"", "c\n'd'"));
    try {
        const std::string text = patchRiddle(input, riddle, test::testGallery());
        require(commentCount(text) == commentCount(input), "a saved file has all its comments");
        const Riddle saved = readRiddle(text, test::testGallery());
        require(saved.step == riddle.step && saved.bookmarks == riddle.bookmarks &&
                    saved.title == riddle.title,
                "a saved file opens the same");
    } catch (const Error& error) {
        throw BrokenInvariant(std::string("what was saved is refused: ") + error.what());
    }
    watch(*riddle.bookmarks.back().moment.job);
}

/// A search or a game, by every method that takes it, and then in Play.
void solveByEveryMethod(const std::string& input)
{
    const Job job = readJob(input);
    for (const Algorithm& method : job.puzzle->algorithms) {
        try {
            watch(changed(job, {}, method.id));
        } catch (const Error& error) {
            requireReadable(error.report());
        }
    }
    const PlayAbility& play = job.puzzle->abilities.get<PlayAbility>();
    const auto attempt = play.start(*job.instance, 1);
    for (const Setting& option : play.options)
        attempt->options[option.key] = option.key == "opponent" ? "person" : option.initial;
    for (int turn = 0; turn < 3 && !attempt->view().listedMoves.empty(); ++turn)
        require(attempt->act(attempt->view().listedMoves.back().action), "a listed move is legal");
}

void judge(const Puzzle& puzzle, const std::string& input)
{
    static_cast<void>(guessPuzzle(catalogue(), puzzle, input));
    std::vector<ExerciseCase> cases = readCases(puzzle, input);
    cases.resize(std::min<std::size_t>(cases.size(), 3));
    const Deadline deadline;
    const RunControl control{deadline.token()};
    CaseSolver solver(
        puzzle,
        [&](Stepper& stepper) {
            control.run(stepper, {}, 5000);
            if (!stepper.finished())
                throw Cancelled();
        },
        control.stop);
    try {
        for (const ExerciseCase& each : cases) {
            require(jobToWatch(each).settings == each.job.settings, "a case can be watched");
            require(isUtf8(solver.outputFor(each)), "the output is UTF-8");
        }
    } catch (const Cancelled&) {
        return;
    }
}

/// A program can write anything among its records, and print anything as its answer.
void followARecording(const std::string& records)
{
    const auto recording = std::make_shared<following::Recording>();
    recording->append(records + "\n");
    recording->end({});
    for (const following::BoardReading& reading : following::findBoards(*recording, 4)) {
        following::FollowedRun run{.n = 4, .recording = recording, .reading = reading};
        const Deadline deadline;
        try {
            run.judgement = following::judge(run, deadline.token());
        } catch (const Cancelled&) {
            return;
        }
        const auto stepper = following::followedJob(run).start();
        while (!stepper->finished()) {
            stepper->run(1);
            requireReadable(stepper->snapshot().narration);
        }
    }
}

std::vector<std::string> recordingSeeds()
{
    return {"i\ng\tn\t4\nl\t1\ng\tq\t[]\t-1\t-1\t-1\t-1\n+\tput\nv\tk\t0\nc\t3\nl\t4\nw\tq\t0\t0\n"
            "g\tq\t[]\t1\t3\t0\t2\nl\t5\nr\t5\tNone\n-\no\t[1, 3, 0, 2]\no\tTotal: 3",
            "g\tgrid\t[]\t'Q.'\t'..'\nl\t1\ng\tat\t{}\t0: 1\t1: 0\nl\t2\no\tQ .\no\t. "
            "Q\ne\t2\tIndexError",
            "p\t3\t1\t1\np\t3\t2\t3\nx\t4\t2\t3\no\t[['.Q..', '...Q', 'Q...', '..Q.']]\no\tno "
            "solution"};
}

std::vector<std::string> settingsSeeds()
{
    std::vector<std::string> seeds{
        "birthday\ndates=17 June; May 15, 16、３月４日，十二月八号",
        "calendar\ndate=平成13年9月29日(土)\ntarget=Sun, 4 Nov 2001 00:00",
        "hats\nhats=蓝红红蓝\nsupply=2 red and 青×2",
        "queens\nn=八\nfixed=(1, 3) 4行2列",
        "nim\nheaps=[10^18; 5e6; 19,832]\ntake=1-3\nplay=norm\ngrundy",
        "blocks\nboard=[[0,0,1],[0,0,0]]\nblock=1×2"};
    for (std::string line : test::contractJobs()) {
        std::ranges::replace(line, ' ', '\n');
        if (std::ranges::count(catalogue(), line.substr(0, line.find('\n')), &Puzzle::id) > 0)
            seeds.push_back(line);
    }
    return seeds;
}

std::vector<std::string> fileSeeds()
{
    std::set<std::string> paths{"tests/files/format-1.riddle", "tests/files/lecture.riddle"};
    const std::filesystem::path source = RIDDLESCOPE_SOURCE;
    for (const auto& file :
         std::filesystem::recursive_directory_iterator(source / "resources/riddles"))
        paths.insert(file.path().lexically_relative(source).string());
    std::vector<std::string> seeds;
    for (const std::string& path : paths) {
        if (path.ends_with(".riddle"))
            seeds.push_back(test::sourceFile(path));
    }
    for (const Puzzle& puzzle : catalogue())
        seeds.push_back(writeRiddle(makeJob(puzzle, {})));
    seeds.emplace_back(
        "format = 1\npuzzle = 'hats'\nhats = ['red', 'blue']\nsupply = { red = 2, blue = 2 }\n");
    seeds.emplace_back("format = 1\r\npuzzle = “queens”\r\nfixed = [[1, 3], [4, 2]] # two\r\n");
    std::ranges::copy(test::commentedFiles(), std::back_inserter(seeds));
    return seeds;
}

std::vector<std::string> statesSeeds()
{
    std::vector<std::string> seeds;
    for (const char* id : {"search", "hanoi", "road-map", "map-colouring", "game", "kayles",
                           "chomp", "game-tree", "sum-of-games", "endless-chase"})
        seeds.push_back(test::riddleNamed(id));
    return seeds;
}

} // namespace

const std::vector<Target>& targets()
{
    static const std::vector<Target> all = [] {
        std::vector<Target> list{
            {"expression",
             readAnExpression,
             {"1 < x <= y and not x in [1, 2, 'red'] or -月 / 2 % x != 3 * (y - 1)",
              "implies(abs(x) >= min(y, 2), max(x, y, 1) not in [true, false])",
              "[twice(a) if b else row[a:] for a, b in [[1, 0], [2, x]] for c in row if c != x]",
              "any(all(0 < a + b and twice(x) > a for a in range(3)) for b in [-1, 0] if b or y)",
              "knows(Ann, x, y) and before(knows_that('Mr Sum', common(initially(x ≠ ３))))"}},
            {"settings", readSomeSettings, settingsSeeds()},
            {"riddle", readAFile, fileSeeds()},
            {"recording", followARecording, recordingSeeds()},
            {"states", solveByEveryMethod, statesSeeds()}};
        for (const Puzzle& puzzle : puzzlesWith<ExerciseFormat>()) {
            list.push_back({"judge-" + puzzle.id,
                            [&puzzle](const std::string& input) { judge(puzzle, input); },
                            {puzzle.abilities.get<ExerciseFormat>().sample}});
        }
        return list;
    }();
    return all;
}

const Target& targetNamed(const std::string& name)
{
    const auto target = std::ranges::find(targets(), name, &Target::name);
    if (target == targets().end())
        throw std::invalid_argument("there is no target called " + name);
    return *target;
}

bool isUtf8(const std::string& bytes)
{
    const auto dumped = [&](Json::error_handler_t handler) {
        return Json(bytes).dump(-1, ' ', false, handler);
    };
    return dumped(Json::error_handler_t::ignore) == dumped(Json::error_handler_t::replace);
}

bool tryInput(const Target& target, const std::string& input)
{
    try {
        target.read(input);
        return true;
    } catch (const Error& error) {
        require(!error.text().empty(), "a refusal says why");
        requireReadable(error.report());
        return false;
    }
}

} // namespace rs::fuzz
