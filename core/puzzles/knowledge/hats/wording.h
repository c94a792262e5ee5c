// Phrases for the narration of the hat game, in the words of its story.
#pragma once

#include "core/puzzles/knowledge/hats/game.h"

namespace rs::hats {

/// Lists a few people by name. For more than that, gives only their number.
[[nodiscard]] Text namePeople(const People& people);
/// "red" or "muddy".
[[nodiscard]] Text markName(Story story, Colour colour);
/// "A wears red", "A is muddy" or "A has blue eyes".
[[nodiscard]] Text hasMark(Story story, int person, Colour colour);
/// "2 muddy faces and 1 clean face".
[[nodiscard]] Text markCounts(Story story, const Supply& counts);
/// "How many are muddy".
[[nodiscard]] Text ladderTitle(const HatSetup& setup);

/// "The father", and what he says.
[[nodiscard]] Text announcerName(Story story);
[[nodiscard]] Text announcementOf(const HatSetup& setup);

/// "D’s silence in round 1 and C’s call in round 2"
[[nodiscard]] Text nameClues(const std::vector<RoundReply>& clues);
/// What a person would see in a line-up.
[[nodiscard]] Text sightIn(const HatSetup& setup, int person, const LineUp& hats);
/// Why a reply rules out the card with this index.
[[nodiscard]] Text objectionTo(const HatSetup& setup, const LineUp& hats, std::size_t card,
                               RoundReply reply);

/// A simple fact that holds in all the line-ups `after` a round, but not in all those `before` it.
/// Empty if none is found.
[[nodiscard]] Text conclusionOf(const HatSetup& setup, const std::vector<LineUp>& before,
                                const std::vector<LineUp>& after);
/// "at least 2 are muddy"; for 0, "nobody is muddy".
[[nodiscard]] Text fewestMarked(Story story, int fewest, Colour colour);
[[nodiscard]] Text conclusionOfFewest(Story story, int fewest, Colour colour);

} // namespace rs::hats
