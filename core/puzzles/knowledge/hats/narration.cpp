#include "core/puzzles/knowledge/hats/narration.h"

#include "core/puzzles/knowledge/hats/wording.h"

#include <algorithm>

namespace rs::hats {
namespace {

Text narrateRound(const HatSetup& setup, int round, const People& speakers)
{
    if (speakers.none())
        return Text::tr("Round %1: nobody speaks.").with(round);
    std::vector<Text> calls;
    for (const Colour called : allColours) {
        if (const People callers = speakers & setup.wearing(called); callers.any()) {
            calls.push_back(Text::tr("%2 say %3", "%2 says %3", callers.count())
                                .with(namePeople(callers), markName(setup.story, called)));
        }
    }
    return Text::tr("Round %1: %2.").with(round, Text::series(calls));
}

class Narrator {
public:
    Narrator(HatGame& game, Step step)
        : m_game(game), m_setup(game.setup()), m_story(m_setup.story), m_step(step),
          m_now(game.hatStep(step))
    {
    }

    Text narration()
    {
        switch (m_now.stepKind) {
        case Start:
            return start();
        case Tell:
            return announcement();
        case Knows:
        case Unsure:
            return m_game.isCounting() ? thoughtOfGroup() : thought();
        case Say:
            return narrateRound(m_setup, m_now.round, m_now.replied & m_now.spoken).then(silence());
        case Strike: {
            const LineUpCard& card = (*m_now.cards)[m_now.card];
            return objectionTo(m_setup, card.hats, m_now.card, card.objection);
        }
        case StrikeGroup:
            return group();
        case Tally:
            return tally();
        default:
            break;
        }
        return m_now.spoken == m_setup.everybody()
                   ? Text::tr("Everybody has spoken, so the game is over.")
                   : Text::tr("Asking again would bring the same silence, so the game is over.");
    }

private:
    [[nodiscard]] std::string name() const { return personName(m_now.person); }
    [[nodiscard]] Colour colour() const { return m_setup.hats[m_now.person]; }

    [[nodiscard]] Text start() const
    {
        const BigCount& all = m_now.left;
        if (m_story == Story::Hats && std::ranges::count(m_setup.supply, plenty) == 0) {
            return all
                .in(Text::tr("From %2, there are %1 possible line-ups. Nobody sees their own hat.",
                             "From %2, there is only %1 possible line-up.", all.saturated()))
                .with(hatCounts(m_setup.supply));
        }
        const Text blindSpot = m_story == Story::Mud    ? Text::tr("No child sees their own face.")
                               : m_story == Story::Eyes ? Text::tr("Nobody sees their own eyes.")
                                                        : Text::tr("Nobody sees their own hat.");
        return all
            .in(Text::tr("There are %1 possible line-ups.", "There is %1 possible line-up.",
                         all.saturated()))
            .then(blindSpot);
    }

    [[nodiscard]] Text announcement() const
    {
        const People marked = m_setup.wearing(m_setup.announcedColour());
        const bool isSeenByAll =
            std::ranges::all_of(peopleIn(m_setup.everybody()), [&](int person) {
                return (m_setup.seenBy(person) & marked).any();
            });
        return Text::tr("%1 says, for all to hear: “%2”")
            .with(announcerName(m_story), announcementOf(m_setup))
            .then(isSeenByAll
                      ? Text::tr("Everybody could see that already. Does it change anything?")
                      : Text());
    }

    [[nodiscard]] Text thought()
    {
        const Reasoning reasoning = m_game.reasoningOf(m_now.person, m_now.stage());
        const Text sight = (m_setup.seenBy(m_now.person).none() ? Text::tr("%1 sees nobody.")
                                                                : Text::tr("%1 sees %2."))
                               .with(name(), sightIn(m_setup, m_now.person, m_setup.hats));
        if (m_now.stepKind == Unsure && m_story != Story::Hats)
            return sight.then(
                Text::tr("That leaves both answers open, so %1 will keep silent.").with(name()));
        if (m_now.stepKind == Unsure) {
            return sight.then(Text::tr("%1’s own hat could still be %2, so %1 will keep silent.")
                                  .with(name(), colourChoices(reasoning.possible)));
        }
        const Text fact = hasMark(m_story, m_now.person, colour());
        if (reasoning.clues.empty())
            return sight.then(Text::tr("The supply leaves only %2 for %1.")
                                  .with(name(), markName(m_story, colour())));
        const RoundReply clue = reasoning.clues.front();
        if (reasoning.clues.size() > 1)
            return sight.then(Text::tr("So %1: %2 rule out anything else.")
                                  .with(fact, nameClues(reasoning.clues)));
        if (clue.round == 0)
            return sight.then(
                Text::tr("So %1, or else the announcement would be false.").with(fact));
        return sight.then((clue.spoke
                               ? Text::tr("So %1, or else %2 couldn’t have said %4 in round %3.")
                               : Text::tr("So %1, or else %2 would have spoken in round %3."))
                              .with(fact, personName(clue.person), clue.round,
                                    markName(m_story, m_setup.hats[clue.person])));
    }

