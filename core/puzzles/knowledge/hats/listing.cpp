// The variables of the programs in resources/listings/hats. A spot is a person.
#include "core/puzzles/knowledge/hats/hats.h"

namespace rs::hats {
namespace {

/// "R" for red, and so on; black is "K", as printers have it.
std::string colourLetter(Colour colour)
{
    return {std::string_view("RBGYWK")[colour]};
}

std::string lettersOf(const LineUp& hats)
{
    std::string letters;
    for (const Colour colour : hats)
        letters += colourLetter(colour);
    return letters;
}

Constants hatConstants(const Instance& instance)
{
    const HatSetup& setup = *problemOf<HatSetup>(instance);
    LineUp supply;
    for (const Colour colour : allColours)
        supply.insert(supply.end(), std::min(setup.supply[colour], setup.size()), colour);
    std::vector<std::vector<int>> sees;
    sees.reserve(setup.hats.size());
    for (int person = 0; person < setup.size(); ++person)
        sees.push_back(peopleIn(setup.seenBy(person)));
    return {{"hats", Constant::of(lettersOf(setup.hats))},
            {"supply", Constant::of(lettersOf(supply))},
            {"sees", Constant::of(sees)},
            {"told", Constant::of(setup.announces ? colourLetter(setup.announcedColour()) : "")},
            {"turns", Constant::of(setup.takesTurns)}};
}

ProgramState hatsStateAt(const Job& job, const Snapshot& snapshot)
{
    const auto& picture = dynamic_cast<const HatsPicture&>(*snapshot.picture);
    const HatStep& now = picture.hatStep;
    ProgramState state;
    state.add("turn", now.round);
    if (job.algorithm->id == "counts") {
        // With more colours, the ladder doesn't give the mixtures.
        std::vector<std::string> mixtures;
        const std::vector<Colour> colours = picture.setup.colours();
        for (std::size_t marked = 0; colours.size() == 2 && marked < picture.ladder.size();
             ++marked) {
            if (!picture.ladder[marked])
                continue;
            const Colour tallied = picture.setup.talliedColour();
            LineUp mixture(picture.setup.hats.size(), colours[colours.front() == tallied ? 1 : 0]);
            std::fill_n(mixture.begin(), marked, tallied);
            std::ranges::sort(mixtures.emplace_back(lettersOf(mixture)));
        }
        if (!mixtures.empty())
            state.addList(
                "possible", mixtures.size(),
                [&](std::size_t i) { return Variable::Item{'"' + mixtures[i] + '"'}; }, "{}");
        return state;
    }
    if (now.stepKind == Knows || now.stepKind == Unsure)
        state.add("person", now.person, {now.person});
    const std::vector<int> silent = peopleIn(picture.setup.everybody() & ~now.spoken);
    state.addList(
        "silent", silent.size(),
        [&](std::size_t i) -> Variable::Item { return {std::to_string(silent[i]), {silent[i]}}; },
        "{}");
    std::vector<LineUp> left;
    for (std::size_t card = 0; card < now.cards->size(); ++card) {
        if (!picture.isStruck(card))
            left.push_back((*now.cards)[card].hats);
    }
    state.addList(
        "possible", left.size(),
        [&](std::size_t i) { return Variable::Item{'"' + lettersOf(left[i]) + '"'}; }, "{}");
    state.variables.back().isCut = now.left > state.variables.back().items.size();
    return state;
}

} // namespace

ListingAbility listingAbility()
{
    return {hatConstants, hatsStateAt};
}

} // namespace rs::hats
