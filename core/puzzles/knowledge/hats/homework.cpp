// Hats homework: five people, of whom nobody can speak until a silence has told them something.
#include "core/engine/homework/homework.h"
#include "core/puzzles/knowledge/hats/hats.h"

#include <algorithm>

namespace rs::hats {
namespace {

constexpr int homeworkPeople = 5;

EnteredSettings proposeHats(Random& random, const Settings& /*options*/)
{
    const std::vector<int> colours = random.someOf(4, random.within(2, 3));
    Supply supply{};
    LineUp spare;
    for (int left = homeworkPeople + random.within(1, 3); left > 0; --left) {
        spare.push_back(allColours.at(colours[random.below(static_cast<int>(colours.size()))] - 1));
        ++supply[spare.back()];
    }
    LineUp hats;
    while (std::ssize(hats) < homeworkPeople) {
        const auto taken = spare.begin() + random.below(static_cast<int>(spare.size()));
        hats.push_back(*taken);
        spare.erase(taken);
    }
    return {{"hats", writeLineUp(hats)},
            {"supply", writeSupply(supply)},
            {"hidden", std::to_string(random.below(2))},
            {"layout", random.below(3) == 0 ? "circle" : "line"}};
}

/// Why each person who speaks can do so.
std::vector<Text> reasonsOf(const HatSetup& setup)
{
    std::vector<Text> reasons;
    const std::unique_ptr<Stepper> stepper = startRounds(eliminatingGame(setup, {}));
    for (int round = 1; !stepper->finished(); ++round) {
        for (const Deduction& each : runRound(*stepper, {})) {
            if (each.knows)
                reasons.push_back(Text::tr("Round %1: %2").with(round, each.reason));
        }
    }
    return reasons;
}

std::optional<Marking> markRounds(const Stepper& finished)
{
    constexpr int lastRound = 4;
    const auto end = pictureOf<HatsPicture>(finished);
    std::set<int> rounds(end->spokeIn.begin(), end->spokeIn.end());
    rounds.erase(0);
    if (rounds.size() < 2 || *rounds.begin() < 2 || *rounds.rbegin() > lastRound)
        return std::nullopt;

    // There is one choice too many, so that the list doesn't say when the game ends.
    std::vector<Text> choices{Text::tr("never")};
    for (int round = 1; round <= lastRound + 1; ++round)
        choices.push_back(Text::tr("in round %1").with(round));
    Marking marking{.working = reasonsOf(end->setup)};
    for (int person = 0; person < homeworkPeople; ++person) {
        marking.fields.push_back(
            {Text::tr("%1 calls out").with(personName(person)), end->spokeIn[person], choices});
    }
    return marking;
}

} // namespace

HomeworkAbility homeworkAbility()
{
    return {.question = Text::tr("Give the round for each person, or say “never”."),
            .propose = proposeHats,
            .accept = markRounds};
}

} // namespace rs::hats
