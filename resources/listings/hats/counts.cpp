#include <algorithm>
#include <iostream>
#include <map>
#include <set>
#include <string>
using namespace std;

const string hats = "KKW"; //: $hats
const string supply = "WWKKK"; //: $supply
const string told = ""; //: $told
set<char> silent(supply.begin(), supply.end());
set<string> possible;

void deal(const string& mix) {
    if (mix.size() == hats.size()) {
        possible.insert(mix);
        return;
    }
    for (char c : silent)
        if ((mix.empty() || c >= mix.back()) &&
            ranges::count(mix, c) < ranges::count(supply, c))
            deal(mix + c);
}

bool knows(char colour, const string& mix) {
    for (char c : silent) {
        string other = mix;
        other[mix.find(colour)] = c;
        ranges::sort(other);
        if (c != colour && possible.contains(other))
            return false;
    }
    return true;
}

map<char, long> calls(const string& mix) {
    map<char, long> all;
    for (char c : silent)
        if (ranges::count(mix, c) > 0 && knows(c, mix))
            all[c] = ranges::count(mix, c);
    return all;
}

int main() {
    deal(""); //: start
    erase_if(possible, [](const string& m) { //: tell
        return m.find(told) == string::npos;
    });
    string real = hats;
    ranges::sort(real);
    bool news = true;
    for (int turn = 1; news; turn++) { //: finish
        auto heard = calls(real); //: unsure ~knows
        for (int person = 0; person < ssize(hats); person++)
            if (heard.contains(hats[person]))
                cout << turn << " " << person << " " //: knows
                     << hats[person] << "\n";
        set<string> struck;
        for (const string& m : possible) //: announce
            if (calls(m) != heard)
                struck.insert(m); //: strike-group
        for (const string& m : struck) //: settle
            possible.erase(m);
        for (auto [colour, count] : heard)
            silent.erase(colour);
        news = !struck.empty() || !heard.empty();
    }
}
