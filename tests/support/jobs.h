// Makes and runs jobs from a line of text, for the tests and the benchmarks.
#pragma once

#include "core/engine/puzzle/job.h"
#include "core/input/dates.h"
#include "core/puzzles/catalogue.h"
#include "core/riddle/riddle_file.h"

#include <fstream>
#include <sstream>

namespace rs::test {

/// A file of the source tree, or "" if there is none.
inline std::string sourceFile(const std::string& path)
{
    std::ostringstream text;
    text << std::ifstream(RIDDLESCOPE_SOURCE "/" + path, std::ios::binary).rdbuf();
    return text.str();
}

/// The text of a bundled file, or of one in tests/files.
inline std::string riddleNamed(const std::string& id)
{
    return sourceFile("resources/riddles/en/" + id + ".riddle") +
           sourceFile("tests/files/" + id + ".riddle");
}

/// A puzzle's or a file's id, then settings and perhaps an algorithm's id: "queens n=6 scan".
inline Job jobOf(const std::string& line)
{
    std::istringstream words(line);
    std::string puzzle;
    std::string algorithm;
    EnteredSettings settings;
    words >> puzzle;
    for (std::string word; words >> word;) {
        const std::size_t equals = word.find('=');
        if (equals == std::string::npos)
            algorithm = word;
        else
            settings.emplace_back(word.substr(0, equals), word.substr(equals + 1));
    }
    if (const std::string text = riddleNamed(puzzle); !text.empty())
        return readJob(text, {settings, algorithm});
    return makeJob(findPuzzle(puzzle), settings, algorithm);
}

inline Gallery testGallery()
{
    return {{"missionaries", "cheryl", "wolf-goat-cabbage", "jugs", "road-map", "eight-puzzle",
             "game-tree", "noughts-and-crosses", "wythoff", "islanders"},
            riddleNamed};
}

/// A bookmark such as format 1 has.
inline Bookmark markOf(const Job& job, Step step, const std::string& name = {},
                       const std::string& note = {})
{
    return {{std::make_shared<const Job>(job), BookmarkMode::Watch, step}, name, note};
}

inline std::unique_ptr<Stepper> runOf(const std::string& line, Step steps = lastStep)
{
    std::unique_ptr<Stepper> stepper = jobOf(line).start();
    stepper->run(steps);
    return stepper;
}

/// Repeats `item` with commas between, as in "red,red,red".
inline std::string repeated(const std::string& item, int times)
{
    std::string list = item;
    while (--times > 0)
        list.append(",").append(item);
    return list;
}

/// The job line for the muddy children puzzle, in which `muddy` of the children are muddy.
inline std::string muddyChildren(int children, int muddy)
{
    std::string hats = repeated("black", muddy);
    if (children > muddy)
        hats.append(",").append(repeated("white", children - muddy));
    return "hats layout=circle hidden=0 hats=" + hats +
           " supply=black:" + std::to_string(children) + ",white:" + std::to_string(children - 1);
}

/// The same puzzle as a file with a variable for each child, all of whom are muddy.
inline std::string muddyChildrenOneByOne(int children)
{
    std::string variables = "[variables]\n";
    std::string sees = "[sees]\n";
    std::string somebody = "false";
    std::string nobodyKnows = "true";
    for (int child = 0; child < children; ++child) {
        const std::string own = std::to_string(child);
        variables += "m" + own + " = [0, 1]\n";
        sees += "C" + own + " = [";
        for (int other = 0; other < children; ++other)
            sees += other == child ? "" : "'m" + std::to_string(other) + "', ";
        sees += "]\n";
        somebody += " or m" + own;
        nobodyKnows.append(" and not knows(C").append(own).append(", m").append(own).append(")");
    }
    return "format = 1\npuzzle = 'knowledge'\n" + variables + sees + "[[says]]\nclaim = '" +
           somebody + "'\n[[says]]\nclaim = '" + nobodyKnows +
           "'\nrepeat = " + std::to_string(children - 1) + "\n";
}

inline std::string everyDate()
{
    std::string dates = "birthday dates=";
    for (int month = 1; month <= 12; ++month) {
        for (int day = 1; day <= daysInMonth(month); ++day)
            dates += std::to_string(month) + "/" + std::to_string(day) + ",";
    }
    return dates;
}

/// A puzzle's corner cases, as settings to be run with each of its algorithms.
inline std::vector<std::string> cornerCasesOf(const std::string& puzzle)
{
    static const std::map<std::string, std::vector<std::string>> corners{
        {"queens",
         {"n=1", "n=3", "n=5", "n=1 fixed=1:1", "n=6 goal=first", "fixed=1:1,2:2",
          "fixed=1:1,1:5"}},
        {"river",
         {"sheep=0 wolves=0", "sheep=3 wolves=2 boat=2 carry_back=true",
          "sheep=30 wolves=25 boat=22", "sheep=4 wolves=4 boat=1",
          "sheep=2 wolves=4 boat=2 carry_back=true",
          "sheep=7 wolves=5 boat=3 carry_back=true tie=safe", "across=6,1"}},
        {"blocks",
         {"board=1x1", "board=5x5", "board=0000/0110/0010/0000", "board=2x3 block=1x1",
          "board=00100/00100 block=2x1", "board=4x5 block=3x2"}},
        {"nim", {"heaps=0", "heaps=1,1,1", "heaps=1,1", "heaps=1,0,4", "heaps=3,3", "heaps=2,6,3"}},
        {"calendar", {"date=2001-11-04", "date=2001-11-03", "date=2000-11-30", "date=2001-09-28"}},
    };
    return corners.contains(puzzle) ? corners.at(puzzle) : std::vector<std::string>();
}

/// Every preset of every puzzle with every algorithm that suits it, and then the corner cases that
/// the presets miss.
inline std::vector<std::string> contractJobs()
{
    std::vector<std::string> lines;
    for (const Puzzle& puzzle : catalogue()) {
        for (const Algorithm& algorithm : puzzle.algorithms) {
            std::string rest = " " + algorithm.id;
            for (const auto& [key, value] : algorithm.needs)
                rest.append(" ").append(key).append("=").append(value);
            for (const Preset& preset : puzzle.presets) {
                if (preset.algorithm.empty() || preset.algorithm == algorithm.id)
                    lines.push_back(puzzle.id + " preset=" + preset.id + rest);
            }
            for (const std::string& corner : cornerCasesOf(puzzle.id))
                lines.push_back(std::string(puzzle.id).append(" ").append(corner).append(rest));
        }
    }
    lines.insert(
        lines.end(),
        {"birthday dates=1/1",
         "birthday dates=1/1,1/2,1/7,2/6,3/4,3/7,4/1,5/3,5/5,5/6",
         "birthday story=cheryl dates=1/1,2/1,2/2,3/2",
         "hats hats=red supply=red:1",
         "hats hidden=4",
         "hats hats=red,blue,green,red,white supply=red:2,blue:2,green:1,white:1 order=turns",
         muddyChildren(7, 4),
         "nim heaps=2,5,6 play=normal rule",
         "nim heaps=5,7 take=2,3 search",
         "nim heaps=40,3 take=2,7,8 play=normal grundy",
         "nim heaps=1,1 take=5 play=normal grundy",
         "calendar date=2004-01-30 target=2004-03-01",
         "cheryl",
         "sum-and-product",
         "blind-wise-man",
         "three-ages",
         "consecutive-numbers",
         "cheryl where=false",
         "cheryl where=day==19",
         "sum-and-product where=x==y",
         "muddy-children",
         "islanders n=14 k=3",
         "knights-and-knaves",
         "my-number-is-50",
         "russian-cards",
         "shown-card",
         "one-number"});
    for (const std::string crossing :
         {"wolf-goat-cabbage", "missionaries-four", "bridge-and-torch", "crossing",
          "missionaries seats=1", "wolf-goat-cabbage across=1,1,1,1",
          "wolf-goat-cabbage across=1,0,1,0 boat_at=far"}) {
        for (const char* method : {" bfs", " dfs", " astar"})
            lines.push_back(crossing + method);
    }
    const auto combine = [&](std::initializer_list<std::string> puzzles,
                             std::initializer_list<const char*> methods) {
        for (const std::string& puzzle : puzzles) {
            for (const char* method : methods)
                lines.push_back(puzzle + method);
        }
    };
    combine({"wolf-goat-cabbage", "missionaries seats=1"}, {" plain-dfs", " ids", " best-first"});
    combine({"jugs", "jugs wanted=9", "jugs wanted=0", "hanoi discs=2", "road-map"},
            {" bfs", " dfs", " plain-dfs", " ids", " astar", " best-first"});
    combine({"road-map", "eight-puzzle"}, {" astar-other"});
    combine({"map-colouring", "knights-tour rows=3 columns=4"}, {" plain-dfs"});
    combine({"wythoff upper_heap=3 lower_heap=2", "kayles length=4", "kayles length=0",
             "chomp rows=2 columns=3", "game counters=7"},
            {" retrograde", " search", " memo", " grundy", " minimax", " alpha-beta"});
    combine({"game-tree", "game-tree scores=1,1,1,1,-2,5 branches=3", "game-tree scores=4"},
            {" retrograde", " minimax", " alpha-beta"});
    combine({"sum-of-games"}, {" grundy", " memo", " retrograde"});
    combine({"endless-chase", "domineering rows=2 columns=3"}, {" retrograde"});
    return lines;
}

} // namespace rs::test
