// A typical and a crowded case of each scene, for the tests and the benchmarks.
#pragma once

#include "tests/support/jobs.h"

namespace rs::test {

struct SceneCase {
    std::string name;
    std::string job;
    Step step;
};

inline std::vector<SceneCase> sceneCases()
{
    const std::string crowd = "hats supply=red:24,blue:3 hats=blue,blue," + repeated("red", 24);
    return {
        {"queens/8", "queens", 23},
        {"queens/32-flags", "queens n=32", 1000},
        {"queens/32-recursive", "queens n=32 recursive", 5000},
        {"queens/32-fewest-options", "queens n=32 fewest-options", 24},
        {"queens/20-fewest-options", "queens n=20 fewest-options", 14},
        {"queens/64-min-conflicts", "queens n=64 goal=first min-conflicts", 66},
        {"queens/1000-min-conflicts", "queens n=1000 goal=first min-conflicts", 1010},
        {"river/20-8", "river", 118},
        {"river/30-30", "river sheep=30 wolves=30 boat=8 tie=safe carry_back=true", 3000},
        {"river/500-500", "river sheep=500 wolves=500 boat=300 carry_back=true", 100'000},
        {"river/500-400-greedy", "river sheep=500 wolves=400 boat=30 greedy", 905},
        {"birthday/10", "birthday", 9},
        {"birthday/366", everyDate(), 700},
        {"hats/4", "hats preset=silence", 10},
        {"hats/12-circle", muddyChildren(12, 12), 14},
        {"hats/26-line", crowd, 28},
        {"hats/26-circle", crowd + " layout=circle", 28},
        {"hats/father", "hats preset=three-children", 1},
        {"hats/200-islanders", "hats preset=islanders", 9},
        {"hats/1000", "hats preset=hundred-children hats=black:1000", 6},
        {"blocks/4", "blocks", 6},
        {"blocks/50-rooms", "blocks preset=rooms", 6800},
        {"blocks/50-open", "blocks board=50x50 block=1x2 memo", 3000},
        {"nim/3", "nim", 9},
        {"nim/100", "nim preset=hundred", 120},
        {"nim/1000", "nim heaps=" + repeated("999999999999999999", 1000), 40},
        {"nim/table", "nim heaps=5000,30 take=2,7,100 play=normal", 150},
        {"knowledge/grid", "cheryl", 6},
        {"knowledge/field", "sum-and-product", 10},
        {"knowledge/million", "wide-field", 3},
        {"knowledge/graph", "three-logicians", 6},
        {"knowledge/table", "muddy-children", 30},
        {"knowledge/crowd", "islanders n=200 k=100", 8},
        {"knowledge/endless", "my-number-is-50", 2},
        {"crossing/4", "wolf-goat-cabbage", 2},
        {"crossing/couples", "jealous-couples", 330},
        {"crossing/crowd", "crowd", 20'000},
        {"search/tiles", "eight-puzzle bfs", 400},
        {"search/map", "road-map", 20},
        {"search/island", "couples-island", 3000},
        {"search/knight", "knights-tour rows=20 columns=20", 300},
        {"game/table", "wythoff upper_heap=80 lower_heap=80", 6000},
        {"game/period", "kayles length=250", 150'000},
        {"game/layers", "connect-four retrograde", 60'000},
        {"game/tree", "noughts-and-crosses", 5000},
        {"calendar/weeks", "calendar", 33},
        {"calendar/century", "calendar preset=century", 30'000},
    };
}

} // namespace rs::test
