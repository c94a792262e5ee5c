#include "core/engine/run/random.h"
#include "core/riddle/riddle_writing.h"
#include "tests/support/catch.h"
#include "tests/support/outcomes.h"

namespace rs::test {
namespace {

std::string errorIn(const std::string& text, const RiddleOverrides& overrides = {})
{
    try {
        readJob(text, overrides).start()->run(lastStep);
    } catch (const Error& error) {
        return std::to_string(static_cast<int>(error.errorKind())) + " " + error.report().render();
    }
    return "no error";
}

TEST_CASE("Every field of a format 1 file is read", "[riddle]")
{
    const Riddle riddle = readRiddle(riddleNamed("format-1"));
    Job expected = jobOf("river sheep=5 wolves=3 boat=3 tie=safe carry_back=true astar");
    expected.title = "Monday’s flock";
    expected.story = "Five sheep, and three wolves who are not to be trusted.";
    CHECK(riddle.job == expected);
    CHECK(riddle.step == 4);
    CHECK(riddle.bookmarks == std::vector<Bookmark>{markOf(expected, 2, "The first load",
                                                           "Ask the class:\nis it \"safe\"?"),
                                                    markOf(expected, lastStep, "The answer")});
    CHECK(riddle.job->description().title.render() == expected.title);
    CHECK(riddle.job->description().story.front().render() == expected.story);
}

TEST_CASE("Every job is unchanged after being written to a file and read back", "[riddle]")
{
    for (const std::string& line : contractJobs()) {
        CAPTURE(line);
        Job job = jobOf(line);
        job.title = "A \"title\"\\ with\ttraps\x01 # = [ “1”";
        if (!job.puzzle->isWritten())
            CHECK(readJob(writeRiddle(job)) == job);
    }
}

TEST_CASE("Settings may be TOML values of any suitable type", "[riddle]")
{
    const std::vector<std::pair<std::string, std::string>> cases{
        {"'nim'\nheaps = [3, 5, 1_000]\ntake = 2\nplay = 'Normal'",
         "nim heaps=3,5,1000 take=2 play=normal"},
        {"'nim'\nheaps = ['3', 4.0]\ntake = []", "nim heaps=3,4"},
        {"'queens'\nn = '6'\nfixed = [[1, 2], [2, 4]]", "queens n=6 fixed=1:2,2:4"},
        {"'queens'\nfixed = ['1:2']", "queens fixed=1:2"},
        {"'birthday'\ndates = [[3, 4], 'May 15']", "birthday dates=3/4,5/15"},
        {"'hats'\nhats = ['red', 'blue']\nsupply = { red = 2, blue = 1 }",
         "hats hats=red,blue supply=red:2,blue:1"},
        {"'blocks'\nboard = ['010', '000']\nblock = [1, 2]", "blocks board=010/000 block=1x2"},
        {"'blocks'\nboard = [[0, 1], [0, 0]]", "blocks board=01/00"},
        {"'calendar'\ndate = 2001-10-05", "calendar date=2001-10-05"},
        {"'river'\npreset = 'small'\ncarry_back = true", "river preset=small carry_back=true"},
    };
    for (const auto& [text, line] : cases) {
        CAPTURE(text);
        CHECK(readJob("format = 1\npuzzle = " + text) == jobOf(line));
    }
}

TEST_CASE("A file as people type it reads like a clean one", "[riddle]")
{
    const Job clean =
        readJob("format = 1\npuzzle = 'nim'\ntitle = '他说：“好”，it’s ok'\nheaps = [3, 5]\n");
    for (const char* text : {"\ufeffFORMAT = \"1\"\r\n\r\nPuzzle = \" Nim \"\r\nTitle = "
                             "\"他说：“好”，it’s ok\"\r\nHeaps = \"3 5\"",
                             "format = 1\rpuzzle = 'nim'\rtitle = '''他说：“好”，it’s ok'''\rheaps "
                             "= [3, 5] # it's “so”\r",
                             "format ＝ １\npuzzle\u00a0=\u3000“nim”\ntitle = ‘他说：“好”，it’s "
                             "ok’\nheaps = ［3， 5］"}) {
        CAPTURE(text);
        CHECK(readJob(text) == clean);
    }
}

TEST_CASE("An error in a file names its line and column", "[riddle]")
{
    const std::string river = "format = 1\npuzzle = 'river'\n";
    const std::string knowledge =
        "format = 1\npuzzle = 'knowledge'\n[variables]\nx = '0..3'\n[sees]\nAnn = ['x']\n";
    const std::string crossing = "format = 1\npuzzle = 'crossing'\nseats = 2\n[cast]\n";
    const std::vector<std::pair<std::string, std::string>> cases{
        {"", "2 line 1, column 1: “format” is missing."},
        {"format = 3\nwho = 'knows'",
         "2 line 1, column 10: This file has format 3, which is newer"},
        {"format = 1\npuzzle = 'rivre'",
         "2 line 2, column 10: “rivre” is unknown. Did you mean “river”?"},
        {"format = 1\npuzzle = river",
         "2 line 2, column 10: “puzzle = river” can’t be read. After = comes one value"},
        {river + "wolfs = 3", "2 line 3, column 1: “wolfs” is unknown. Did you mean “wolves”?"},
        {river + "boat = 0", "2 line 3, column 8: boat: “0” is out of range."},
        {river + "boat = [1]", "2 line 3, column 8: One value belongs here"},
        {river + "boat = 2\nBoat = 3", "2 line 4, column 1: “Boat” is given twice."},
        {river + "boat = 2\nboat = 3",
         "2 line 4, column 1: “boat = 3” can’t be read. This line’s key has been given before."},
        {river + "algorithm = 'grundy'", "2 line 3, column 13: algorithm: “grundy” is unknown."},
        {river + "title = \"open",
         "2 line 3, column 14: “title = \"open” can’t be read. A text ends on its own line"},
        {river + "[[bookmark]]\nname = 'x'", "2 line 3, column 1: “step” is missing."},
        {river + "title = " + std::string(500, '['),
         "3 line 3, column 109: Lists and tables go more than 100 levels deep"},
        {river + std::string(1 << 20, ' '), "3 The text is longer than 1 MB"},
        {knowledge + "y = 1..8",
         "2 line 7, column 7: “y = 1..8” can’t be read. Put a range in quotation marks"},
        {knowledge + "Ben = ['x, x']",
         "2 line 7, column 10: Expected a sign like + or ==, “and”, “or”, or the end, but found "
         "“,”. Each expression has its own quotation marks"},
        {knowledge + "[[says]]\nclaim = 'Ann knows x'",
         "2 line 8, column 10: “Ann” is a person. Say what they know like this: knows(Ann, x)."},
        {knowledge + "小明 = []", "2 line 7, column 1: “小明 = []” can’t be read. Put a key with "
                                  "letters other than A to Z in quotation marks."},
        {knowledge + "[[says]]\nclaim = 'knows(Anna, x)'",
         "2 line 8, column 16: “Anna” is unknown. Did you mean “Ann”?"},
        {knowledge + "[[says]]\nclaim = '''\nx > 1 and\n  xx'''",
         "2 line 10, column 3: “xx” is unknown."},
        {knowledge + "[[says]]\nwho = 'Ben'\nclaim = 'x'", "2 line 8, column 7: “Ben” is unknown."},
        {knowledge + "[[says]]\nclaim = 'knows(Ann, 6 / x)'",
         "2 line 8, column 21: “6 / x” divides by zero."},
        {knowledge + "[[says]]\nclaim = 'x == 0 or knows(Ann, 6 / x)'", "no error"},
        {knowledge + "[[says]]\nclaim = 'x'\nrepeat = 1001",
         "3 line 7, column 1: That makes more than 1,000 statements"},
        {knowledge + "[[says]]\nclaim = 'x'\nwhere = 'x > 1'",
         "2 line 9, column 1: “where” is under a heading, so it belongs to that. Move it above the "
         "first heading."},
        {knowledge + "where = 'x > 1'", "2 line 7, column 1: “where” is under a heading"},
        {"format = 1\npuzzle = 'knowledge'\nask = ['z']\n[variables]\nx = '1..2'",
         "2 line 3, column 7: ask: “z” is unknown."},
        {"format = 1\npuzzle = 'knowledge'\n[worlds]\ncolumns = ['a', 'b']\nrows = [[1, 2], [3]]",
         "2 line 5, column 17: This row has 1 value."},
        {crossing + "goat = { row = true }",
         "2 line 5, column 10: “row” is unknown. Did you mean “rows”?"},
        {crossing + "a = { count = 5000 }\nb = { count = 5000 }",
         "3 line 6, column 5: The cast is past the limit"},
        {crossing + "a = { rows = true }\n[[unsafe]]\nwhen = '1 / a'",
         "2 line 7, column 9: “1 / a” divides by zero."},
    };
    for (const auto& [text, message] : cases) {
        CAPTURE(text.substr(0, 200));
        CHECK_THAT(errorIn(text), startsWith(message));
    }
    // An error in a command-line override is not blamed on the file.
    CHECK_THAT(errorIn(river + "boat = 3", {{{"boat", "0"}}}), startsWith("2 boat: "));
    CHECK_THAT(errorIn(knowledge, {{{"where", "1 / x"}}}), startsWith("2 where: "));
}

TEST_CASE("A damaged file is either read or refused with an error", "[riddle]")
{
    const std::vector<std::string> pieces{"[",  "]",    "{",  "}",  "\"", "'",     "=",
                                          ".",  ",",    "\n", "\r", "#",  "\\",    "“",
                                          "月", "\xff", "(",  "0",  "-",  "\"\"\""};
    Random random(7);
    int refused = 0;
    for (const char* id : {"format-1", "blind-wise-man", "cheryl", "crossing"}) {
        const std::string sound = riddleNamed(id);
        for (int round = 0; round < 1500; ++round) {
            std::string text = sound;
            for (int cuts = 1 + random.below(3); cuts > 0; --cuts)
                text.replace(random.below(static_cast<int>(text.size())), random.below(3),
                             pieces[random.below(static_cast<int>(pieces.size()))]);
            CAPTURE(text);
            refused += errorIn(text) == "no error" ? 0 : 1;
        }
    }
    CHECK(refused > 3000);
}

TEST_CASE("The manual's sample files are valid", "[riddle]")
{
    int count = 0;
    for (const std::string& page :
         {sourceFile("docs/writing.md"), sourceFile("docs/writing-knowledge.md"),
          sourceFile("docs/files.md")}) {
        for (std::size_t at = page.find("```toml"); at != std::string::npos;
             at = page.find("```toml", at), ++count) {
            at += 7;
            CHECK(errorIn(page.substr(at, page.find("```", at) - at)) == "no error");
        }
    }
    CHECK(count == 4);
}

} // namespace
} // namespace rs::test
