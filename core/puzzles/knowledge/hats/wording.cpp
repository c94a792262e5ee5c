#include "core/puzzles/knowledge/hats/wording.h"

#include <algorithm>

namespace rs::hats {

Text namePeople(const People& people)
{
    if (constexpr std::size_t mostNamed = 8; people.count() > mostNamed)
        return Text::tr("%1 people", "%1 person", people.count());
    std::vector<Text> names;
    for (const int person : peopleIn(people))
        names.push_back(Text::verbatim(personName(person)));
    return Text::allOf(names);
}

Text markName(Story story, Colour colour)
{
    const bool isMarked = colour == Black || colour == Blue;
    if (story != Story::Mud)
        return colourName(story == Story::Hats ? colour : isMarked ? Blue : Green);
    return isMarked ? Text::tr("muddy") : Text::tr("clean");
}

Text hasMark(Story story, int person, Colour colour)
{
    Text clause = story == Story::Mud    ? Text::tr("%1 is %2", "muddy or clean")
                  : story == Story::Eyes ? Text::tr("%1 has %2 eyes")
                                         : Text::tr("%1 wears %2");
    return std::move(clause).with(personName(person), markName(story, colour));
}

Text markCounts(Story story, const Supply& counts)
{
    if (story == Story::Hats)
        return hatCounts(counts);
    std::vector<Text> parts;
    for (const Colour colour : {Black, White, Blue, Green}) {
        if (counts[colour] > 0) {
            parts.push_back(
                (story == Story::Mud
                     ? Text::tr("%1 %2 faces", "%1 %2 face", counts[colour])
                     : Text::tr("%1 pairs of %2 eyes", "%1 pair of %2 eyes", counts[colour]))
                    .with(markName(story, colour)));
        }
    }
    return Text::allOf(parts);
}

Text ladderTitle(const HatSetup& setup)
{
    if (setup.story == Story::Mud)
        return Text::tr("How many are muddy");
    return (setup.story == Story::Eyes ? Text::tr("How many have %1 eyes")
                                       : Text::tr("How many wear %1"))
        .with(markName(setup.story, setup.talliedColour()));
}

Text announcerName(Story story)
{
    if (story == Story::Hats)
        return Text::tr("The host");
    return story == Story::Mud ? Text::tr("The father") : Text::tr("The visitor");
}

Text announcementOf(const HatSetup& setup)
{
    if (setup.story == Story::Mud)
        return Text::tr("At least one of you is muddy.");
    return (setup.story == Story::Eyes ? Text::tr("At least one of you has %1 eyes.")
                                       : Text::tr("At least one of you wears %1."))
        .with(markName(setup.story, setup.announcedColour()));
}

Text sightIn(const HatSetup& setup, int person, const LineUp& hats)
{
    Supply counts{};
    for (int other = 0; other < setup.size(); ++other)
        counts[hats[other]] += setup.sees(person, other) ? 1 : 0;
    return markCounts(setup.story, counts);
}

Text objectionTo(const HatSetup& setup, const LineUp& hats, std::size_t card, RoundReply reply)
{
    if (reply.round == 0)
        return Text::tr("Line-up %1 goes: there the announcement would be false.").with(card + 1);
    const int person = reply.person;
    const bool seesNobody = setup.seenBy(person).none();
    Text sentence = seesNobody
                        ? Text::tr("Line-up %1 goes: there %2 would have known without seeing "
                                   "anybody, and said %4. But %2 kept silent.")
                        : Text::tr("Line-up %1 goes: seeing %3 there, %2 would have known and said "
                                   "%4. But %2 kept silent.");
    if (reply.spoke && hats[person] != setup.hats[person])
        sentence = Text::tr("Line-up %1 goes: there %6, but %2 said %5.");
    else if (reply.spoke && seesNobody)
        sentence = Text::tr(
            "Line-up %1 goes: seeing nobody, %2 could not have been sure there. But %2 spoke.");
    else if (reply.spoke)
        sentence = Text::tr(
            "Line-up %1 goes: seeing %3 there, %2 could not have been sure. But %2 spoke.");
    return std::move(sentence).with(card + 1, personName(person), sightIn(setup, person, hats),
                                    markName(setup.story, hats[person]),
                                    markName(setup.story, setup.hats[person]),
                                    hasMark(setup.story, person, hats[person]));
}

Text nameClues(const std::vector<RoundReply>& clues)
{
    if (clues.size() > Reasoning::maxClues)
        return Text::tr("the replies so far");
    std::vector<Text> names;
    names.reserve(clues.size());
    for (const RoundReply clue : clues) {
        names.push_back(clue.round == 0 ? Text::tr("the announcement")
                                        : (clue.spoke ? Text::tr("%1’s call in round %2")
                                                      : Text::tr("%1’s silence in round %2"))
                                              .with(personName(clue.person), clue.round));
    }
    return Text::allOf(names);
}

Text fewestMarked(Story story, int fewest, Colour colour)
{
    if (fewest == 0) {
        return (story == Story::Mud    ? Text::tr("nobody is %1")
                : story == Story::Eyes ? Text::tr("nobody has %1 eyes")
                                       : Text::tr("nobody wears %1"))
            .with(markName(story, colour));
    }
    Text fact = story == Story::Mud ? Text::tr("at least %1 are %2", "somebody is %2", fewest)
                : story == Story::Eyes
                    ? Text::tr("at least %1 have %2 eyes", "somebody has %2 eyes", fewest)
                    : Text::tr("at least %1 wear %2", "somebody wears %2", fewest);
    return std::move(fact).with(markName(story, colour));
}

Text conclusionOfFewest(Story story, int fewest, Colour colour)
{
    return Text::tr("It is now common knowledge that %1.")
        .with(fewestMarked(story, fewest, colour));
}

Text conclusionOf(const HatSetup& setup, const std::vector<LineUp>& before,
                  const std::vector<LineUp>& after)
{
    const auto isNews = [&](const auto& holds) {
        return std::ranges::all_of(after, holds) && !std::ranges::all_of(before, holds);
    };
    const LineUp& example = after.front();
    const int size = static_cast<int>(example.size());

    std::vector<Text> facts;
    for (int person = 0; person < size; ++person) {
        if (isNews([&](const LineUp& hats) { return hats[person] == example[person]; }))
            facts.push_back(hasMark(setup.story, person, example[person]));
    }
    if (!facts.empty() && facts.size() <= 4)
        return Text::tr("It is now common knowledge that %1.").with(Text::allTrue(facts));

    // Try neighbours first, since one of the two can use a fact about their hats.
    for (int gap = 1; gap < size && setup.story == Story::Hats; ++gap) {
        for (int b = size - 1, a = b - gap; a >= 0; --a, --b) {
            const bool match = example[a] == example[b];
            if (isNews([&](const LineUp& hats) { return (hats[a] == hats[b]) == match; })) {
                return (match
                            ? Text::tr(
                                  "It is now common knowledge that the hats of %1 and %2 match.")
                            : Text::tr(
                                  "It is now common knowledge that the hats of %1 and %2 differ."))
                    .with(personName(a), personName(b));
            }
        }
    }
    for (const Colour colour : allColours) {
        const auto worn = [colour](const LineUp& hats) { return std::ranges::count(hats, colour); };
        const auto fewest = worn(*std::ranges::min_element(after, {}, worn));
        if (isNews([&](const LineUp& hats) { return worn(hats) >= fewest; }))
            return conclusionOfFewest(setup.story, static_cast<int>(fewest), colour);
    }
    return {};
}

} // namespace rs::hats
