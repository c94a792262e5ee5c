// The blocks game in Play and in Predict.
#include "core/games/blocks/blocks.h"
#include "core/games/blocks/notation.h"
#include "core/games/match.h"
#include "core/games/quiz.h"
#include "core/games/sum_picture.h"

namespace rs::blocks {
namespace {

using namespace games;

Arena<Rules> arenaFor(const Settings& settings)
{
    const auto game = std::make_shared<const Rules>(settings);
    return {.game = game,
            .settings = settings,
            .settingsAt =
                [size = game->board().size](const Cells& cells) {
                    return TypedSettings{{"board", writeBoard({size, cells})}};
                },
            .startSolver = learningMethod().start};
}

std::optional<Question> askOfRegion(Stepper& stepper)
{
    const int depth = stepper.event().depth;
    stepper.run(mostStepsPredicted, {0, depth});
    if (stepper.event().depth != depth)
        return std::nullopt;
    const auto valued = pictureOf<SumPicture<Rules>>(stepper);
    const Value value = (valued->rest ? valued->rest : valued->whole)->values.back();
    return valueQuestion(Text::tr("Played by itself, is the outlined part N or P?"), stepper,
                         value);
}

} // namespace

Playing playing()
{
    return matchPlaying(Text::tr("Click where the middle of your block should go."), arenaFor);
}

Quiz quiz()
{
    return {eventSet({Open, Try, Enter}),
            [](Stepper& stepper, const Effort&) -> std::optional<Question> {
                if (stepper.event().kind == Enter)
                    return askOfRegion(stepper);
                return pictureOf<SumPicture<Rules>>(stepper) ? std::nullopt
                                                             : askOfPosition<Rules>(stepper);
            }};
}

} // namespace rs::blocks
