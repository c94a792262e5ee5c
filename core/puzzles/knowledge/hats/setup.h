// One instance of the hat puzzle: who wears what, and who sees whom. People are numbered from 0.
#pragma once

#include "core/engine/puzzle/settings.h"
#include "core/puzzles/knowledge/hats/colours.h"

#include <bitset>
#include <optional>

namespace rs::hats {

using People = std::bitset<maxPeople>;

[[nodiscard]] std::vector<int> peopleIn(const People& people);
[[nodiscard]] std::string personName(int person); ///< "A", "B"… "Z", "AA"…

/// What the colours stand for. Mud and blue eyes are black against white, or blue against green.
enum class Story : std::uint8_t { Hats, Mud, Eyes };

struct HatSetup {
    /// Throws an `Error` if the settings are inconsistent, or too large.
    explicit HatSetup(const Settings& settings);

    [[nodiscard]] int size() const { return static_cast<int>(hats.size()); }
    [[nodiscard]] People everybody() const { return ~People() >> (maxPeople - size()); }
    [[nodiscard]] bool sees(int person, int other) const
    {
        return std::min(person, other) >= hidden && (inCircle ? other != person : other < person);
    }
    [[nodiscard]] People seenBy(int person) const;
    [[nodiscard]] People wearing(Colour colour) const;
    /// The colours that the supply has.
    [[nodiscard]] std::vector<Colour> colours() const;
    /// The colour that the announcement is about. It depends only on the supply.
    [[nodiscard]] Colour announcedColour() const;
    /// The colour whose wearers the ladder counts.
    [[nodiscard]] Colour talliedColour() const;
    /// Whether everybody is in the same position, so that only the numbers of each colour matter.
    [[nodiscard]] bool isSymmetric() const { return inCircle && hidden == 0 && !takesTurns; }
    /// Whether the line-ups are within the limits of the first release.
    [[nodiscard]] bool isSmall() const;

    /// Whether `person` would see the same in both line-ups.
    [[nodiscard]] bool looksAlike(int person, const LineUp& one, const LineUp& other) const;

    /// The line-up after a click on `person`'s hat. The hat takes the next colour, and is swapped
    /// with somebody else's if there is no spare hat of that colour.
    [[nodiscard]] LineUp withNextHat(int person) const;

    LineUp hats;
    Supply supply;
    int hidden;
    bool inCircle;
    bool takesTurns;
    /// Whether the game opens with the announcement that somebody has the `announcedColour`.
    bool announces;
    /// Hats, if the supply has colours that the chosen story doesn't.
    Story story = Story::Hats;
};

/// How many ways there are to choose the numbers of hats of each colour for `people` people, as a
/// rough figure. Colours that can't run out are left out unless `countsAll`.
[[nodiscard]] double mixturesOf(const Supply& supply, int people, bool countsAll);

} // namespace rs::hats
