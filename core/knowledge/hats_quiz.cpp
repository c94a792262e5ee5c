// Who speaks?
#include "core/knowledge/hats.h"

namespace rs::hats {
namespace {

std::optional<Question> askOfRound(Stepper& stepper, const Effort& effort)
{
    // The last round's silences would only be in the way.
    const auto posed = std::make_shared<HatsPicture>(*pictureOf<HatsPicture>(stepper));
    posed->beat.replied = 0;
    const std::vector<Thought> thoughts = hearRound(stepper, effort);
    if (thoughts.empty())
        return std::nullopt;
    Question question{.prompt = Text::tr("Who speaks in round %1?").with(posed->beat.round + 1),
                      .takesMany = true,
                      .picture = posed,
                      .answeredAt = stepper.position()};
    for (const Thought& thought : thoughts)
        question.options[thought.person] = {{}, thought.knows, thought.reason};
    const auto speaker = std::ranges::find(thoughts, true, &Thought::knows);
    question.reason = (speaker == thoughts.end() ? thoughts.front() : *speaker).reason;
    return question;
}

} // namespace

std::vector<Thought> hearRound(Stepper& stepper, const Effort& effort)
{
    std::vector<Thought> thoughts;
    const Filter anything{~EventSet{0}};
    for (effort.run(stepper, anything);
         stepper.event().kind == Knows || stepper.event().kind == Unsure;
         effort.run(stepper, anything)) {
        thoughts.push_back({pictureOf<HatsPicture>(stepper)->beat.person,
                            stepper.event().kind == Knows, stepper.narration()});
    }
    return thoughts;
}

Quiz quiz()
{
    return {eventSet({Start, Settle}), askOfRound};
}

} // namespace rs::hats
