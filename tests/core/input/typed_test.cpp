// Untidy input gives the same job as clean input, or a refusal that names the cause.
#include "core/engine/exercise/judging.h"
#include "core/engine/play/attempt.h"
#include "tests/support/outcomes.h"

namespace rs::test {
namespace {

struct Spelling {
    const char* puzzle;
    const char* key;
    const char* typed;
    /// The clean form, or part of the error message.
    const char* expected;
};

std::string tidied(const Spelling& spelling, const char* value)
{
    const auto& settings = findPuzzle(spelling.puzzle).settings;
    return std::ranges::find(settings, spelling.key, &Setting::key)->tidy(value);
}

} // namespace

TEST_CASE("A setting's usual spellings all mean the same", "[typed]")
{
    const std::vector<Spelling> spellings{
        {"queens", "n", "８。", "8"},
        {"queens", "n", "8.0", "8"},
        {"queens", "n", "十二", "12"},
        {"queens", "n", "\u200e'8'\u00a0", "8"},
        {"queens", "fixed", "(1, 3), (4, 2)", "1:3,4:2"},
        {"queens", "fixed", "1行3列、4行2列", "1:3,4:2"},
        {"river", "carry_back", "是", "true"},
        {"river", "carry_back", "いいえ", "false"},
        {"birthday", "dates", "May 15, 16 and 19; June 17", "5/15,5/16,5/19,6/17"},
        {"birthday", "dates", "三月四日和十二月八号", "3/4,12/8"},
        {"birthday", "dates", "[\"May 15\", \"the 1st of Sept.\"]", "5/15,9/1"},
        {"calendar", "date", "平成13年9月29日（土）", "2001-09-29"},
        {"calendar", "date", "Saturday, 29 September 2001", "2001-09-29"},
        {"calendar", "date", "2001-09-29T00:00:00", "2001-09-29"},
        {"calendar", "date", "29/9/2001", "2001-09-29"},
        {"calendar", "date", "9/29/2001", "2001-09-29"},
        {"calendar", "date", "２００１ー９ー２９", "2001-09-29"},
        {"calendar", "date", "二〇〇一年九月二十九日", "2001-09-29"},
        {"hats", "hats", "蓝红红蓝", "blue,red,red,blue"},
        {"hats", "hats", "ブルー・レッド・赤色・BLU", "blue,red,red,blue"},
        {"blocks", "board", "[[0, 0, 1], [0, 0, 0]]", "001/000"},
        {"blocks", "board", "0,0,1;0,0,0", "001/000"},
        {"blocks", "board", "3行4列", "3x4"},
    };
    for (const Spelling& each : spellings) {
        INFO(each.typed);
        CHECK(tidied(each, each.typed) == tidied(each, each.expected));
    }
}

TEST_CASE("Ambiguous or invalid input is refused, never guessed at", "[typed]")
{
    const std::vector<Spelling> spellings{
        {"queens", "n", "8.5", "whole number"},
        {"queens", "fixed", "1:3,4", "not a square"},
        {"hats", "hats", "red:1001", "too many hats. List from 1 to 1,000"},
        {"birthday", "dates", "15/5", "the month comes first"},
        {"birthday", "dates", "May 15, 16, 17 June", "could be in May or in June"},
        {"birthday", "dates", "5/15/2001", "not a date"},
        {"calendar", "date", "3/4/2001", "could mean 4 March or 3 April"},
        {"calendar", "date", "Monday 29 September 2001", "wrong day of the week"},
        {"calendar", "date", "2001-29-09", "no month 29"},
        {"hats", "hats", "red,b", "blue or black"},
    };
    for (const Spelling& each : spellings)
        CHECK_THAT(errorOf([&] { return tidied(each, each.typed); }), contains(each.expected));
}

TEST_CASE("A move of Nim is read with the heap first or last", "[typed]")
{
    const Job job = jobOf("nim heaps=5,5,5");
    const auto match = job.puzzle->abilities.get<PlayAbility>().start(*job.instance, 1);
    match->options = {{"opponent", "person"}, {"labels", "false"}};
    for (const char* typed :
         {"take 3 from heap 2", "heap 2, take 3", "从第2堆取3个", "山２から３個"})
        CHECK(match->read(typed) == match->read("3 from 2"));
    CHECK(match->read("2 from 3") != match->read("3 from 2"));
    CHECK_THAT(errorOf([&] { return match->read("从第2堆取3万个"); }), contains("like 3 from 2"));
}

TEST_CASE("An exercise's input may come from a spreadsheet", "[typed]")
{
    const auto cases =
        readCases(findPuzzle("river"), "\ufeff\"5\",\"3\",\"3\"\r\n\r\n５\t３\t３\r\n");
    REQUIRE(cases.size() == 2);
    for (const ExerciseCase& each : cases)
        CHECK(each.job.settings == jobOf("river sheep=5 wolves=3 boat=3").settings);
}

} // namespace rs::test
