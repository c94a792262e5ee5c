#include <algorithm>
#include <iostream>
#include <set>
#include <string>
#include <vector>
using namespace std;

const string hats = "BRRB"; //: $hats
const string supply = "RRBB"; //: $supply
const vector<vector<int>> sees = {{}, {}, {1}, {1, 2}}; //: $sees
const bool take_turns = false; //: $turns
const string told = ""; //: $told
set<string> possible;

void deal(const string& world) {
    if (world.size() == hats.size()) {
        possible.insert(world);
        return;
    }
    for (char c : set<char>(supply.begin(), supply.end()))
        if (ranges::count(world, c) <
            ranges::count(supply, c))
            deal(world + c);
}

char reply(int person, const string& world) {
    for (const string& w : possible) {
        auto same = [&](int p) {
            return w[p] == world[p];
        };
        if (!same(person) &&
            ranges::all_of(sees[person], same))
            return 0;
    }
    return world[person];
}

int main() {
    deal(""); //: start
    erase_if(possible, [](const string& w) { //: tell
        return w.find(told) == string::npos;
    });
    set<int> silent, tried;
    for (int p = 0; p < ssize(hats); p++)
        silent.insert(p);
    int turn = 0, last = 0;
    while (!ranges::includes(tried, silent)) { //: finish
        turn++;
        vector<int> asked(silent.rbegin(), silent.rend());
        if (take_turns) {
            auto next = silent.lower_bound(last);
            last = next == silent.begin() ? asked[0]
                                          : *prev(next);
            asked = {last};
        }
        set<string> struck;
        for (int person : asked) { //: ~knows ~unsure
            char heard = reply(person, hats); //: unsure
            if (heard)
                cout << turn << " " << person << " " //: knows
                     << heard << "\n";
            for (const string& w : possible) //: announce
                if (reply(person, w) != heard)
                    struck.insert(w); //: strike strike-group
            tried.insert(person);
            if (heard)
                silent.erase(person);
        }
        for (const string& w : struck) //: settle
            possible.erase(w);
        if (!struck.empty())
            tried.clear();
    }
}
