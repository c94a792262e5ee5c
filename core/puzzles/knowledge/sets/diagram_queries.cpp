// The part of `Diagrams` that counts and lists the members of a set.
#include "core/puzzles/knowledge/sets/diagrams.h"

#include <algorithm>
#include <bitset>
#include <map>

namespace rs::knowledge {

SetId Diagrams::descend(SetId id, const Point& point, int toBit) const
{
    while (bitOf(id) < toBit)
        id = isSet(point, bitOf(id)) ? m_nodes[id].high : m_nodes[id].low;
    return id;
}

bool Diagrams::contains(const Set& set, const Point& point) const
{
    return descend(set.id(), point, bitCount()) == everythingId;
}

Set Diagrams::below(const Set& set, const Point& point, int rank)
{
    return held(descend(set.id(), point, std::min(rank, bitCount())));
}

BigCount Diagrams::countFrom(SetId id, int bit)
{
    if (id <= everythingId)
        return BigCount(id) << (bitCount() - bit);
    if (m_counts[id].saturated() == 0) {
        tick(4);
        m_counts[id] =
            countFrom(m_nodes[id].low, bitOf(id) + 1) + countFrom(m_nodes[id].high, bitOf(id) + 1);
    }
    return m_counts[id] << (bitOf(id) - bit);
}

BigCount Diagrams::count(const Set& set)
{
    m_counts.resize(m_nodes.size());
    return countFrom(set.id(), 0);
}

Point Diagrams::memberAt(const Set& set, BigCount rank)
{
    m_counts.resize(m_nodes.size());
    Point point(m_widths.size());
    SetId id = set.id();
    for (int bit = 0; bit < bitCount(); ++bit) {
        const BigCount lower = countFrom(child(id, 2 * bit, false), bit + 1);
        const bool isHigh = rank >= lower;
        if (isHigh) {
            rank = rank - lower;
            point[m_bits[bit].variable] |= std::int64_t{1} << m_bits[bit].shift;
        }
        id = child(id, 2 * bit, isHigh);
    }
    return point;
}

std::vector<Point> Diagrams::members(const Set& set, std::size_t most)
{
    collectGarbage();
    std::vector<int> bits;
    for (std::size_t variable = 0; variable < m_widths.size(); ++variable) {
        for (int i = 0; i < m_widths[variable]; ++i)
            bits.push_back(m_firstBit[variable] + i);
    }
    std::vector<Point> found;
    Point point(m_widths.size());
    const auto visit = [&](const auto& self, SetId id, std::size_t depth) -> void {
        if (id == emptyId)
            return;
        if (depth == bits.size()) {
            found.push_back(point);
            return;
        }
        const Bit bit = m_bits[bits[depth]];
        for (int half = 0; half < 2; ++half) {
            if (found.size() < most)
                self(self, cofactor(id, 2 * bits[depth], half == 1), depth + 1);
            point[bit.variable] ^= std::int64_t{1} << bit.shift;
        }
    };
    visit(visit, set.id(), 0);
    return found;
}

std::vector<bool> Diagrams::totals(const Set& set, std::span<const int> variables)
{
    using Totals = std::bitset<1024>;
    if (variables.size() >= Totals().size())
        return {};
    std::vector<bool> isCounted(m_bits.size());
    for (const int variable : variables)
        isCounted[m_firstBit[variable]] = true;

    // For each node that the bits so far can lead to, the totals with which they can.
    std::map<SetId, Totals> frontier{{set.id(), Totals(1)}};
    for (int bit = 0; bit < bitCount(); ++bit) {
        tick(8 * frontier.size());
        std::map<SetId, Totals> next;
        for (const auto& [id, reached] : frontier) {
            next[child(id, 2 * bit, false)] |= reached;
            next[child(id, 2 * bit, true)] |= isCounted[bit] ? reached << 1 : reached;
        }
        next.erase(emptyId);
        frontier = std::move(next);
    }
    std::vector<bool> possible(variables.size() + 1);
    for (std::size_t total = 0; total < possible.size(); ++total)
        possible[total] = frontier[everythingId][total];
    return possible;
}

} // namespace rs::knowledge
