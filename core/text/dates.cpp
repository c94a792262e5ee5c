#include "core/text/dates.h"

#include "core/text/error.h"
#include "core/text/tokens.h"

#include <algorithm>
#include <array>

namespace rs {
namespace {

/// An English month name, or at least its first three letters.
std::optional<int> takeMonthName(Tokens& tokens)
{
    const auto word = tokens.word();
    if (!word || word->size() < 3)
        return std::nullopt;
    tokens.skip({"."});
    for (int month = 1; month <= 12; ++month) {
        if (lowerCase(monthName(month).render()).starts_with(*word))
            return month;
    }
    return std::nullopt;
}

std::optional<MonthDay> takeMonthAndDay(Tokens& tokens)
{
    const auto skipDayEnding = [&] { tokens.skip({"st", "nd", "rd", "th", "日", "号", "號"}); };
    std::optional<int> month;
    std::optional<int> day;
    if (const auto first = tokens.number()) {
        const bool saysMonth = tokens.skip({"月"});
        if (saysMonth || tokens.skip({"/", "-", "."}))
            day = tokens.number();
        if (saysMonth || day) {
            month = first;
        } else {
            day = first;
            skipDayEnding();
            tokens.skip({"of"});
            month = takeMonthName(tokens);
        }
    } else {
        month = takeMonthName(tokens);
        tokens.skip({"-", "/", "the"});
        day = tokens.number();
    }
    skipDayEnding();
    if (!month || !day)
        return std::nullopt;
    return MonthDay{*month, *day};
}

struct TypedDate {
    int year;
    MonthDay day;
};

/// A month in figures needs the year first: 3/4/2001 means different days in different countries.
std::optional<TypedDate> takeFullDate(Tokens& tokens, bool namesMonth)
{
    const auto skipMark = [&] { tokens.skip({"-", "/", ".", ",", ";", "年", "月"}); };
    if (tokens.digitsAhead() == 8) {
        const int digits = *tokens.number();
        return {{digits / 10'000, {digits / 100 % 100, digits % 100}}};
    }
    if (tokens.digitsAhead() == 4) {
        const int year = *tokens.number();
        skipMark();
        const auto month = namesMonth ? takeMonthName(tokens) : tokens.number();
        skipMark();
        const auto day = tokens.number();
        tokens.skip({"日", "号", "號"});
        return month && day ? std::optional(TypedDate{year, {*month, *day}}) : std::nullopt;
    }
    const auto day = namesMonth ? takeMonthAndDay(tokens) : std::nullopt;
    skipMark();
    if (!day || tokens.digitsAhead() != 4)
        return std::nullopt;
    return {{*tokens.number(), *day}};
}

} // namespace

int daysInMonth(int month)
{
    constexpr std::array<int, 12> days{31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    return days.at(month - 1);
}

std::vector<MonthDay> readDates(std::string_view typed)
{
    std::vector<MonthDay> dates;
    for (Tokens tokens(typed); tokens.nextItem();) {
        const auto date = takeMonthAndDay(tokens);
        if (!date || tokens.atMark()) {
            throw Error(Text::tr("%1 is not a date. Write dates like 9/1, September 1 or 1 Sep.")
                            .with(tokens.wholeItem()));
        }
        if (date->month < 1 || date->month > 12) {
            throw Error(Text::tr("%1 is not a date: the month comes first, from 1 to 12.")
                            .with(tokens.itemSoFar()));
        }
        if (date->day < 1 || date->day > daysInMonth(date->month)) {
            throw Error(
                Text::tr("%1 is not a date: the days of %2 run from 1 to %3.")
                    .with(tokens.itemSoFar(), monthName(date->month), daysInMonth(date->month)));
        }
        dates.push_back(*date);
    }
    std::ranges::sort(dates);
    dates.erase(std::unique(dates.begin(), dates.end()), dates.end());
    return dates;
}

std::string writeDates(std::span<const MonthDay> dates)
{
    std::string text;
    for (const MonthDay date : dates) {
        text += text.empty() ? "" : ",";
        text += std::to_string(date.month) + "/" + std::to_string(date.day);
    }
    return text;
}

int yearOf(Date date)
{
    return static_cast<int>(std::chrono::year_month_day(date).year());
}

MonthDay monthDayOf(Date date)
{
    const std::chrono::year_month_day parts(date);
    return {static_cast<int>(unsigned(parts.month())), static_cast<int>(unsigned(parts.day()))};
}

Date readFullDate(std::string_view typed)
{
    const std::string plain = plainForm(typed);
    Tokens tokens(plain);
    const auto date = takeFullDate(
        tokens, std::ranges::any_of(lowerCase(plain), [](char c) { return c >= 'a' && c <= 'z'; }));
    if (!date || tokens.nextItem()) {
        throw Error(Text::tr("%1 is not a date that can be read. Put the year first, like "
                             "2001-09-29, or name the month, like 29 September 2001.")
                        .with(inQuotes(plain)));
    }
    const auto [month, day] = date->day;
    if (month < 1 || month > 12)
        throw Error(
            Text::tr("%1 is not a date: the month comes after the year, and runs from 1 to 12.")
                .with(inQuotes(plain)));
    const auto page = std::chrono::year(date->year) / month;
    const int days = monthDayOf(Date(page / std::chrono::last)).day;
    if (day < 1 || day > days) {
        throw Error(Text::tr("%1 is not a date: in that year, the days of %2 run from 1 to %3.")
                        .with(inQuotes(plain), monthName(month), days));
    }
    return page / day;
}

std::string writeFullDate(Date date)
{
    const auto [month, day] = monthDayOf(date);
    // The leading 1 keeps the zeros.
    return std::to_string(100'000'000 + yearOf(date) * 10'000 + month * 100 + day)
        .substr(1)
        .insert(6, "-")
        .insert(4, "-");
}

Text monthName(int month)
{
    static const std::array<Text, 12> names{
        Text::tr("January"),   Text::tr("February"), Text::tr("March"),    Text::tr("April"),
        Text::tr("May"),       Text::tr("June"),     Text::tr("July"),     Text::tr("August"),
        Text::tr("September"), Text::tr("October"),  Text::tr("November"), Text::tr("December")};
    return names.at(month - 1);
}

Text shortMonthName(int month)
{
    static const std::array<Text, 12> names{
        Text::tr("Jan"),          Text::tr("Feb"), Text::tr("Mar"), Text::tr("Apr"),
        Text::tr("May", "short"), Text::tr("Jun"), Text::tr("Jul"), Text::tr("Aug"),
        Text::tr("Sep"),          Text::tr("Oct"), Text::tr("Nov"), Text::tr("Dec")};
    return names.at(month - 1);
}

Text dayName(int day)
{
    switch (day / 10 == 1 ? 0 : day % 10) {
    case 1:
        return Text::tr("the %1st", "a day of the month").with(day);
    case 2:
        return Text::tr("the %1nd", "a day of the month").with(day);
    case 3:
        return Text::tr("the %1rd", "a day of the month").with(day);
    default:
        return Text::tr("the %1th", "a day of the month").with(day);
    }
}

Text dateName(MonthDay date)
{
    return Text::tr("%1 %2", "a date: the day's number, the month's name")
        .with(date.day, monthName(date.month));
}

Text fullDateName(Date date)
{
    const auto [month, day] = monthDayOf(date);
    return Text::tr("%1 %2 %3", "a date: the day's number, the month's name, the year")
        .with(day, monthName(month), std::to_string(yearOf(date)));
}

} // namespace rs
