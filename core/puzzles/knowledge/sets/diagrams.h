// Sets as reduced, ordered binary decision diagrams, which suit many variables with few values.
// The operations are in diagrams.cpp, and counting and listing in diagram_queries.cpp.
#pragma once

#include "core/puzzles/knowledge/sets/symbolic_sets.h"

namespace rs::knowledge {

inline constexpr std::size_t maxDiagramNodes = std::size_t{1} << 23;
/// The operations recurse once for each bit, and must fit on any system's stack.
inline constexpr int maxDiagramBits = 3000;

/// The bits that a variable with this many values takes.
[[nodiscard]] int bitsFor(std::uint64_t size);

class Diagrams final : public SymbolicSets {
public:
    /// `order` lists the variables from the root down; by default they keep their own order.
    explicit Diagrams(std::span<const std::uint64_t> sizes, std::vector<int> order = {},
                      std::size_t mostNodes = maxDiagramNodes);

    [[nodiscard]] Selection select(std::span<const int> variables) override;
    [[nodiscard]] Set solutions(const LinearForm& form, Constraint constraint) override;
    [[nodiscard]] Set exists(const Set& a, const Set& b, Selection selection,
                             bool ofTwins) override;
    [[nodiscard]] Set primed(const Set& set, Selection selection) override;

    [[nodiscard]] Set only(const Point& point) override;
    [[nodiscard]] bool contains(const Set& set, const Point& point) const override;
    [[nodiscard]] BigCount count(const Set& set) override;
    [[nodiscard]] std::vector<Point> members(const Set& set, std::size_t most) override;
    /// The member that has `rank` others before it, in the order of the diagram.
    [[nodiscard]] Point memberAt(const Set& set, BigCount rank);

    [[nodiscard]] int rankOf(int variable) const override { return m_firstBit[variable]; }
    [[nodiscard]] Set below(const Set& set, const Point& point, int rank) override;
    [[nodiscard]] Set passingAll(const Set& worlds, const Set& within,
                                 std::span<const LocalTest> tests, LocalMemo& memo) override;
    [[nodiscard]] std::vector<bool> totals(const Set& set, std::span<const int> variables) override;

private:
    /// A bit's level is twice its number, and its twin's is the next. Leaves are below all levels.
    struct Node {
        int level = 0;
        SetId low = 0;
        SetId high = 0;
        /// The next in its bucket of the unique table, or in the free list.
        SetId next = 0;
    };
    struct CacheEntry {
        std::uint32_t operation = 0;
        SetId a = 0;
        SetId b = 0;
        SetId result = 0;
    };
    struct Bit {
        int variable = 0;
        int shift = 0;
    };
    struct Selected {
        std::vector<bool> hasBit;
        int lastBit = -1;
    };
    class ConstraintBuilder;
    class LocalPass;

    [[nodiscard]] Set combine(SetOperation operation, SetId a, SetId b) override;

    SetId node(int level, SetId low, SetId high);
    [[nodiscard]] SetId child(SetId id, int level, bool isHigh) const
    {
        const Node& parent = m_nodes[id];
        if (parent.level != level)
            return id;
        return isHigh ? parent.high : parent.low;
    }
    [[nodiscard]] int bitCount() const { return static_cast<int>(m_bits.size()); }
    [[nodiscard]] int bitOf(SetId id) const { return m_nodes[id].level / 2; }
    [[nodiscard]] bool isSet(const Point& point, int bit) const
    {
        return (point[m_bits[bit].variable] >> m_bits[bit].shift & 1) != 0;
    }
    [[nodiscard]] SetId descend(SetId id, const Point& point, int toBit) const;

    /// Looks a result up in the cache, or else works it out.
    template <class Work>
    SetId cached(std::uint32_t operation, SetId a, SetId b, const Work& work);
    SetId apply(SetOperation operation, SetId a, SetId b);
    SetId project(SetId a, SetId b, Selection selection, bool ofTwins);
    SetId rename(SetId id, Selection selection);
    SetId cofactor(SetId id, int level, bool isHigh);

    /// Frees the nodes that no set needs, if there may be many. Ids that no `Set` holds are invalid
    /// afterwards, so it is called only as a public operation begins.
    void collectGarbage();
    void rebuildTables(std::size_t buckets);

    /// The ways to set the bits from `bit` on, so as to be in the diagram.
    BigCount countFrom(SetId id, int bit);

    std::vector<Bit> m_bits;
    std::vector<int> m_firstBit;
    std::vector<int> m_widths;
    std::vector<Selected> m_selections;

    std::vector<Node> m_nodes;
    std::vector<SetId> m_buckets;
    std::vector<CacheEntry> m_cache;
    /// By node; 0 where it has not been worked out.
    std::vector<BigCount> m_counts;
    SetId m_free = 0;
    std::size_t m_used = 2;
    std::size_t m_nextCollection;
    std::size_t m_mostNodes;
};

} // namespace rs::knowledge