    /// One argument serves everybody who has the same colour.
    [[nodiscard]] Text thoughtOfGroup() const
    {
        const Colour tallied = m_setup.talliedColour();
        const auto seen = m_setup.wearing(tallied).count() - (colour() == tallied ? 1 : 0);
        const std::size_t size = m_now.group.count();
        const Text sight =
            m_setup.size() == 1
                ? Text::tr("%1 sees nobody.").with(name())
                : (m_story == Story::Mud    ? Text::tr("Each of the %1 %2 children sees %3.",
                                                       "The %2 child sees %3.", size)
                   : m_story == Story::Eyes ? Text::tr("Each of the %1 with %2 eyes sees %3.",
                                                       "The one with %2 eyes sees %3.", size)
                                            : Text::tr("Each of the %1 who wear %2 sees %3.",
                                                       "The one who wears %2 sees %3.", size))
                      .with(markName(m_story, colour()),
                            sightIn(m_setup, m_now.person, m_setup.hats));
        if (m_setup.colours().size() != 2) {
            return sight.then(m_now.stepKind == Knows
                                  ? Text::tr("Any other colour would give numbers that have been "
                                             "ruled out, so they know.")
                                  : Text::tr("More than one colour gives numbers that are still "
                                             "possible, so they keep silent."));
        }
        if (m_now.stepKind == Unsure)
            return sight.then(
                Text::tr("The count could be %1 or %2, so they keep silent.").with(seen, seen + 1));
        const bool isMarked = colour() == tallied;
        return sight.then(Text::tr("A count of %1 has been ruled out, so it is %2, and they know.")
                              .with(seen + (isMarked ? 0 : 1), seen + (isMarked ? 1 : 0)));
    }

    [[nodiscard]] Text silence() const
    {
        const People silent = m_now.replied & ~m_now.spoken;
        if (silent.none())
            return {};
        if (silent == m_now.replied)
            return Text::tr("Everybody hears the silence.");
        return Text::tr("%2 keep silent.", "%2 keeps silent.", silent.count())
            .with(namePeople(silent));
    }

    /// The lowest rung before this step's announcement, and after it.
    [[nodiscard]] std::pair<int, int> lowestRungs()
    {
        const auto before = knowledge::endsOf(m_game.ladderAt(m_now.announcement - 1));
        const auto after = knowledge::endsOf(m_game.ladderAt(m_now.announcement));
        return before && after ? std::pair(before->first, after->first) : std::pair(0, 0);
    }

    [[nodiscard]] Text group()
    {
        const BigCount& struck = m_now.struck;
        if (m_now.round == 0) {
            return struck.in(
                Text::tr("That rules out the %1 line-ups in which the announcement would be false.",
                         "That rules out the one line-up in which the announcement would be false.",
                         struck.saturated()));
        }
        if (m_game.isCounting()) {
            const auto [before, after] = lowestRungs();
            if (m_setup.colours().size() == 2 && after == before + 1 && before > 0 &&
                (m_now.replied & m_now.spoken).none()) {
                return Text::tr(
                           "If the count were %1, each of those %1 would see only %2, which has "
                           "been ruled out, and so would know. Nobody spoke, so rung %1 goes.",
                           "If the count were 1, that one would see no other, and so would know. "
                           "Nobody spoke, so rung 1 goes.",
                           before)
                    .with(before - 1);
            }
            return struck.in(Text::tr(
                "That rules out %1 line-ups in which somebody would have replied differently.",
                "That rules out %1 line-up in which somebody would have replied differently.",
                struck.saturated()));
        }
        if (m_now.spoken[m_now.person]) {
            return struck
                .in(Text::tr("%2 said %3, which rules out %1 line-ups where %2 couldn’t have.",
                             "%2 said %3, which rules out %1 line-up where %2 couldn’t have.",
                             struck.saturated()))
                .with(name(), markName(m_story, colour()));
        }
        return struck
            .in(Text::tr("%2 kept silent, which rules out %1 line-ups where %2 would have known.",
                         "%2 kept silent, which rules out %1 line-up where %2 would have known.",
                         struck.saturated()))
            .with(name());
    }

