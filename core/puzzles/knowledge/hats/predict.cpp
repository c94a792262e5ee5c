// Predict mode for the hats: asks who will speak in the next round.
#include "core/puzzles/knowledge/hats/hats.h"
#include <algorithm>
#include <set>

namespace rs::hats {
namespace {

/// Nobody wants to click a hundred faces, or to be asked about each of a hundred silences.
std::optional<Question> askOfCrowd(const std::shared_ptr<HatsPicture>& posed, Stepper& stepper,
                                   const RunControl& control)
{
    const int heard = posed->hatStep.round;
    if (heard > 0 && std::ranges::count(posed->spokeIn, heard) == 0)
        return std::nullopt;
    Question question{.prompt = heard == 0 ? Text::tr("In which round does somebody first speak?")
                                           : Text::tr("In which round does somebody speak next?"),
                      .picture = posed};
    int round = heard;
    bool isSpoken = false;
    while (!isSpoken) {
        const std::vector<Deduction> thoughts = runRound(stepper, control);
        if (thoughts.empty())
            break;
        ++round;
        const auto speaker = std::ranges::find(thoughts, true, &Deduction::knows);
        isSpoken = speaker != thoughts.end();
        question.reason = (isSpoken ? *speaker : thoughts.front()).reason;
        question.answeredAt = stepper.position();
    }
    if (round == heard)
        return std::nullopt;
    for (const int offered : std::set{heard + 1, std::max(heard + 1, round - 1), round, round + 1})
        question.addButton(Text::tr("Round %1").with(offered), isSpoken && offered == round);
    question.addButton(Text::tr("Never"), !isSpoken);
    return question;
}

std::optional<Question> askOfRound(Stepper& stepper, const RunControl& control)
{
    // Hide the previous round's silences, which would only distract.
    const auto posed = std::make_shared<HatsPicture>(*pictureOf<HatsPicture>(stepper));
    if (posed->setup.announces && posed->step == 0)
        return std::nullopt;
    posed->hatStep.replied.reset();
    if (posed->setup.size() > mostInARow)
        return askOfCrowd(posed, stepper, control);
    const std::vector<Deduction> thoughts = runRound(stepper, control);
    if (thoughts.empty())
        return std::nullopt;
    Question question{.prompt = Text::tr("Who speaks in round %1?").with(posed->hatStep.round + 1),
                      .takesMany = true,
                      .picture = posed,
                      .answeredAt = stepper.position()};
    for (const Deduction& thought : thoughts) {
        for (const int person : peopleIn(thought.people))
            question.options[person] = {{}, thought.knows, thought.reason};
    }
    const auto speaker = std::ranges::find(thoughts, true, &Deduction::knows);
    question.reason = (speaker == thoughts.end() ? thoughts.front() : *speaker).reason;
    return question;
}

} // namespace

PredictAbility predictAbility()
{
    return {eventSet({Start, Tally}), askOfRound};
}

} // namespace rs::hats
