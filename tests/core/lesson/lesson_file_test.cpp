#include "core/engine/run/random.h"
#include "core/riddle/riddle_writing.h"
#include "tests/support/comments.h"
#include "tests/support/outcomes.h"

namespace rs::test {
namespace {

Riddle lessonOf(const std::string& text)
{
    return readRiddle(text, testGallery());
}

std::string mistakeIn(const std::string& bookmark, const std::string& top = "format = 2\n")
{
    try {
        static_cast<void>(lessonOf(top + "[[bookmark]]\n" + bookmark));
        return "no error";
    } catch (const Error& error) {
        return error.report().render();
    }
}

Bookmark randomBookmark(Random& random)
{
    const std::array lines{"queens n=5 scan",    "queens n=6 fixed=1:2", "hats",  "nim heaps=2,2",
                           "missionaries astar", "missionaries seats=3", "cheryl"};
    Job job = jobOf(lines.at(random.below(lines.size())));
    job.story = random.below(4) == 0 && !job.puzzle->isWritten() ? "It'''s \"so\"" : job.story;
    Bookmark bookmark = markOf(job, random.below(4), std::string(random.below(3), '#'));
    if (const int kind = random.below(5); kind == 0) {
        bookmark.moment = {};
    } else if (kind == 1) {
        bookmark.moment.mode = BookmarkMode::Play;
        bookmark.moment.step = 0;
    } else if (kind == 2) {
        bookmark.to = lastStep;
        bookmark.every = Stride::KeyMoment;
        bookmark.panels = {Panel::Tree};
    }
    if (random.below(3) == 0)
        bookmark.question = {"Why?\n", {"a", "“b”"}, random.below(2), "# So."};
    return bookmark;
}

TEST_CASE("Every key of a bookmark is read", "[lesson]")
{
    const Riddle lesson = lessonOf(riddleNamed("lecture"));
    const std::vector<Bookmark>& all = lesson.bookmarks;
    REQUIRE(all.size() == 7);
    CHECK_FALSE(lesson.job);
    CHECK(all[0] == Bookmark{.name = "Welcome", .text = "Two queens, one <river> & a boat."});
    Bookmark small =
        markOf(jobOf("queens n=4 flags"), 2, "A small board", "Ask which square is tried next.");
    small.to = 5;
    small.panels = {Panel::Code, Panel::Tree, Panel::Counters};
    CHECK(all[1] == small);
    CHECK(all[2].moment.compared ==
          std::vector{jobOf("queens scan").algorithm, jobOf("queens bitmask").algorithm});
    CHECK(all[2].moment.job->settings.at("n") == "5");
    CHECK(all[2].every == Stride::WholeRange);
    CHECK(*all[3].moment.job == jobOf("wolf-goat-cabbage"));
    CHECK(all[3].moment.mode == BookmarkMode::Play);
    CHECK(all[4].question ==
          TeacherQuestion{"Who wins?", {"the first", "the second"}, 1, "The xor is 0."});
    CHECK(all[6].moment.job->puzzle->id == "crossing");
}

TEST_CASE("A bookmark with no puzzle takes the file's, and one with a puzzle takes nothing",
          "[lesson]")
{
    const Riddle lesson =
        lessonOf("format = 2\npuzzle = 'river'\nboat = 4\nalgorithm = 'astar'\n"
                 "bookmark = [{ step = 9 }, { settings = { sheep = 7 } }, { puzzle = 'river' }]");
    CHECK(lesson.bookmarks.at(0) == markOf(jobOf("river boat=4 astar"), 9));
    CHECK(lesson.bookmarks.at(1) == markOf(jobOf("river boat=4 sheep=7 astar"), 0));
    CHECK(lesson.bookmarks.at(2) == markOf(jobOf("river"), 0));
}

TEST_CASE("A mistake in a bookmark is reported at its place", "[lesson]")
{
    const std::vector<std::pair<std::string, std::string>> cases{
        {"puzzle = 'misionaries'", "line 3, column 10: “misionaries” is unknown. Did you mean"},
        {"puzzle = 'queens'\nsettings = { m = 4 }", "line 4, column 14: “m” is unknown."},
        {"puzzle = 'queens'\nsettings = { n = 0 }", "line 4, column 18: n: “0” is out of range."},
        {"puzzle = 'queens'\nalgorithm = 'bfs'", "line 4, column 13: algorithm: “bfs” is unknown."},
        {"puzzle = 'queens'\nstep = 5\nto = 4",
         "line 5, column 6: The range ends before it begins."},
        {"puzzle = 'queens'\nalgorithms = ['scan']", "line 4, column 14: Name from two to four"},
        {"puzzle = 'birthday'\nmode = 'compare'",
         "line 2, column 1: This puzzle has only one method"},
        {"mode = 'play'", "line 3, column 1: “mode” needs a puzzle."},
        {"choices = ['a', 'b']", "line 3, column 1: “choices” belongs to a question."},
        {"question = '?'\nchoices = ['a', 'b']\nanswer = 3",
         "line 5, column 10: “3” is out of range."},
        {"source = '''\nformat = 1\npuzzle = \"nim\"\nheep = 3\n'''",
         "line 6, column 1: “heep” is unknown."}};
    for (const auto& [bookmark, message] : cases)
        CHECK_THAT(mistakeIn(bookmark), startsWith(message));
    CHECK_THAT(mistakeIn("step = 1\nto = 4", "format = 1\npuzzle = 'nim'\n"),
               contains("“to” in a bookmark needs format = 2"));

    std::string many;
    for (std::size_t i = 0; i <= BookmarkReader::maxRuns; ++i)
        many += "puzzle = 'nim'\nsettings.heaps = " + std::to_string(i) + "\n[[bookmark]]\n";
    CHECK_THAT(mistakeIn(many), contains("different puzzles and settings"));
}

TEST_CASE("A bookmark is found by its number or its name", "[lesson]")
{
    const std::string text = riddleNamed("lecture");
    CHECK(findBookmark(text, "３") == 2);
    CHECK(findBookmark(text, " a RACE") == 2);
    CHECK_THAT(errorOf([&] { return findBookmark(text, "8"); }), contains("from 1 to 7"));
    CHECK_THAT(errorOf([&] { return findBookmark(text, "Gues"); }),
               contains("Did you mean “Guess”?"));
    CHECK(*readBookmark(text, 1, {}, {{{"n", "6"}}}).moment.job == jobOf("queens n=6 flags"));
    CHECK_THAT(errorOf([&] { return readJob(text); }), contains("--bookmark"));
}

TEST_CASE("The format is raised only when a file needs it", "[lesson]")
{
    const std::string text = "format = 1\npuzzle = 'queens'\nn = 4\n\n[[bookmark]]\nstep = 9\n";
    Riddle riddle = lessonOf(text);
    riddle.bookmarks.push_back(markOf(*riddle.job, 12));
    CHECK(lessonOf(patchRiddle(text, riddle)).format == 1);
    riddle.job = jobOf("queens n=8");
    const Riddle raised = lessonOf(patchRiddle(text, riddle));
    CHECK(raised.format == 2);
    CHECK(raised.bookmarks.front() == markOf(jobOf("queens n=4"), 9));
}

TEST_CASE("After any edits, a lesson reads back as intended, with all its comments", "[lesson]")
{
    std::vector<std::string> files = commentedFiles();
    files.insert(files.end(), 6, riddleNamed("lecture"));
    files.insert(files.end(), 4, riddleNamed("missionaries"));
    Random random(8);
    for (std::string text : files) {
        const auto comments = commentsIn(text);
        for (int round = 0; round < 8; ++round) {
            CAPTURE(text);
            Riddle wanted = lessonOf(text);
            std::vector<Bookmark>& all = wanted.bookmarks;
            const auto any = [&] {
                return all.begin() + random.below(static_cast<int>(all.size()));
            };
            const int edit = all.empty() ? 0 : random.below(5);
            if (edit == 0) {
                all.insert(all.empty() ? all.end() : any(), randomBookmark(random));
            } else if (edit == 1) {
                std::iter_swap(all.begin(), any());
            } else if (edit == 2) {
                Bookmark& updated = *any();
                const std::string name = updated.name;
                updated = randomBookmark(random);
                updated.name = name;
            } else if (edit == 3) {
                all.push_back(*any());
            } else {
                all.erase(any());
            }
            text = patchRiddle(text, wanted, testGallery());
            INFO("became:\n" << text);
            const Riddle found = lessonOf(text);
            REQUIRE(found.bookmarks == all);
            REQUIRE(found.job == wanted.job);
            const auto kept = commentsIn(text);
            REQUIRE(std::ranges::includes(kept, comments));
        }
    }
}

} // namespace
} // namespace rs::test
