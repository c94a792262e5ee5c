// The hat colours: their names, and the reading and writing of lists of them.
#pragma once

#include "core/i18n/text.h"

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace rs::hats {

enum Colour : std::uint8_t { Red, Blue, Green, Yellow, White, Black };
inline constexpr std::array allColours{Red, Blue, Green, Yellow, White, Black};
inline constexpr int maxPeople = 1000;
/// Up to this many people stand in a row, and have a letter each. More are a crowd.
inline constexpr int mostInARow = 26;
/// In a supply: as many hats of a colour as anybody could want.
inline constexpr int plenty = maxPeople + 1;

/// One bit for each colour.
using ColourSet = std::uint8_t;

[[nodiscard]] constexpr ColourSet only(Colour colour)
{
    return static_cast<ColourSet>(1U << colour);
}

/// Each person's hat, starting with A's.
using LineUp = std::vector<Colour>;

/// How many hats there are of each colour.
using Supply = std::array<int, allColours.size()>;

[[nodiscard]] const std::string& colourId(Colour colour);
[[nodiscard]] Text colourName(Colour colour);
[[nodiscard]] Text colourChoices(ColourSet colours); ///< "red or blue"
[[nodiscard]] Text hatCounts(const Supply& counts);  ///< "2 red hats and 1 blue hat"

[[nodiscard]] LineUp readLineUp(std::string_view typed);
[[nodiscard]] std::string writeLineUp(const LineUp& hats);

/// Reads "red:2,blue:2", "2 red, 2 blue" and "red:any".
[[nodiscard]] Supply readSupply(std::string_view typed);
[[nodiscard]] std::string writeSupply(const Supply& supply);

} // namespace rs::hats
