// Which dates fall?
#include "core/knowledge/birthday.h"

namespace rs::birthday {
namespace {

std::optional<Question> askOfStatement(Stepper& stepper, const Effort& /*effort*/)
{
    const int statement = pictureOf<DatesPicture>(stepper)->statement;
    Question question{.prompt = Text::tr("Which dates does statement %1 rule out?").with(statement),
                      .takesMany = true};
    for (const Ruling& ruling : weighStatement(stepper)) {
        question.options[numberOf(ruling.date)] = {{}, ruling.goes, ruling.reason};
        if (question.reason.empty() && ruling.goes)
            question.reason = ruling.reason;
    }
    question.answeredAt = stepper.position();
    question.reason = stepper.narration().then(question.reason);
    return question;
}

} // namespace

std::vector<Ruling> weighStatement(Stepper& stepper)
{
    std::vector<Ruling> rulings;
    for (stepper.run(1); stepper.event().kind != Tally; stepper.run(1)) {
        rulings.push_back({*pictureOf<DatesPicture>(stepper)->examined,
                           stepper.event().kind == Strike, stepper.narration()});
    }
    return rulings;
}

Quiz quiz()
{
    return {eventSet({Say}), askOfStatement};
}

} // namespace rs::birthday
