// Forgiving readers for single values. Each throws an `Error` that says what would be accepted.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace rs {

/// A whole number from `least` to `most`. Thousands may be grouped: "19,832".
[[nodiscard]] std::int64_t readInteger(std::string_view typed, std::int64_t least,
                                       std::int64_t most);

[[nodiscard]] bool readBoolean(std::string_view typed);

enum class Abbreviations : std::uint8_t { Refused, Accepted };

/// The index of the name that was typed, in any letter case and with `-`, `_` and space alike.
[[nodiscard]] std::size_t readName(std::string_view typed, std::span<const std::string> names,
                                   Abbreviations abbreviations = Abbreviations::Accepted);

/// The item whose `name` member was typed.
template <class Item>
[[nodiscard]] const Item& readItem(std::string_view typed, const std::vector<Item>& items,
                                   std::string Item::* name,
                                   Abbreviations abbreviations = Abbreviations::Accepted)
{
    std::vector<std::string> names;
    names.reserve(items.size());
    for (const Item& item : items)
        names.push_back(item.*name);
    return items[readName(typed, names, abbreviations)];
}

} // namespace rs
