// A puzzle's settings, declared once for the form, the command line and the error messages.
#pragma once

#include "core/i18n/text.h"

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace rs {

/// Values by key, written as on the command line.
using Settings = std::map<std::string, std::string>;

/// Keys and values as typed. A later one overrides an earlier one.
using EnteredSettings = std::vector<std::pair<std::string, std::string>>;

struct Choice {
    std::string id;
    Text label;
};

struct Setting {
    enum class Type : std::uint8_t { Integer, Choice, Boolean, List };

    std::string key;
    Type type = Type::Integer;
    Text label;
    Text help;
    std::string initial;
    std::int64_t least = 0;
    std::int64_t most = 0;
    /// Appended to an error about a number, where further limits apply within the range.
    Text caveat;
    /// A boolean has the two choices "false" and "true".
    std::vector<Choice> choices;
    /// Shown in an empty list field.
    Text placeholder;
    /// Reads a list and writes it again in its standard form.
    std::function<std::string(std::string_view)> tidyList;
    /// The one algorithm that uses this setting, if the others don't.
    std::string onlyFor;
    /// Whether the form hides the setting while it has its initial value.
    bool isRare = false;
    /// Whether its value would give the answer away in Play mode.
    bool isSecret = false;
    /// Whether it is part of a written puzzle's text, and has no field in the form.
    bool isInTextOnly = false;
    /// Separates the parts of one list item, like the colon in "red:2".
    std::string joint = ":";
    /// Separates the items of a list, in the standard form. Empty if it is shown as it is.
    std::string separator = ",";
    /// The words of a list that the form shows translated. `tidyList` reads them in any language.
    std::vector<Choice> words;
    /// The table of a file that holds it, if it is not at the top.
    std::string table;
    /// Writes its standard form in TOML, if that is not just a string, a number or a boolean.
    std::function<std::string(const std::string&)> literalOf;
    /// The first file format that has it.
    int firstFormat = 1;

    [[nodiscard]] bool appliesTo(std::string_view algorithm) const
    {
        return onlyFor.empty() || onlyFor == algorithm;
    }

    /// Converts typed text to the standard form, or throws an `Error` that names this setting.
    [[nodiscard]] std::string tidy(std::string_view typed) const;
};

/// The value of an integer setting that is in its standard form.
[[nodiscard]] int integerOf(const Settings& settings, const std::string& key);

} // namespace rs
