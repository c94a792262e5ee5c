// A written crossing in Predict.
#include "core/crossing/events.h"
#include "core/crossing/written/ferry.h"
#include "core/crossing/written/picture.h"
#include "core/crossing/written/wording.h"

namespace rs::ferry {
namespace {

using namespace crossing;

/// Is this load allowed?
std::optional<Question> askOfLoad(Stepper& stepper, const Effort& /*effort*/)
{
    stepper.run(1);
    if (!Filter{eventSet({Unsafe, Reach})}.matches(stepper.event()))
        return std::nullopt;
    // The load is in the boat, but has gone nowhere yet.
    const auto posed = std::make_shared<FerryPicture>(*pictureOf<FerryPicture>(stepper));
    const bool isSafe = !std::exchange(posed->objection, {});
    posed->isSailing = false;
    posed->boat = opposite(posed->boat);
    posed->target.reset();
    Question question{.prompt =
                          (posed->boat == Bank::Near ? Text::tr("Is it safe to send %1 over?")
                                                     : Text::tr("Is it safe to send %1 back?"))
                              .with(partyName(*posed->model, posed->aboard)),
                      .picture = posed,
                      .answeredAt = stepper.position(),
                      .reason = stepper.narration()};
    question.addButton(Text::tr("Safe"), isSafe);
    question.addButton(Text::tr("Unsafe"), !isSafe);
    return question;
}

} // namespace

Quiz quiz()
{
    return {eventSet({Expand, Unsafe, Known, Prune, Reach, Retreat}), askOfLoad};
}

} // namespace rs::ferry
