// Predict mode for the hats: asks who will speak in the next round.
#include "core/puzzles/knowledge/hats/hats.h"

namespace rs::hats {
namespace {

std::optional<Question> askOfRound(Stepper& stepper, const RunControl& control)
{
    // Hide the previous round's silences, which would only distract.
    const auto posed = std::make_shared<HatsPicture>(*pictureOf<HatsPicture>(stepper));
    if (posed->setup.announces && posed->step == 0)
        return std::nullopt;
    posed->hatStep.replied.reset();
    const std::vector<Deduction> thoughts = runRound(stepper, control);
    if (thoughts.empty())
        return std::nullopt;
    Question question{.prompt = Text::tr("Who speaks in round %1?").with(posed->hatStep.round + 1),
                      .takesMany = true,
                      .picture = posed,
                      .answeredAt = stepper.position()};
    if (posed->setup.size() > mostInARow) {
        // Nobody wants to click a hundred faces.
        const bool isSpoken = std::ranges::any_of(thoughts, &Deduction::knows);
        question.prompt =
            Text::tr("Does anybody speak in round %1?").with(posed->hatStep.round + 1);
        question.takesMany = false;
        question.options = {{-1, {Text::tr("Yes"), isSpoken}}, {-2, {Text::tr("No"), !isSpoken}}};
    }
    for (const Deduction& thought :
         question.takesMany ? std::span(thoughts) : std::span<const Deduction>()) {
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
