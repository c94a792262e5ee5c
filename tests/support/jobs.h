// Makes and runs jobs from a line of text, for the tests and the benchmarks.
#pragma once

#include "core/catalogue.h"
#include "core/engine/job.h"
#include "core/text/dates.h"

#include <sstream>

namespace rs::test {

/// A puzzle's id, then settings and perhaps an algorithm's id: "queens n=6 scan".
inline Job jobOf(const std::string& line)
{
    std::istringstream words(line);
    std::string puzzle;
    std::string algorithm;
    TypedSettings settings;
    words >> puzzle;
    for (std::string word; words >> word;) {
        const std::size_t equals = word.find('=');
        if (equals == std::string::npos)
            algorithm = word;
        else
            settings.emplace_back(word.substr(0, equals), word.substr(equals + 1));
    }
    return makeJob(findPuzzle(puzzle), settings, algorithm);
}

inline std::unique_ptr<Stepper> runOf(const std::string& line, Step steps = lastStep)
{
    std::unique_ptr<Stepper> stepper = jobOf(line).start();
    stepper->run(steps);
    return stepper;
}

/// "red,red,red"
inline std::string repeated(const std::string& item, int times)
{
    std::string list = item;
    while (--times > 0)
        list.append(",").append(item);
    return list;
}

/// The muddy children, `muddy` of them so.
inline std::string muddyChildren(int children, int muddy)
{
    std::string hats = repeated("black", muddy);
    if (children > muddy)
        hats.append(",").append(repeated("white", children - muddy));
    return "hats layout=circle hidden=0 hats=" + hats +
           " supply=black:" + std::to_string(children) + ",white:" + std::to_string(children - 1);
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

/// Every preset of every puzzle with every algorithm, and then the corners that presets miss.
inline std::vector<std::string> contractJobs()
{
    std::vector<std::string> lines;
    for (const Puzzle& puzzle : catalogue()) {
        for (const Algorithm& algorithm : puzzle.algorithms) {
            std::string rest = " " + algorithm.id;
            for (const auto& [key, value] : algorithm.needs)
                rest.append(" ").append(key).append("=").append(value);
            for (const Preset& preset : puzzle.presets)
                lines.push_back(puzzle.id + " preset=" + preset.id + rest);
            if (puzzle.id == "queens") {
                for (const char* corner : {"n=1", "n=3", "n=5", "n=1 fixed=1:1", "n=6 goal=first",
                                           "fixed=1:1,2:2", "fixed=1:1,1:5"})
                    lines.push_back(std::string("queens ") + corner + rest);
            }
            if (puzzle.id == "river") {
                for (const char* corner :
                     {"sheep=0 wolves=0", "sheep=3 wolves=2 boat=2 carry_back=true",
                      "sheep=30 wolves=25 boat=22", "sheep=4 wolves=4 boat=1",
                      "sheep=2 wolves=4 boat=2 carry_back=true",
                      "sheep=7 wolves=5 boat=3 carry_back=true tie=safe"})
                    lines.push_back(std::string("river ") + corner + rest);
            }
        }
    }
    lines.insert(
        lines.end(),
        {"birthday dates=1/1", "birthday dates=1/1,1/2,1/7,2/6,3/4,3/7,4/1,5/3,5/5,5/6",
         "birthday story=cheryl dates=1/1,2/1,2/2,3/2", "hats hats=red supply=red:1",
         "hats hidden=4",
         "hats hats=red,blue,green,red,white supply=red:2,blue:2,green:1,white:1 order=turns",
         muddyChildren(7, 4)});
    return lines;
}

} // namespace rs::test
