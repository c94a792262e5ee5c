// Input just past each limit that can be checked in advance, for the tests and the benchmarks.
#pragma once

#include "tests/support/jobs.h"

namespace rs::test {

struct LimitCase {
    std::string name;
    /// The limit, as both the error message and the manual write it.
    std::string limit;
    int status;
    /// The command line. It may name the file "input", which holds `input`.
    std::string arguments;
    std::string input;
};

/// Repeats `pattern`, replacing its first # with 0, 1, 2 and so on.
inline std::string numbered(const std::string& pattern, int times)
{
    const std::size_t mark = pattern.find('#');
    std::string all;
    for (int i = 0; i < times; ++i)
        all += mark == std::string::npos ? pattern
                                         : std::string(pattern).replace(mark, 1, std::to_string(i));
    return all;
}

inline std::vector<LimitCase> limitCases()
{
    const std::string knowledge = "format = 1\npuzzle = 'knowledge'\n";
    const std::string talk =
        knowledge + "[variables]\nx = '1..4096'\ny = '1..4096'\n[sees]\nA = ['x']\n";
    const auto saying = [&](const std::string& claim) {
        return talk + "[[says]]\nclaim = '" + claim + "'\n";
    };
    const std::string crossing = "format = 1\npuzzle = 'crossing'\nseats = 9\n[cast]\n";
    const std::string game = "format = 2\npuzzle = 'game'\n[start]\n";
    const std::string solve = "solve ./input";
    return {
        {"queens", "32", 2, "solve queens n=33"},
        {"repair", "1,000", 2, "solve queens n=1001 goal=first --algorithm min-conflicts"},
        {"animals", "500", 2, "solve river sheep=501"},
        {"hats", "1,000", 2, "solve hats supply=red:any hats=red:1001"},
        {"supply", "1,000,000", 3,
         "solve hats supply=red:200,blue:200,green:200 hats=red:200,blue:200,green:100"},
        {"mixtures", "200,000", 3,
         "solve hats supply=red:any,blue:any,green:any hats=red:1000 hidden=0 layout=circle "
         "--algorithm counts"},
        {"board", "50", 2, "solve blocks board=51x2"},
        {"open-board", "9 × 9", 3, "solve blocks board=50x50"},
        {"just-too-open", "10 × 10", 3, "solve blocks board=10x11"},
        {"heaps", "1,000", 2, "solve nim heaps=" + repeated("1", 1001)},
        {"amounts", "100", 2, "solve nim take=1-101"},
        {"counters", "10,000", 3, "solve nim heaps=10001 --algorithm search"},
        {"period", "1,048,576", 3, "solve nim heaps=10^9 play=normal take=30,120,361,481"},
        {"dates", "1900", 2, "solve calendar date=1899-12-31"},
        {"homework", "100", 2, "generate birthday count=101"},
        {"students", "300", 2, "homework nim --count 301 --out unused"},
        {"file", "1 MB", 3, solve, knowledge + numbered("a# = 1\n", 120'000)},
        {"nesting", "100", 3, solve, knowledge + "ask = " + numbered("[", 500'000)},
        {"expression", "200", 3, solve, saying(numbered("(", 500'000))},
        {"variables", "64", 3, solve, knowledge + "[variables]\n" + numbered("v# = [1]\n", 60'000)},
        {"cases", "65,536", 3, solve,
         knowledge + "[variables]\nx = '1..10^6'\ny = '1..10^6'\n[sees]\nA = ['x * y']"},
        {"cells", "1,000", 3, solve,
         "format = 2\npuzzle = 'knowledge'\n[variables]\n'x[1001]' = '0..1'"},
        {"people", "1,000", 3, solve, talk + numbered("p# = []\n", 60'000)},
        {"statements", "1,000", 3, solve, talk + numbered("[[says]]\nclaim = 'true'\n", 40'000)},
        {"terms", "128", 3, solve, saying(numbered("knows(A, y) or ", 129) + "true")},
        {"kinds", "21", 3, solve, crossing + numbered("k# = {}\n", 60'000)},
        {"travellers", "100,000", 3, solve, crossing + "man = { count = 100001 }"},
        {"loads", "200,000", 3, solve, crossing + numbered("k# = {}\n", 21)},
        {"list", "1,000,000", 3, solve, game + "n = 'range(10**12)'"},
        {"work", "10,000,000", 3, solve,
         game + "n = 'sum(a for a in range(10**6) for b in range(10**6))'"},
        {"state", "10,000", 3, solve, game + "n = '[0] * 10**5'"},
        {"kinds of move", "200", 3, solve, game + "n = 1\n" + numbered("[[move]]\n", 60'000)},
        {"cases", "200,000", 3, "judge queens input", numbered("8\n", 200'001)},
        {"cases of hats", "200,000", 3, "judge hats input",
         numbered("red,blue,red,blue\n", 200'001)},
        {"cases of blocks", "200,000", 3, "judge blocks input", numbered("2 2\n00\n00\n", 200'001)},
        {"exercise", "32 MB", 3, "judge queens input", std::string((32 << 20) + 1, '\n')},
        {"frames", "2,000", 3, "export queens --to 2000 --out a.gif"},
        {"pixels", "8,192", 2, "export queens --size 8193x100 --out a.png"},
    };
}

} // namespace rs::test
