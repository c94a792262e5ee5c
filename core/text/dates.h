// Days of the year, with no year: reading them as people write them, and naming them.
#pragma once

#include "core/text/text.h"

#include <compare>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace rs {

struct MonthDay {
    int month = 1;
    int day = 1;
    auto operator<=>(const MonthDay&) const = default;
};

/// February has 29 days here, since it can be somebody's birthday.
[[nodiscard]] int daysInMonth(int month);

/// Reads "3/4", "March 4", "4th of March" and "3月4日", into calendar order without repeats.
[[nodiscard]] std::vector<MonthDay> readDates(std::string_view typed);

/// The form in which dates are stored: "3/4,3/5".
[[nodiscard]] std::string writeDates(std::span<const MonthDay> dates);

[[nodiscard]] Text monthName(int month);
[[nodiscard]] Text dayName(int day); ///< "the 4th"
[[nodiscard]] Text dateName(MonthDay date);

} // namespace rs