    [[nodiscard]] Text tally()
    {
        if (m_now.struck == 0)
            return Text::tr(
                "That was bound to happen in every line-up left, so nobody learns anything.");
        const BigCount& left = m_now.left;
        // In a crowd, the rounded number that is left would seem never to change.
        if (const BigCount& gone = m_now.struck; gone * 100 < left) {
            return m_now.round == 0
                       ? gone.in(Text::tr("The announcement rules out %1 line-ups.",
                                          "The announcement rules out %1 line-up.",
                                          gone.saturated()))
                             .then(conclusionOfFewest(m_story, 1, m_setup.announcedColour()))
                       : gone.in(Text::tr("Round %2 rules out %1 line-ups.",
                                          "Round %2 rules out %1 line-up.", gone.saturated()))
                             .with(m_now.round)
                             .then(conclusion());
        }
        if (m_now.round == 0) {
            return left
                .in(Text::tr("The announcement leaves %1 line-ups.",
                             "The announcement leaves %1 line-up.", left.saturated()))
                .then(conclusionOfFewest(m_story, 1, m_setup.announcedColour()));
        }
        return left
            .in(Text::tr("Round %2 leaves %1 line-ups.", "Round %2 leaves %1 line-up.",
                         left.saturated()))
            .with(m_now.round)
            .then(conclusion());
    }

    [[nodiscard]] Text conclusion()
    {
        std::vector<LineUp> before;
        std::vector<LineUp> after;
        for (const LineUpCard& card : *m_now.cards) {
            if (card.struckAt == lastStep || card.objection.round >= m_now.round)
                before.push_back(card.hats);
            if (card.struckAt > m_step)
                after.push_back(card.hats);
        }
        if (m_now.left == 1)
            return Text::tr("Now everybody knows everything.");
        Text words;
        if (m_now.left + m_now.struck == before.size())
            words = conclusionOf(m_setup, before, after);
        else if (const auto [lowest, raised] = lowestRungs(); raised > lowest)
            words = conclusionOfFewest(m_story, raised, m_setup.talliedColour());
        return words.empty() ? Text::tr("Everybody knows which.") : words;
    }

    HatGame& m_game;
    const HatSetup& m_setup;
    Story m_story;
    Step m_step;
    const HatStep& m_now;
};

} // namespace

Text narrate(HatGame& game, Step step)
{
    return Narrator(game, step).narration();
}

std::vector<People> listedRounds(const HatGame& game)
{
    std::vector<People> rounds = game.speakersByRound();
    while (!rounds.empty() && rounds.back().none())
        rounds.pop_back();
    return rounds;
}

Answer answerOf(const HatGame& game, const People& spoken)
{
    constexpr std::size_t mostRoundsTold = 3;
    const HatSetup& setup = game.setup();
    std::vector<Text> calls;
    Answer result{{}, spoken.any()};
    int round = 0;
    for (const People& speakers : listedRounds(game)) {
        result.details.push_back(narrateRound(setup, ++round, speakers));
        if (speakers.any()) {
            calls.push_back(
                Text::tr("%2 know in round %3.", "%2 knows in round %3.", speakers.count())
                    .with(namePeople(speakers), round));
        }
    }
    if (calls.size() > mostRoundsTold)
        calls = {calls.front(), Text::tr("By round %1, %2 know.").with(round, namePeople(spoken))};
    for (const Text& call : calls)
        result.summary = result.summary.then(call);
    const People never = setup.everybody() & ~spoken;
    if (spoken.none()) {
        result.summary = setup.story == Story::Hats ? Text::tr("Nobody can ever name their colour.")
                                                    : Text::tr("Nobody can ever know.");
    } else if (never.any()) {
        result.summary = result.summary.then(
            Text::tr("%2 never know.", "%2 never knows.", never.count()).with(namePeople(never)));
    }
    return result;
}

} // namespace rs::hats
