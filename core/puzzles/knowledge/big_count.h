// An exact number of worlds, however large. It may also be endless.
#pragma once

#include "core/engine/run/stepper.h"

#include <compare>

namespace rs::knowledge {

class BigCount {
public:
    // NOLINTNEXTLINE(google-explicit-constructor): it stands wherever a number does.
    BigCount(std::uint64_t value = 0) : m_small(value) {}
    [[nodiscard]] static BigCount endless();

    [[nodiscard]] bool isEndless() const { return m_isEndless; }
    /// The count itself, or else the largest number that there is room for.
    [[nodiscard]] std::uint64_t saturated() const { return m_small; }
    /// This count as a fraction of a larger one.
    [[nodiscard]] double shareOf(const BigCount& whole) const;

    /// Only the sum is defined for endless counts.
    friend BigCount operator+(const BigCount& a, const BigCount& b);
    friend BigCount operator-(const BigCount& a, const BigCount& b);
    friend BigCount operator*(const BigCount& a, const BigCount& b);
    friend BigCount operator/(const BigCount& a, const BigCount& b);
    /// Multiplies by a power of two.
    friend BigCount operator<<(const BigCount& a, int bits);
    friend std::strong_ordering operator<=>(const BigCount& a, const BigCount& b);
    friend bool operator==(const BigCount& a, const BigCount& b) { return std::is_eq(a <=> b); }

    /// "1,024", "1.27 × 10³⁰" or "∞".
    [[nodiscard]] Text text() const;
    /// A plural template made for `saturated()`, with `text()` in that number's place.
    [[nodiscard]] Text in(Text plural) const { return std::move(plural).showing(text()); }
    [[nodiscard]] Counter counter(Text label) const;
    /// A number; a string of digits from 2^53 on, which not every reader of JSON can hold; or null.
    [[nodiscard]] Json json() const;

private:
    struct Large;
    explicit BigCount(Large value);
    template <class Operation>
    [[nodiscard]] static auto exactly(const BigCount& a, const BigCount& b,
                                      const Operation& operation);
    [[nodiscard]] std::string digits() const;

    std::uint64_t m_small;
    /// Null while the count fits in `m_small`.
    std::shared_ptr<const Large> m_large;
    bool m_isEndless = false;
};

} // namespace rs::knowledge
