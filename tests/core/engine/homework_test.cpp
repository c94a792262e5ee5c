// Generated homework, with each marked answer checked by a plain solver of its own.
#include "core/engine/homework/homework.h"
#include "core/input/dates.h"
#include "core/input/readers.h"
#include "core/puzzles/catalogue.h"
#include "tests/support/catch.h"
#include "tests/support/outcomes.h"

#include <numeric>

namespace rs::test {
namespace {

std::vector<HomeworkTask> tasksOf(const char* puzzle, int count, int seed = 1)
{
    HomeworkGenerator generator(findPuzzle(puzzle), {{"seed", std::to_string(seed)}});
    std::vector<HomeworkTask> tasks;
    while (std::ssize(tasks) < count)
        tasks.push_back(generator.next());
    return tasks;
}

std::vector<std::int64_t> markedAnswers(const HomeworkTask& task)
{
    std::vector<std::int64_t> answers;
    std::ranges::transform(task.marking.fields, std::back_inserter(answers), &AnswerField::right);
    return answers;
}

std::string wordsOf(const HomeworkTask& task)
{
    std::string words;
    for (const auto& [key, value] : task.settings)
        words.append(" ").append(key).append("=").append(value);
    return words;
}

/// The top left cells, counted from 1, of the 2 × 2 blocks that win for the player to move.
std::vector<std::vector<std::int64_t>> winningBlocks(const std::string& rows, int width)
{
    std::vector<std::vector<std::int64_t>> winning;
    for (int at = 0; at + width + 2 < std::ssize(rows); ++at) {
        const std::array cells{at, at + 1, at + width + 1, at + width + 2};
        if (!std::ranges::all_of(cells, [&](int cell) { return rows[cell] == '0'; }))
            continue;
        std::string after = rows;
        for (const int cell : cells)
            after[cell] = '1';
        if (winningBlocks(after, width).empty())
            winning.push_back({at / (width + 1) + 1, at % (width + 1) + 1});
    }
    return winning;
}

} // namespace

TEST_CASE("Every puzzle has a different task for each student of the largest class", "[homework]")
{
    for (const Puzzle& puzzle : catalogue()) {
        CAPTURE(puzzle.id);
        std::set<Settings> seen;
        for (const HomeworkTask& task : tasksOf(puzzle.id.c_str(), maxStudents))
            seen.insert(task.job.settings);
        CHECK(seen.size() == maxStudents);
    }
}

TEST_CASE("A seed always gives the same tasks", "[homework]")
{
    // Teachers identify sheets by their seeds, so these must never change.
    const std::map<std::string, std::string> third{
        {"queens", "n=9 fixed=3:4,5:3,9:6"},
        {"river", "sheep=67 wolves=65 boat=22 tie=eaten"},
        {"birthday", "dates=1/15,1/16,6/10,6/14,6/15,6/16,6/17,11/10,11/15,11/17"},
        {"hats", "hats=blue,red,blue,red,blue supply=red:3,blue:3 hidden=1 layout=line"},
        {"blocks", "board=000000/000000/010000/001001/000100"},
        {"nim", "heaps=4,5,14,7 play=normal"},
        {"calendar", "date=2031-01-12 target=2031-03-10"},
    };
    for (const auto& [puzzle, words] : third) {
        CHECK(wordsOf(tasksOf(puzzle.c_str(), 3, 7).back()) == " " + words);
        CHECK(wordsOf(tasksOf(puzzle.c_str(), 3, 8).back()) != " " + words);
    }
}

TEST_CASE("Queens homework has one completion, which is the marked one", "[homework]")
{
    std::vector<std::vector<std::int64_t>> boards;
    std::vector<std::int64_t> columns(9);
    std::iota(columns.begin(), columns.end(), 1);
    while (std::ranges::next_permutation(columns).found) {
        bool isSafe = true;
        for (int a = 0; a < 9 && isSafe; ++a) {
            for (int b = 0; b < a; ++b)
                isSafe = isSafe && std::abs(columns[a] - columns[b]) != a - b;
        }
        if (isSafe)
            boards.push_back(columns);
    }
    for (const HomeworkTask& task : tasksOf("queens", 40)) {
        const std::string& fixed = task.job.settings.at("fixed");
        auto left = boards;
        for (std::size_t at = 0; at < fixed.size(); at += 4)
            std::erase_if(left, [&](const auto& board) {
                return board[fixed[at] - '1'] != fixed[at + 2] - '0';
            });
        REQUIRE(left.size() == 1);
        // The given queens earn no marks.
        for (std::size_t at = 0; at < fixed.size(); at += 4)
            std::erase(left[0], fixed[at + 2] - '0');
        CHECK(left[0] == markedAnswers(task));
    }
}

TEST_CASE("Nim and blocks homework have one winning move, which is the marked one", "[homework]")
{
    for (const HomeworkTask& task : tasksOf("nim", 40)) {
        std::vector<int> heaps;
        for (const std::string& heap : readNumberList(task.job.settings.at("heaps")))
            heaps.push_back(std::stoi(heap));
        const int sum = std::accumulate(heaps.begin(), heaps.end(), 0, std::bit_xor());
        std::vector<std::int64_t> moves;
        for (int i = 0; i < std::ssize(heaps); ++i) {
            if ((heaps[i] ^ sum) < heaps[i])
                moves.insert(moves.end(), {i + 1, heaps[i] - (heaps[i] ^ sum)});
        }
        CHECK(moves == markedAnswers(task));
    }
    for (const HomeworkTask& task : tasksOf("blocks", 40)) {
        CHECK(winningBlocks(task.job.settings.at("board"), 6) ==
              std::vector<std::vector<std::int64_t>>{markedAnswers(task)});
    }
}

TEST_CASE("Calendar homework counts the losing dates", "[homework]")
{
    using namespace std::chrono;
    for (const HomeworkTask& task : tasksOf("calendar", 40)) {
        const Date start = readFullDate(task.job.settings.at("date"));
        std::set<Date> losing;
        for (Date date = readFullDate(task.job.settings.at("target")); date >= start;
             date -= days(1)) {
            const year_month_day later = year_month_day(date) + months(1);
            if (!losing.contains(date + days(1)) && !(later.ok() && losing.contains(later)))
                losing.insert(date);
        }
        CHECK(markedAnswers(task) ==
              std::vector<std::int64_t>{std::ssize(losing), losing.contains(start) ? 1 : 0});
    }
}

TEST_CASE("River, hats and birthday homework mark what the solvers report", "[homework]")
{
    for (const HomeworkTask& task : tasksOf("river", 20))
        CHECK(solved("river dfs" + wordsOf(task))["trips"] == markedAnswers(task).at(0));
    for (const HomeworkTask& task : tasksOf("hats", 20)) {
        const Json rounds = solved("hats" + wordsOf(task))["rounds"];
        std::vector<std::int64_t> expected(5);
        for (std::int64_t round = 0; round < std::ssize(rounds); ++round) {
            for (const auto& call : rounds[round].items())
                expected.at(call.key().front() - 'A') = round + 1;
        }
        CHECK(rounds[0].empty());
        CHECK(markedAnswers(task) == expected);
    }
    for (const HomeworkTask& task : tasksOf("birthday", 20))
        CHECK_THAT(task.answer.render(), contains(task.marking.fields[0].rightAnswer().render()));
}

TEST_CASE("Birthday homework of every size has exactly one answer", "[homework]")
{
    const auto sheet = [](int seed, int count) {
        return HomeworkGenerator(findPuzzle("birthday"),
                                 {{"seed", std::to_string(seed)}, {"count", std::to_string(count)}})
            .next()
            .job.settings.at("dates");
    };
    for (int count = 3; count <= 100; ++count) {
        for (int seed = 0; seed < 4; ++seed) {
            CAPTURE(seed, count);
            const Json left = solved("birthday dates=" + sheet(seed, count))["remaining"];
            REQUIRE((left[0] == count && left[3] == 1));
            if (count >= 9) {
                REQUIRE((left[0] > left[1] && left[1] > left[2] && left[2] > left[3]));
                REQUIRE(
                    solved("birthday story=cheryl dates=" + sheet(seed, count))["answers"].size() ==
                    1);
            }
        }
    }
    CHECK(sheet(1, 10) != sheet(2, 10));
    // Teachers identify sheets by their seeds, so a seed's dates must never change.
    CHECK(sheet(7, 10) == "1/3,1/20,1/22,2/3,2/7,2/20,5/8,5/22,7/5,7/8");
}

} // namespace rs::test
