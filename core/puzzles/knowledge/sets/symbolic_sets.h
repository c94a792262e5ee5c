// Sets of worlds that are described, not listed. Here a world is a number for each variable,
// counted from 0. Each variable also has a primed twin, for relations between two worlds.
#pragma once

#include "core/puzzles/knowledge/big_count.h"
#include "core/puzzles/knowledge/sets/set.h"

#include <span>
#include <unordered_map>

namespace rs::knowledge {

using Point = std::vector<std::int64_t>;

/// A sum of multiples of unknowns, plus a constant.
struct LinearForm {
    /// Each unknown with its coefficient, in ascending order.
    std::vector<std::pair<int, std::int64_t>> terms;
    std::int64_t constant = 0;

    [[nodiscard]] bool isConstant() const { return terms.empty(); }
    auto operator<=>(const LinearForm&) const = default;
};

[[nodiscard]] constexpr int unknownOf(int variable, bool isPrimed = false)
{
    return 2 * variable + (isPrimed ? 1 : 0);
}

/// What a form must be: zero, at most zero, or a multiple of `modulus`.
struct Constraint {
    enum Kind : std::uint8_t { Zero, AtMostZero, Multiple };
    Kind kind = Zero;
    std::int64_t modulus = 1;
};

/// A test of worlds that concerns no variable ranked before `firstRank`: it doesn't read them, and
/// everybody that it speaks of can see them. So it can be applied separately for each of their
/// values.
struct LocalTest {
    int firstRank = 0;
    /// Given the worlds that there are, returns those that pass, and perhaps others outside them.
    std::function<Set(const Set& worlds)> passing;
};

/// Results that hold for as long as the tests are the same.
struct LocalMemo {
    struct Entry {
        Set worlds;
        Set within;
        Set result;
    };
    /// For each bit, by the ids of `worlds` and `within`.
    std::vector<std::unordered_map<std::uint64_t, Entry>> entries;
    std::size_t size = 0;
};

/// Every operation throws an `Error` at the store's limit, and passes on whatever `onWork` throws.
/// The store can still be used afterwards.
class SymbolicSets : public SetStore {
public:
    /// Called every millisecond or so during a long operation.
    std::function<void()> onWork = [] {};

    /// Names some variables for `exists` and `primed`.
    using Selection = int;
    [[nodiscard]] virtual Selection select(std::span<const int> variables) = 0;

    /// A variable may take numbers beyond its size here, so intersect the result with its range.
    [[nodiscard]] virtual Set solutions(const LinearForm& form, Constraint constraint) = 0;
    [[nodiscard]] Set whereIs(int variable, std::int64_t number)
    {
        return solutions({{{unknownOf(variable), 1}}, -number}, {});
    }
    /// The worlds that some values of the selected variables, or of their twins, put in both sets.
    [[nodiscard]] virtual Set exists(const Set& a, const Set& b, Selection selection,
                                     bool ofTwins) = 0;
    /// The same condition on the selected variables' twins.
    [[nodiscard]] virtual Set primed(const Set& set, Selection selection) = 0;

    [[nodiscard]] virtual Set only(const Point& point) = 0;
    [[nodiscard]] virtual bool contains(const Set& set, const Point& point) const = 0;
    [[nodiscard]] virtual BigCount count(const Set& set) = 0;
    /// The first few, in dictionary order. Of endlessly many, those with the smallest numbers.
    [[nodiscard]] virtual std::vector<Point> members(const Set& set, std::size_t most) = 0;

    /// A variable's place in the order in which the store reads them.
    [[nodiscard]] virtual int rankOf(int /*variable*/) const { return 0; }
    /// The set as it is where the variables ranked before `rank` have their values in `point`.
    [[nodiscard]] virtual Set below(const Set& set, const Point& /*point*/, int /*rank*/)
    {
        return set;
    }
    /// The members of `within` that pass every test, among `worlds`.
    [[nodiscard]] virtual Set passingAll(const Set& worlds, const Set& within,
                                         std::span<const LocalTest> tests, LocalMemo& /*memo*/)
    {
        Set result = within;
        for (const LocalTest& test : tests)
            result &= test.passing(worlds);
        return result;
    }
    /// Element k says whether, in some member, exactly k of these variables are 1. Each must have
    /// the size 2. Empty if the store can't tell.
    [[nodiscard]] virtual std::vector<bool> totals(const Set& /*set*/,
                                                   std::span<const int> /*variables*/)
    {
        return {};
    }

    /// Counts work towards the next call of `onWork`.
    void tick(std::size_t work = 1)
    {
        constexpr std::size_t workPerReport = 32'768;
        m_work += work;
        if (m_work >= workPerReport) {
            m_work = 0;
            onWork();
        }
    }

private:
    std::size_t m_work = 0;
};

} // namespace rs::knowledge
