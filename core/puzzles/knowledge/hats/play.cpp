// Play mode for the hats: the user takes one person's place, and the solver replies for the rest.
#include "core/engine/run/random.h"
#include "core/puzzles/knowledge/hats/hats.h"
#include "core/puzzles/knowledge/hats/striking.h"
#include "core/puzzles/knowledge/hats/wording.h"

namespace rs::hats {
namespace {

struct RoundReplay {
    /// The solver's step before the round.
    Snapshot before;
    /// Empty in the last entry, which stands for the finish.
    std::vector<Deduction> thoughts;
    Text calls;
    /// The picture of those calls.
    std::shared_ptr<const HatsPicture> heard;
};

class HatAttempt final : public CopyableAttempt<HatAttempt> {
public:
    HatAttempt(HatSetup setup, std::uint64_t seed) : m_setup(std::move(setup)), m_random(seed) {}

    bool act(const Action& action) override
    {
        if (!m_rounds || m_mistake || isOver())
            return false;
        if (m_striking) {
            const bool isAccepted = m_striking->act(action);
            if (m_striking->isDone()) {
                m_striking.reset();
                ++m_round;
            }
            return isAccepted;
        }
        if (action.kind > Pass ||
            m_seat.has_value() != (action.kind == Call || action.kind == Pass))
            return false;
        if (action.kind == Shuffle) {
            shuffle();
        } else if (action.kind == Sit) {
            if (action[0] < 0 || action[0] >= shownPicture().setup.size())
                return false;
            m_seat = action[0];
        } else {
            return reply(action.kind == Call ? std::optional(static_cast<Colour>(action[0]))
                                             : std::nullopt);
        }
        return true;
    }

    void think(const RunControl& control) override
    {
        if (m_rounds)
            return;
        auto rounds = std::make_shared<std::vector<RoundReplay>>();
        const auto stepper = startRounds(
            (isBestCounted(m_setup) ? countingGame : eliminatingGame)(m_setup, control.stop));
        if (m_setup.announces)
            control.run(*stepper, {eventSet({Tally})});
        while (!stepper->finished()) {
            RoundReplay& round = rounds->emplace_back(RoundReplay{stepper->snapshot()});
            round.thoughts = runRound(*stepper, control);
            round.calls = stepper->narration();
            round.heard = pictureOf<HatsPicture>(*stepper);
            control.run(*stepper, {eventSet({Tally})});
        }
        m_rounds = std::move(rounds);
    }

    [[nodiscard]] AttemptView view() const override
    {
        if (!m_rounds)
            return {.snapshot = {.narration = Text::tr("The hats are being handed out.")},
                    .canHint = false};
        const auto picture = std::make_shared<HatsPicture>(shownPicture());
        picture->overlay = {m_seat, wantsHint, isOver()};
        AttemptView now{{.picture = picture}};
        now.snapshot.counters = {{Text::tr("rounds played"), m_round},
                                 shownPicture().hatStep.left.counter(Text::tr("line-ups left"))};
        for (std::size_t round = 0; round < m_round; ++round)
            now.remarks.push_back({(*m_rounds)[round].calls});
        now.canHint = m_seat && !m_mistake && !isOver() && ownThought() != nullptr;
        if (!m_seat) {
            now.snapshot.narration =
                m_isShuffled ? Text::tr("It is a new line-up. Click somebody to take their place.")
                             : Text::tr("Click somebody to take their place. If you have seen the "
                                        "line-up, shuffle it first.");
            now.buttonActions.push_back({Text::tr("Shuffle"), {Shuffle}});
        } else if (m_mistake) {
            now.tone = Tone::Mistake;
            now.snapshot.narration = *m_mistake;
        } else if (m_striking) {
            m_striking->show(now, *m_seat, round().calls, wantsHint);
        } else if (isOver()) {
            congratulate(now);
        } else {
            ask(now);
        }
        return now;
    }

    [[nodiscard]] SolverStart solverStart() const override
    {
        return {{{"hats", writeLineUp(m_setup.hats)}},
                m_rounds ? round().before.step : 0,
                isBestCounted(m_setup) ? "counts" : "eliminate"};
    }

private:
    [[nodiscard]] const RoundReplay& round() const { return (*m_rounds)[m_round]; }
    [[nodiscard]] const HatsPicture& shownPicture() const
    {
        return dynamic_cast<const HatsPicture&>(*round().before.picture);
    }
    /// Only in a round in which the user is asked.
    [[nodiscard]] const Reasoning& mind() const { return ownThought()->reasoning; }
    [[nodiscard]] bool hasSpoken() const { return shownPicture().hatStep.spoken[*m_seat]; }
    [[nodiscard]] bool isOver() const
    {
        return m_seat && (hasSpoken() || round().thoughts.empty());
    }

    /// The deduction for the user's seat, or null if the user isn't asked in that round.
    [[nodiscard]] const Deduction* ownThought(const RoundReplay& replay) const
    {
        const auto own = std::ranges::find_if(
            replay.thoughts, [this](const Deduction& each) { return each.people[*m_seat]; });
        return own == replay.thoughts.end() ? nullptr : &*own;
    }
    [[nodiscard]] const Deduction* ownThought() const { return ownThought(round()); }

