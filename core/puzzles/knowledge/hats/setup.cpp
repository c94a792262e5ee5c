#include "core/puzzles/knowledge/hats/setup.h"

#include "core/i18n/error.h"
#include "core/puzzles/knowledge/possible_worlds.h"

#include <algorithm>
#include <numeric>

namespace rs::hats {

std::vector<int> peopleIn(const People& people)
{
    std::vector<int> all;
    const std::size_t count = people.count();
    for (int person = 0; all.size() < count; ++person) {
        if (people[person])
            all.push_back(person);
    }
    return all;
}

std::string personName(int person)
{
    constexpr int letters = 26;
    return (person < letters ? "" : personName(person / letters - 1)) +
           static_cast<char>('A' + person % letters);
}

double mixturesOf(const Supply& supply, int people, bool countsAll)
{
    // ways[k] is the number of ways to choose k hats from the colours so far.
    std::vector<double> ways(people + 1);
    ways[0] = 1;
    for (const int available : supply) {
        for (int k = people; k > 0 && (countsAll || available < people); --k)
            ways[k] += std::accumulate(&ways[std::max(0, k - available)], &ways[k], 0.0);
    }
    return countsAll ? ways[people] : std::accumulate(ways.begin(), ways.end(), 0.0);
}

HatSetup::HatSetup(const Settings& settings)
    : hats(readLineUp(settings.at("hats"))), supply(readSupply(settings.at("supply"))),
      hidden(integerOf(settings, "hidden")), inCircle(settings.at("layout") == "circle"),
      takesTurns(settings.at("order") == "turns"), announces(settings.at("announce") == "true")
{
    for (const Colour colour : allColours) {
        const auto worn = std::ranges::count(hats, colour);
        if (worn > 0 && supply[colour] == 0) {
            throw Error(Text::tr("The supply has no %1 hat. Change the hat, or add to the supply.")
                            .with(colourName(colour)),
                        "hats");
        }
        if (worn > supply[colour]) {
            throw Error(Text::tr("%1 people wear %2, but the supply has only %3 of that colour. "
                                 "Change a hat, or raise the supply.")
                            .with(worn, colourName(colour), supply[colour]),
                        "hats");
        }
    }
    if (hidden > size()) {
        throw Error(Text::tr("%1 is more than there are people. Use a number from 0 to %2.")
                        .with(hidden, size()),
                    "hidden");
    }
    const std::string& told = settings.at("story");
    if (told != "hats" &&
        (colours() == std::vector{White, Black} || colours() == std::vector{Blue, Green}))
        story = told == "mud" ? Story::Mud : Story::Eyes;
    if (announces && wearing(announcedColour()).none()) {
        throw Error(Text::tr("The announcement says that somebody has %1, but nobody does. Give it "
                             "to somebody, or switch the announcement off.")
                        .with(colourName(announcedColour())),
                    "hats");
    }
    if (constexpr int mostMixtures = 1'000'000; mixturesOf(supply, size(), false) > mostMixtures) {
        throw Error(Text::tr("Part-way through handing out these hats, the supply can be in more "
                             "than %1 states, which is the limit. Use fewer people or colours.")
                        .with(mostMixtures),
                    "supply", ErrorKind::TooLarge);
    }
}

People HatSetup::seenBy(int person) const
{
    if (person < hidden)
        return {};
    const auto before = [](int end) { return ~People() >> (maxPeople - end); };
    return (before(inCircle ? size() : person) & ~before(hidden)).reset(person);
}

People HatSetup::wearing(Colour colour) const
{
    People people;
    for (int person = 0; person < size(); ++person)
        people[person] = hats[person] == colour;
    return people;
}

std::vector<Colour> HatSetup::colours() const
{
    std::vector<Colour> all;
    std::ranges::copy_if(allColours, std::back_inserter(all),
                         [this](Colour colour) { return supply[colour] > 0; });
    return all;
}

Colour HatSetup::announcedColour() const
{
    return supply[Black] > 0 ? Black : colours().front();
}

bool HatSetup::isSmall() const
{
    if (size() > mostInARow)
        return false;
    // ways[k] is the number of ways to give hats to k people, using the colours so far.
    std::vector<std::uint64_t> ways(size() + 1);
    ways[0] = 1;
    for (const int available : supply) {
        for (int k = size(); k > 0; --k) {
            std::uint64_t choices = 1;
            for (int worn = 1; worn <= std::min(k, available); ++worn) {
                choices = choices * (k - worn + 1) / worn;
                ways[k] = std::min(ways[k] + choices * ways[k - worn], knowledge::maxWorlds + 1);
            }
        }
    }
    return ways.back() <= knowledge::maxWorlds;
}

bool HatSetup::looksAlike(int person, const LineUp& one, const LineUp& other) const
{
    for (int seen = 0; seen < size(); ++seen) {
        if (sees(person, seen) && other[seen] != one[seen])
            return false;
    }
    return true;
}

LineUp HatSetup::withNextHat(int person) const
{
    Colour next = hats[person];
    for (std::size_t i = allColours.size() - 1; i > 0; --i) {
        const Colour colour = allColours.at((hats[person] + i) % allColours.size());
        next = supply[colour] > 0 ? colour : next;
    }
    LineUp changed = hats;
    if (std::ranges::count(hats, next) < supply[next]) {
        changed[person] = next;
        return changed;
    }
    int other = person;
    while (hats[other] != next)
        other = (other + 1) % size();
    std::swap(changed[person], changed[other]);
    return changed;
}

Colour HatSetup::talliedColour() const
{
    if (announces || story != Story::Hats)
        return announcedColour();
    return allColours.at(std::ranges::max_element(supply) - supply.begin());
}

} // namespace rs::hats
