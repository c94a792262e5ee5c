// Plays the rounds of the hat game, and records them a step at a time. A method says who knows, and
// which line-ups go.
#pragma once

#include "core/puzzles/knowledge/elimination.h"
#include "core/puzzles/knowledge/hats/line_ups.h"

#include <deque>
#include <memory>

namespace rs::hats {

/// In the hat game `Say` announces a round's calls and silences, and a `StrikeGroup` covers all the
/// line-ups that one person's reply rules out or, when counting, that the round does.
using enum knowledge::StepKind;

enum HatEvent : EventKind {
    Knows = knowledge::firstOwnEvent, ///< A person reasons, and can name their colour.
    Unsure,                           ///< A person reasons, and can't name it.
    Tell,                             ///< The opening announcement, which counts as round 0.
};

/// One person's call or silence in one round, or else the opening announcement.
struct RoundReply {
    int round = 0;
    int person = 0;
    bool spoke = false;
    bool operator==(const RoundReply&) const = default;
};

/// What somebody can work out about their own hat.
struct Reasoning {
    static constexpr std::size_t maxClues = 3;

    ColourSet possible = 0;
    /// How many of the remaining line-ups fit what they see.
    BigCount lineUps;
    /// The replies that ruled out line-ups in which they wear another colour. Collecting stops once
    /// there are more than `maxClues`.
    std::vector<RoundReply> clues;
};

/// A line-up that is shown on screen.
struct LineUpCard {
    LineUp hats;
    /// The first reply that rules it out, if any, and the step that strikes it out.
    RoundReply objection;
    Step struckAt = lastStep;
    /// Everybody whose reply in that round rules it out.
    People objectors;
};

/// The full state of the game at one step.
struct HatStep : knowledge::EliminationStep {
    int round = 0;
    /// The person who is reasoning, or whose reply is striking out line-ups.
    int person = 0;
    /// Everybody who reasons in the same way at this step.
    People group;
    /// The card being struck out.
    std::size_t card = 0;
    /// Who has replied in this round, and who has named their colour in any round.
    People replied;
    People spoken;
    /// Empty if the method shows no cards.
    std::shared_ptr<const std::vector<LineUpCard>> cards;
};

/// The line-ups of stage k are those that remain after k announcements, of which the opening one
/// is the first and each round is another.
class HatGame : public knowledge::EliminationSource {
public:
    HatGame(HatSetup setup, const std::stop_token& stop);

    /// Makes the opening announcement, asks somebody, or ends a round.
    void extendRecord() final;

    [[nodiscard]] const HatSetup& setup() const { return m_setup; }
    [[nodiscard]] LineUps& lineUps() { return m_lineUps; }
    /// Plays on as far as `step`, which must not be past the finish.
    const HatStep& hatStep(Step step);
    /// Who spoke in each round played so far.
    [[nodiscard]] const std::vector<People>& speakersByRound() const { return m_speakersByRound; }

    /// Whether all who wear one colour reason together.
    [[nodiscard]] virtual bool isCounting() const = 0;
    /// The line-ups of a stage: at least those that differ from `base` only among `varying`.
    [[nodiscard]] virtual Set remaining(int stage, const LineUp& base, const People& varying) = 0;
    [[nodiscard]] virtual knowledge::Ladder ladderAt(int stage) = 0;
    [[nodiscard]] virtual Reasoning reasoningOf(int person, int stage) = 0;

protected:
    /// Returns whether `person` knows. It may add others to `m_now.group`.
    virtual bool ask(int person) = 0;
    /// Strikes out what this round's replies, or the opening announcement, rule out.
    virtual void strikeOut() = 0;
    virtual void beginRound() {}

    /// Adds the `HatStep` for the step that has just been added to the record.
    void noteLastStep();
    [[nodiscard]] Step nextStep() const { return m_hatSteps.size(); }

    HatSetup m_setup;
    LineUps m_lineUps;
    std::stop_token m_stop;
    /// The step being built.
    HatStep m_now;
    /// Who knows in this round.
    People m_knowing;

private:
    void openRound();
    void askNext();
    void closeRound();
    void addStep(EventKind kind);

    std::deque<HatStep> m_hatSteps;
    std::vector<People> m_speakersByRound;
    /// Who is still to be asked in this round, and who has been.
    People m_waiting;
    People m_asked;
    /// Who has been asked since a line-up was last struck out.
    People m_askedSinceStrike;
};

/// The method that follows every line-up.
[[nodiscard]] std::shared_ptr<HatGame> eliminatingGame(const HatSetup& setup,
                                                       const std::stop_token& stop);
/// The method that follows only how many wear each colour. The setup must be symmetric.
[[nodiscard]] std::shared_ptr<HatGame> countingGame(const HatSetup& setup,
                                                    const std::stop_token& stop);

} // namespace rs::hats
