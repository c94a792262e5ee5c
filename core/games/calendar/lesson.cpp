// The calendar game in Play and in Predict.
#include "core/games/calendar/calendar.h"
#include "core/games/calendar/picture.h"
#include "core/games/match.h"
#include "core/games/quiz.h"

namespace rs::calendar {
namespace {

using namespace games;

Arena<Rules> arenaFor(const Settings& settings)
{
    const auto game = std::make_shared<const Rules>(settings);
    // Where the shortcut holds, its reasons make better hints.
    return {.game = game,
            .settings = settings,
            .settingsAt = [](Date date) { return TypedSettings{{"date", writeFullDate(date)}}; },
            .startSolver =
                (parityFailure(game->target()) ? retrogradeMethod() : parityMethod()).start,
            .blankPicture =
                [](Date date) {
                    auto picture = std::make_shared<CalendarPicture>();
                    picture->focus = date;
                    picture->labelOf = [](Date) { return Label(); };
                    return picture;
                }};
}

std::optional<Question> askOfDate(Stepper& stepper, const Effort& /*effort*/)
{
    const auto before = pictureOf<CalendarPicture>(stepper);
    stepper.run(1);
    if (!Filter{eventSet({Mex, Lap, Era, Sum})}.matches(stepper.event()))
        return std::nullopt;
    const auto after = pictureOf<CalendarPicture>(stepper);
    const Date date = after->focus;
    Question question = outcomeQuestion(Text::tr("Is %1 N or P?").with(after->game->nameOf(date)),
                                        stepper, after->labelOf(date).outcome);
    const auto posed = std::make_shared<CalendarPicture>(*after);
    posed->labelOf = [known = before->labelOf, date](Date other) {
        return other == date ? Label() : known(other);
    };
    question.picture = posed;
    return question;
}

} // namespace

Playing playing()
{
    return matchPlaying(Text::tr("Click one of the outlined dates."), arenaFor);
}

Quiz quiz()
{
    return {eventSet({Stuck, Mex, Lap, Era, Lead}), askOfDate};
}

} // namespace rs::calendar
