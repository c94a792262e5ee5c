// Cuts typed text into numbers, words and marks, whatever keyboard it was typed on.
#pragma once

#include "core/text/text.h"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace rs {

/// Full-width characters, odd spaces and dashes as plain ASCII.
[[nodiscard]] std::string plainCharacters(std::string_view typed);

/// The same, with no space at either end.
[[nodiscard]] std::string plainForm(std::string_view typed);

/// The first character of UTF-8 text, and how many characters there are.
[[nodiscard]] std::string_view firstCharacter(std::string_view text);
[[nodiscard]] int characterCount(std::string_view text);

[[nodiscard]] std::string lowerCase(std::string text);

/// The pieces between any of the `separators`, leaving out empty ones.
[[nodiscard]] std::vector<std::string_view> splitAt(std::string_view text,
                                                    std::string_view separators);

/// What a user typed, cut short if it is long; and that in quotation marks, for an error message.
[[nodiscard]] std::string abridged(std::string_view typed);
[[nodiscard]] Text inQuotes(std::string_view typed);

/// Walks through a typed list. Spaces only part tokens; commas, semicolons and line ends also
/// end an item.
class Tokens {
public:
    explicit Tokens(std::string_view typed);

    /// Moves to the start of the next item. False when there is none.
    [[nodiscard]] bool nextItem();

    /// Takes a number, if one comes next. One that is too large for `int` reads as its maximum.
    [[nodiscard]] std::optional<int> number();

    /// How many digits the next token has, if it is a number; else 0.
    [[nodiscard]] std::size_t digitsAhead() const;

    /// Takes a word, if one comes next, in lower case.
    [[nodiscard]] std::optional<std::string> word();

    /// Takes the next token if it is one of these words or marks.
    bool skip(std::initializer_list<std::string_view> wanted);

    /// The current item as far as it has been read.
    [[nodiscard]] Text itemSoFar() const;

    /// The current item up to the next comma, semicolon or line end.
    [[nodiscard]] Text wholeItem() const;

    /// Whether a mark comes next: then the item doesn't end where its reader thought it did.
    [[nodiscard]] bool atMark() const { return at(Kind::Mark); }

private:
    enum class Kind : std::uint8_t { Number, Word, Mark, Break };
    struct Token {
        Kind kind;
        std::size_t begin;
        std::size_t end;
    };

    [[nodiscard]] bool at(Kind kind) const;
    [[nodiscard]] std::string spelling(std::size_t first, std::size_t end) const;

    std::string m_text;
    std::vector<Token> m_tokens;
    std::size_t m_next = 0;
    std::size_t m_item = 0;
};

} // namespace rs