    void shuffle()
    {
        const HatSetup& setup = shownPicture().setup;
        LineUp spare;
        for (const Colour colour : allColours)
            spare.insert(spare.end(), setup.supply[colour], colour);
        for (int person = 0; person < setup.size(); ++person)
            std::swap(spare[person],
                      spare[person + m_random.below(static_cast<int>(spare.size()) - person)]);
        spare.resize(setup.size());
        // The announcement has to stay true.
        if (setup.announces && std::ranges::count(spare, setup.announcedColour()) == 0)
            spare[m_random.below(setup.size())] = setup.announcedColour();
        m_setup.hats = spare;
        m_rounds.reset();
        m_isShuffled = true;
    }

    bool reply(std::optional<Colour> call)
    {
        const Deduction* thought = ownThought();
        if (call && thought == nullptr)
            return false;
        const bool knows = thought != nullptr && thought->knows;
        if (call && !knows) {
            m_mistake =
                m_setup.story != Story::Hats
                    ? Text::tr("That is a guess: all that you have seen and heard leaves both "
                               "answers open.")
                    : Text::tr("That is a guess: from all that you have seen and heard, your hat "
                               "could still be %1.")
                          .with(colourChoices(mind().possible));
        } else if (call && *call != shownPicture().setup.hats[*m_seat]) {
            m_mistake =
                Text::tr("“%1” can’t be right.").with(markName(m_setup.story, *call)).then(clue());
        } else if (!call && knows) {
            m_mistake = Text::tr("You could have been sure.").then(clue());
        } else if (const StrikingTask task(round().heard); !call && task.isWorthDoing()) {
            m_striking = task;
        } else {
            ++m_round;
        }
        return true;
    }

    /// A hint at how to reason, which doesn't give the colour away.
    [[nodiscard]] Text clue() const
    {
        if (mind().clues.empty() && !isBestCounted(m_setup))
            return Text::tr("Set what you see against the supply.");
        if (mind().clues.empty() || mind().clues.size() > Reasoning::maxClues)
            return Text::tr(
                "Suppose each answer in turn: would the others have replied as they did?");
        return Text::tr("Suppose each answer in turn: does it fit %1?")
            .with(nameClues(mind().clues));
    }

    void ask(AttemptView& now) const
    {
        const Text heard = m_round > 0 ? (*m_rounds)[m_round - 1].calls : Text();
        if (ownThought() == nullptr) {
            now.snapshot.narration =
                heard.then(Text::tr("In round %1 it is %2’s turn.")
                               .with(m_round + 1, namePeople(round().thoughts.front().people)));
            now.buttonActions.push_back({Text::tr("Listen"), {Pass}});
            return;
        }
        now.snapshot.narration =
            heard.then((m_setup.story == Story::Mud
                            ? Text::tr("In round %1, do you know whether you are muddy?")
                            : Text::tr("In round %1, do you know your colour?"))
                           .with(m_round + 1));
        if (wantsHint) {
            now.tone = Tone::Hint;
            now.snapshot.narration =
                mind()
                    .lineUps
                    .in(Text::tr("Of the line-ups still possible, %1 fit what you see. You know "
                                 "only if they agree about %2.",
                                 "Of the line-ups still possible, only %1 fits what you see. Look "
                                 "at %2 in it.",
                                 mind().lineUps.saturated()))
                    .with(personName(*m_seat));
        }
        for (const Colour colour : allColours) {
            if (shownPicture().setup.supply[colour] > 0)
                now.buttonActions.push_back(
                    {Text::tr("Say %1").with(markName(m_setup.story, colour)), {Call, {colour}}});
        }
        now.buttonActions.push_back({Text::tr("Keep silent"), {Pass}});
    }

    void congratulate(AttemptView& now) const
    {
        now.tone = Tone::Success;
        if (hasSpoken()) {
            now.snapshot.answer = {
                Text::tr("Right: %1, and you knew it in round %2.")
                    .with(hasMark(m_setup.story, *m_seat, m_setup.hats[*m_seat]), m_round)};
            now.snapshot.narration = ownThought((*m_rounds)[m_round - 1])->reason;
        } else {
            now.snapshot.answer = {Text::tr("Right: in your place, nobody could ever know.")};
            now.snapshot.narration = round().calls;
        }
    }

    HatSetup m_setup;
    Random m_random;
    bool m_isShuffled = false;
    std::shared_ptr<const std::vector<RoundReplay>> m_rounds;
    std::optional<int> m_seat;
    /// How many rounds have been played.
    std::size_t m_round = 0;
    /// What was wrong with the last reply.
    std::optional<Text> m_mistake;
    /// Set between the replies of a round and the next round.
    std::optional<StrikingTask> m_striking;
};

} // namespace

PlayAbility playAbility()
{
    return {.invitation = Text::tr("Speak only when you are sure."),
            .start = [](const Instance& instance, std::uint64_t seed) {
                return std::make_unique<HatAttempt>(*problemOf<HatSetup>(instance), seed);
            }};
}

} // namespace rs::hats
