// River homework: the sheep only just outnumber the wolves, so most loads get some eaten.
#include "core/engine/homework/homework.h"
#include "core/puzzles/search/river/picture.h"
#include "core/puzzles/search/river/river.h"

namespace rs::river {
namespace {

constexpr int fewestTrips = 5;
constexpr int mostTrips = 8;

EnteredSettings proposeHerd(Random& random, const Settings& /*options*/)
{
    // Both banks must stay exactly in balance. If ties were safe, an even boat would make that
    // easy. A smaller boat would give one student far smaller numbers than the rest.
    const int boat = random.within(12, 28);
    const bool tieIsSafe = boat % 2 == 1 && random.below(2) == 0;
    const int wolves = random.within(2 * boat - 1, mostTrips * boat / 2);
    const int sheep = wolves + (tieIsSafe ? 0 : 2);
    return {{"sheep", std::to_string(sheep)},
            {"wolves", std::to_string(wolves)},
            {"boat", std::to_string(boat)},
            {"tie", tieIsSafe ? "safe" : "eaten"}};
}

std::optional<Marking> markTrips(const Stepper& finished)
{
    const auto end = pictureOf<RiverPicture>(finished);
    const Answer answer = finished.answer();
    // Either there are few seats to spare, or the wolves cost a whole extra trip.
    const int spareSeats = end->trips * end->rules.boat() - end->rules.all().total();
    const bool isTight = 3 * spareSeats <= end->rules.boat() || spareSeats >= end->rules.boat();
    if (!answer.solved || end->trips < fewestTrips || end->trips > mostTrips || !isTight)
        return std::nullopt;
    return Marking{.fields = {{Text::tr("The fewest trips"), end->trips}},
                   .working = answer.details};
}

} // namespace

HomeworkAbility homeworkAbility()
{
    return {.question =
                Text::tr("How many trips does it take, and what goes in the boat each time?"),
            .propose = proposeHerd,
            .accept = markTrips};
}

} // namespace rs::river
