#include "core/puzzles/knowledge/big_count.h"

#include <boost/multiprecision/cpp_int.hpp>
#include <nlohmann/json.hpp>

#include <bit>

namespace rs::knowledge {
namespace {

using Integer = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>,
                                              boost::multiprecision::et_off>;

constexpr std::uint64_t mostInAWord = std::numeric_limits<std::uint64_t>::max();

std::string superscript(std::size_t number)
{
    constexpr std::array raised{"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
    std::string text;
    for (const char digit : std::to_string(number))
        text += raised.at(digit - '0');
    return text;
}

} // namespace

struct BigCount::Large {
    Integer value;
};

BigCount::BigCount(Large value) : m_small(mostInAWord)
{
    if (value.value <= mostInAWord)
        m_small = value.value.convert_to<std::uint64_t>();
    else
        m_large = std::make_shared<const Large>(std::move(value));
}

BigCount BigCount::endless()
{
    BigCount count(mostInAWord);
    count.m_isEndless = true;
    return count;
}

template <class Operation>
auto BigCount::exactly(const BigCount& a, const BigCount& b, const Operation& operation)
{
    const Integer smallA = a.m_small;
    const Integer smallB = b.m_small;
    return operation(a.m_large ? a.m_large->value : smallA, b.m_large ? b.m_large->value : smallB);
}

BigCount operator+(const BigCount& a, const BigCount& b)
{
    if (a.m_isEndless || b.m_isEndless)
        return BigCount::endless();
    if (a.m_small < mostInAWord - b.m_small)
        return a.m_small + b.m_small;
    return BigCount(BigCount::Large{BigCount::exactly(a, b, std::plus<Integer>())});
}

BigCount operator-(const BigCount& a, const BigCount& b)
{
    if (!a.m_large)
        return a.m_small - b.m_small;
    return BigCount(BigCount::Large{BigCount::exactly(a, b, std::minus<Integer>())});
}

BigCount operator*(const BigCount& a, const BigCount& b)
{
    return BigCount(BigCount::Large{BigCount::exactly(a, b, std::multiplies<Integer>())});
}

BigCount operator/(const BigCount& a, const BigCount& b)
{
    return BigCount(BigCount::Large{BigCount::exactly(a, b, std::divides<Integer>())});
}

BigCount operator<<(const BigCount& a, int bits)
{
    if (bits == 0 || a.m_small == 0)
        return a;
    if (std::countl_zero(a.m_small) > bits)
        return a.m_small << bits;
    return BigCount(BigCount::Large{(a.m_large ? a.m_large->value : Integer(a.m_small)) << bits});
}

std::strong_ordering operator<=>(const BigCount& a, const BigCount& b)
{
    if (a.m_isEndless || b.m_isEndless)
        return a.m_isEndless <=> b.m_isEndless;
    if (!a.m_large && !b.m_large)
        return a.m_small <=> b.m_small;
    return BigCount::exactly(a, b,
                             [](const Integer& x, const Integer& y) { return x.compare(y); }) <=> 0;
}

double BigCount::shareOf(const BigCount& whole) const
{
    if (whole.m_isEndless || whole == 0)
        return m_isEndless ? 1 : 0;
    constexpr int precision = 40;
    return std::ldexp(static_cast<double>(((*this << precision) / whole).m_small), -precision);
}

std::string BigCount::digits() const
{
    return m_large ? m_large->value.str() : std::to_string(m_small);
}

Text BigCount::text() const
{
    constexpr std::uint64_t longestRead = 999'999'999'999'999;
    if (m_isEndless)
        return Text::verbatim("∞");
    if (m_small <= longestRead)
        return Text::number(m_small);
    const std::string all = digits();
    const std::string rounded = std::to_string((std::stoi(all.substr(0, 4)) + 5) / 10);
    return Text::verbatim(rounded.substr(0, 1) + "." + rounded.substr(1, 2) + "\u00a0×\u00a010" +
                          superscript(all.size() + rounded.size() - 4));
}

Counter BigCount::counter(Text label) const
{
    return {.label = std::move(label), .value = m_small, .shownAs = text()};
}

Json BigCount::json() const
{
    if (m_isEndless)
        return nullptr;
    return m_small < std::uint64_t{1} << 53 ? Json(m_small) : Json(digits());
}

} // namespace rs::knowledge
