#include "core/engine/run/random.h"
#include "core/input/characters.h"
#include "core/riddle/merging.h"
#include "core/riddle/riddle_writing.h"
#include "tests/support/comments.h"
#include "tests/support/outcomes.h"

namespace rs::test {
namespace {

std::string withSettings(const std::string& text, const EnteredSettings& changes)
{
    Riddle wanted = readRiddle(text);
    wanted.job = changed(*wanted.job, changes, wanted.job->algorithm->id);
    return patchRiddle(text, wanted);
}

struct Mark {
    Step step;
    std::string name;
    std::string note;
};

std::string withBookmarks(const std::string& text, const std::vector<Mark>& marks)
{
    Riddle wanted = readRiddle(text);
    wanted.bookmarks.clear();
    for (const Mark& mark : marks)
        wanted.bookmarks.push_back(markOf(*wanted.job, mark.step, mark.name, mark.note));
    return patchRiddle(text, wanted);
}

EnteredSettings randomChange(const std::string& puzzle, Random& random)
{
    const std::string number = std::to_string(4 + random.below(3));
    const auto pick = [&](const std::vector<std::string>& items) {
        return items[random.below(static_cast<int>(items.size()))];
    };
    const std::map<std::string, EnteredSettings> changes{
        {"river", {{"boat", number}}},
        {"crossing", {{"seats", number}, {"max_weight", pick({"", number})}}},
        {"knowledge", {{"where", "a < " + number}, {"ask", "b"}}},
        {"queens", {{"fixed", pick({"", "1:2", "1:2,2:4,3:6", "2:4", "2 4 6 1 3 5"})}}},
        {"nim", {{"heaps", pick({"1", "3,5,1,2", "7,3,5,1", "3,1"})}, {"take", pick({"", "1-3"})}}},
        {"blocks", {{"board", pick({"3x3", "001/100", "001/000/000", "010/001/000"})}}},
        {"hats",
         {{"supply", "red:4,blue:" + number},
          {"hats",
           pick({"blue,red,blue", "red,blue,red,red,blue", "red,red", "blue,red,red,red"})}}}};
    return changes.at(puzzle);
}

TEST_CASE("Patching changes the values and nothing else", "[riddle]")
{
    const std::string text = "# Mine.\r\nformat = 1\r\npuzzle   = “river”\r\nSheep = 5   # "
                             "five\r\nalgorithm='bfs'\r\n\r\n"
                             "# Early.\r\n[[bookmark]]\r\nstep = 1 # one\r\nname = "
                             "'old'\r\n\r\n[[bookmark]]\r\nstep   = 2";
    Riddle wanted = readRiddle(text);
    CHECK(patchRiddle(text, wanted) == text);
    const Job job = changed(*wanted.job, {{"sheep", "12"}, {"tie", "safe"}}, "dfs");
    wanted = {job, 7, {markOf(job, 2), markOf(job, 3, "new", "a\nb")}};
    CHECK(patchRiddle(text, wanted) ==
          "# Mine.\r\nformat = 1\r\npuzzle   = “river”\r\nSheep = 12   # "
          "five\r\nalgorithm=\"dfs\"\r\ntie = \"safe\"\r\nstep = 7\r\n\r\n"
          "# Early.\r\n# one\r\n\r\n[[bookmark]]\r\nstep   = 2\r\n\r\n[[bookmark]]\r\nstep = "
          "3\r\nname = \"new\"\r\nnote = \"a\\nb\"\r\n");
}

TEST_CASE("In a list, a comment stays beside its item", "[riddle]")
{
    const std::string top =
        "format = 1\npuzzle = 'hats'\nalgorithm = 'eliminate'\nsupply = 'red:3, blue:3'\n";
    const std::string hats = top + "hats = [\n  'Blue', # Ann\n  'red', # Ben\n  'red' # Cy\n]\n";
    CHECK(withSettings(hats, {{"hats", "blue,blue,red"}}) ==
          top + "hats = [\n  'Blue', # Ann\n  \"blue\", # Ben\n  'red' # Cy\n]\n");
    CHECK(withSettings(hats, {{"hats", "red,red"}}) ==
          top + "hats = [\n  # Ann\n  'red', # Ben\n  'red' # Cy\n]\n");
    CHECK(withSettings(hats, {{"hats", "blue,red,red,blue"}}) ==
          top + "hats = [\n  'Blue', # Ann\n  'red', # Ben\n  'red', # Cy\n  \"blue\",\n]\n");
    CHECK_THAT(withSettings("format = 1\npuzzle = 'nim'\nheaps = [3, 5]", {{"heaps", "3,5,1"}}),
               contains("heaps = [3, 5, 1]"));

    const std::string list = top + "bookmark = [ # Monday\n  { step = 2 }, # two minutes\n";
    CHECK(withBookmarks(list + "  # { step = 3 },\n]", {{1, "a"}, {2}}) ==
          list + "  { step = 1, name = \"a\" },\n  # { step = 3 },\n]");
}

TEST_CASE("A bookmark is edited or removed in place", "[riddle]")
{
    const std::string top = "format = 1\npuzzle = 'birthday'\n\n";
    const std::string last = "[[bookmark]]\nstep = 2\n";
    CHECK(withBookmarks(top + "# Why\n[[bookmark]]\nstep = 1\nname = 'a' # short\n\n" + last,
                        {{1, "b", "c"}, {2}}) ==
          top + "# Why\n[[bookmark]]\nstep = 1\nname = \"b\" # short\nnote = \"c\"\n\n" + last);
    CHECK(withBookmarks(top + "［［bookmark］］\nstep = 1\n\n" + last, {{2}}) == top + last);
    CHECK(withBookmarks(top + last, {}) == "format = 1\npuzzle = 'birthday'\n");
}

TEST_CASE("A patched text reads back as intended, and keeps all its comments", "[riddle]")
{
    std::vector<std::string> files = commentedFiles();
    for (const char* id : {"format-1", "missionaries", "consecutive-numbers"})
        files.push_back(riddleNamed(id));
    Random random(3);
    for (std::string text : files) {
        if (random.below(3) == 0)
            text = std::regex_replace(text, std::regex("\r?\n"), "\r\n");
        const auto comments = commentsIn(text);
        for (int round = 0; round < 8; ++round) {
            CAPTURE(text);
            Riddle wanted = readRiddle(text);
            wanted.job = changed(*wanted.job, randomChange(wanted.job->puzzle->id, random), {});
            wanted.step = random.below(3);
            std::erase_if(wanted.bookmarks, [&](const Bookmark&) { return random.below(3) == 0; });
            for (Bookmark& bookmark : wanted.bookmarks)
                (random.below(2) == 0 ? bookmark.name : bookmark.note).assign(random.below(2), '#');
            if (random.below(3) > 0)
                wanted.bookmarks.push_back(
                    markOf(*wanted.job, random.below(12), "“\u2028” = [\"]", "#\\\n"));

            text = patchRiddle(text, wanted);
            INFO("became:\n" << text);
            const Riddle found = readRiddle(text);
            REQUIRE(found.job == wanted.job);
            REQUIRE(found.step == wanted.step);
            REQUIRE(found.bookmarks == wanted.bookmarks);
            REQUIRE(commentsIn(text) == comments);
        }
    }
    CHECK(commentsIn(files.at(9)).size() == 12);
}

TEST_CASE("A patch that would make the text too long to open is refused", "[riddle]")
{
    std::string text = "format = 1\npuzzle = 'hats'\n#";
    text.resize(maxTypedBytes - 5, '.');
    CHECK_THAT(errorOf([&] { return withBookmarks(text, {{1}}); }), contains("longer than 1 MB"));
}

TEST_CASE("A change is merged into another version, unless both changed the same lines", "[riddle]")
{
    const std::string before = "a = 1\nb = 2\n\n[c]";
    CHECK(withSameChange("x\na = 1\nb = 2\n[c", before, "a = 10\nb = 2\n\n[c]") ==
          "x\na = 10\nb = 2\n[c");
    CHECK(withSameChange("a = \nb = 2\n[c]\n\n", before, "a = 1\nb = 2\nd = 2\n\n[c]") ==
          "a = \nb = 2\nd = 2\n[c]\n\n");
    CHECK(withSameChange("b = 2\n\n[c]", before, before + "\ne") == "b = 2\n\n[c]\ne");
    CHECK_FALSE(withSameChange("a = 1x\nb = 2\n\n[c]", before, "a = 3\nb = 2\n\n[c]"));
}

} // namespace
} // namespace rs::test
