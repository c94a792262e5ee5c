// A sentence that has not been translated yet: an English template and its arguments.
#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace rs {

/// Supplies translations and number formatting. This base class gives English.
class Translator {
public:
    virtual ~Translator() = default;

    /// The template to use instead of `source`, if there is one. `count` picks a plural form.
    [[nodiscard]] virtual std::optional<std::string>
    translate(const char* source, const char* note, std::optional<std::uint64_t> count) const;

    [[nodiscard]] virtual std::string number(std::uint64_t magnitude) const;
};

/// `Text::tr` has the shape of Qt's `tr`, so lupdate collects every template under the context
/// "Text". Templates must be string literals. `%1` to `%9` stand for the arguments.
class Text {
#ifdef READ_ONLY_BY_LUPDATE
    Q_DECLARE_TR_FUNCTIONS(Text)
#endif

public:
    Text() = default;

    /// `note` tells a translator which meaning is wanted.
    [[nodiscard]] static Text tr(const char* source, const char* note = nullptr);

    /// A template whose form depends on `count`, which becomes `%1`.
    template <std::integral Count>
    [[nodiscard]] static Text tr(const char* many, const char* one, Count count)
    {
        Text text = tr(many, one).with(count);
        text.m_kind = Kind::Plural;
        return text;
    }

    /// Text that is never translated or searched for placeholders: ids and what a user typed.
    [[nodiscard]] static Text verbatim(std::string text);

    template <std::integral Number>
    [[nodiscard]] static Text number(Number value)
    {
        Text text;
        text.m_kind = Kind::Number;
        text.m_magnitude = static_cast<std::uint64_t>(value);
        if (std::cmp_less(value, 0)) {
            text.m_verbatim.push_back('-');
            text.m_magnitude = 0 - text.m_magnitude;
        }
        return text;
    }

    [[nodiscard]] static Text series(std::vector<Text> items); ///< "a, b, c"
    [[nodiscard]] static Text allOf(std::vector<Text> items);  ///< "a, b and c"
    [[nodiscard]] static Text oneOf(std::vector<Text> items);  ///< "a, b or c"
    /// Like `allOf` and `oneOf`, but for clauses, which some languages join differently from nouns.
    [[nodiscard]] static Text allTrue(std::vector<Text> clauses);
    [[nodiscard]] static Text anyTrue(std::vector<Text> clauses);
    /// The same for "x = 4 and y = 13".
    [[nodiscard]] static Text allEquations(std::vector<Text> equations);

    /// Supplies the next arguments: numbers, other texts, or strings to be kept verbatim.
    template <class... Arguments>
    [[nodiscard]] Text with(Arguments... arguments) &&
    {
        (m_arguments.push_back(asText(std::move(arguments))), ...);
        return std::move(*this);
    }

    /// Shows something else in place of a plural template's count, such as a rounded number.
    [[nodiscard]] Text showing(Text count) &&
    {
        count.m_magnitude = m_arguments.front().m_magnitude;
        m_arguments.front() = std::move(count);
        return std::move(*this);
    }

    /// This sentence and then another.
    [[nodiscard]] Text then(Text next) const;

    [[nodiscard]] bool empty() const { return m_kind == Kind::Verbatim && m_verbatim.empty(); }
    [[nodiscard]] std::string render(const Translator& translator = {}) const;

private:
    enum class Kind : std::uint8_t { Verbatim, Number, Template, Plural };

    static Text asText(Text text) { return text; }
    static Text asText(std::string text) { return verbatim(std::move(text)); }
    static Text asText(std::integral auto value) { return number(value); }
    static Text endingWith(Text lastJoint, std::vector<Text> items);

    [[nodiscard]] std::string pattern(const Translator& translator) const;

    Kind m_kind = Kind::Verbatim;
    const char* m_source = nullptr;
    const char* m_note = nullptr;
    std::uint64_t m_magnitude = 0;
    std::string m_verbatim;
    std::vector<Text> m_arguments;
};

} // namespace rs
