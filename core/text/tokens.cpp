#include "core/text/tokens.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <limits>

namespace rs {
namespace {

constexpr std::string_view blanks = " \t\r\n";

struct Lookalike {
    std::string_view typed;
    std::string_view plain;
};

constexpr std::array<Lookalike, 13> lookalikes{{
    {"\u3000", " "},
    {"\u00a0", " "},
    {"\u202f", " "},
    {"\ufeff", ""},
    {"\u200b", ""},
    {"\u3001", ","},
    {"\u3002", "."},
    {"\u30fb", ","},
    {"\u2212", "-"},
    {"\u2010", "-"},
    {"\u2013", "-"},
    {"\u2014", "-"},
    {"\u00d7", "*"},
}};

/// The ASCII twin of the full-width character (U+FF01 to U+FF5E) that `text` starts with.
std::optional<char> narrowTwin(std::string_view text)
{
    if (text.size() < 3 || text[0] != '\xef')
        return std::nullopt;
    const int code = 0xf000 | (text[1] & 0x3f) << 6 | (text[2] & 0x3f);
    if (code < 0xff01 || code > 0xff5e)
        return std::nullopt;
    return static_cast<char>(code - 0xfee0);
}

bool isDigit(char c)
{
    return c >= '0' && c <= '9';
}

bool isLetter(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c & 0x80) != 0;
}

} // namespace

std::string plainCharacters(std::string_view typed)
{
    std::string plain;
    while (!typed.empty()) {
        const auto* match = (typed.front() & 0x80) == 0
                                ? lookalikes.end()
                                : std::ranges::find_if(lookalikes, [&](const Lookalike& each) {
                                      return typed.starts_with(each.typed);
                                  });
        if (match != lookalikes.end()) {
            plain += match->plain;
            typed.remove_prefix(match->typed.size());
        } else if (const auto twin = narrowTwin(typed)) {
            plain += *twin;
            typed.remove_prefix(3);
        } else {
            plain += typed.front();
            typed.remove_prefix(1);
        }
    }
    return plain;
}

std::string plainForm(std::string_view typed)
{
    std::string plain = plainCharacters(typed);
    plain.erase(plain.find_last_not_of(blanks) + 1);
    plain.erase(0, plain.find_first_not_of(blanks));
    return plain;
}

std::vector<std::string_view> splitAt(std::string_view text, std::string_view separators)
{
    std::vector<std::string_view> pieces;
    while (!text.empty()) {
        const std::string_view piece = text.substr(0, text.find_first_of(separators));
        if (!piece.empty())
            pieces.push_back(piece);
        text.remove_prefix(std::min(piece.size() + 1, text.size()));
    }
    return pieces;
}

std::string_view firstCharacter(std::string_view text)
{
    std::size_t end = 1;
    while (end < text.size() && (text[end] & 0xc0) == 0x80)
        ++end;
    return text.substr(0, end);
}

int characterCount(std::string_view text)
{
    return static_cast<int>(std::ranges::count_if(text, [](char c) { return (c & 0xc0) != 0x80; }));
}

std::string lowerCase(std::string text)
{
    for (char& c : text) {
        if (c >= 'A' && c <= 'Z')
            c = static_cast<char>(c - 'A' + 'a');
    }
    return text;
}

std::string abridged(std::string_view typed)
{
    std::size_t end = std::min<std::size_t>(typed.size(), 60);
    while (end < typed.size() && end > 0 && (typed[end] & 0xc0) == 0x80)
        --end; // Never cut a UTF-8 character in two.
    return std::string(typed.substr(0, end)) + (end < typed.size() ? "…" : "");
}

Text inQuotes(std::string_view typed)
{
    return Text::tr("“%1”").with(abridged(typed));
}

Tokens::Tokens(std::string_view typed) : m_text(plainForm(typed))
{
    for (std::size_t begin = 0; begin < m_text.size();) {
        const char first = m_text[begin];
        std::size_t end = begin + 1;
        if (isDigit(first) || isLetter(first)) {
            const auto continues = isDigit(first) ? isDigit : isLetter;
            while (end < m_text.size() && continues(m_text[end]))
                ++end;
            m_tokens.push_back({isDigit(first) ? Kind::Number : Kind::Word, begin, end});
        } else if (first == ',' || first == ';' || first == '\n') {
            m_tokens.push_back({Kind::Break, begin, end});
        } else if (blanks.find(first) == std::string_view::npos) {
            m_tokens.push_back({Kind::Mark, begin, end});
        }
        begin = end;
    }
}

bool Tokens::at(Kind kind) const
{
    return m_next < m_tokens.size() && m_tokens[m_next].kind == kind;
}

std::string Tokens::spelling(std::size_t first, std::size_t end) const
{
    if (first >= end)
        return {};
    return m_text.substr(m_tokens[first].begin, m_tokens[end - 1].end - m_tokens[first].begin);
}

bool Tokens::nextItem()
{
    while (at(Kind::Break))
        ++m_next;
    m_item = m_next;
    return m_next < m_tokens.size();
}

std::optional<int> Tokens::number()
{
    if (!at(Kind::Number))
        return std::nullopt;
    const Token& token = m_tokens[m_next++];
    int value = std::numeric_limits<int>::max();
    std::from_chars(m_text.data() + token.begin, m_text.data() + token.end, value);
    return value;
}

std::size_t Tokens::digitsAhead() const
{
    return at(Kind::Number) ? m_tokens[m_next].end - m_tokens[m_next].begin : 0;
}

std::optional<std::string> Tokens::word()
{
    if (!at(Kind::Word))
        return std::nullopt;
    ++m_next;
    return lowerCase(spelling(m_next - 1, m_next));
}

bool Tokens::skip(std::initializer_list<std::string_view> wanted)
{
    if (m_next == m_tokens.size() ||
        std::ranges::find(wanted, lowerCase(spelling(m_next, m_next + 1))) == wanted.end())
        return false;
    ++m_next;
    return true;
}

Text Tokens::itemSoFar() const
{
    return inQuotes(spelling(m_item, m_next));
}

Text Tokens::wholeItem() const
{
    std::size_t end = m_item;
    while (end < m_tokens.size() && m_tokens[end].kind != Kind::Break)
        ++end;
    return inQuotes(spelling(m_item, end));
}

} // namespace rs
