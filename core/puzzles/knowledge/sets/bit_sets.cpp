#include "core/puzzles/knowledge/sets/bit_sets.h"

#include <algorithm>

namespace rs::knowledge {

BitSets::BitSets(std::size_t worlds) : m_table(2)
{
    m_table[emptyId].m_words.resize(worlds / 64 + 1);
    std::vector<std::uint64_t>& all = m_table[everythingId].m_words;
    all.assign(worlds / 64, ~std::uint64_t{0});
    all.push_back((std::uint64_t{1} << (worlds % 64)) - 1);
}

Set BitSets::setOf(Bits bits)
{
    if (bits.m_words == m_table[emptyId].m_words)
        return {};
    const SetId id = unusedId(m_table.size());
    m_table.resize(std::max<std::size_t>(m_table.size(), id + 1));
    m_table[id] = std::move(bits);
    return held(id);
}

Set BitSets::combine(SetOperation operation, SetId a, SetId b)
{
    Bits result = m_table[a];
    const auto apply = [&](const auto& join) {
        std::ranges::transform(result.m_words, m_table[b].m_words, result.m_words.begin(), join);
    };
    if (operation == SetOperation::Intersection)
        apply(std::bit_and<>());
    else if (operation == SetOperation::Union)
        apply(std::bit_or<>());
    else
        apply([](std::uint64_t kept, std::uint64_t removed) { return kept & ~removed; });
    return setOf(std::move(result));
}

std::size_t BitSets::count(const Set& set) const
{
    std::size_t total = 0;
    for (const std::uint64_t word : m_table[set.id()].m_words)
        total += word == 0 ? 0 : std::popcount(word);
    return total;
}

std::vector<World> BitSets::members(const Set& set) const
{
    std::vector<World> all;
    all.reserve(count(set));
    World first = 0;
    for (std::uint64_t word : m_table[set.id()].m_words) {
        for (; word != 0; word &= word - 1)
            all.push_back(first + std::countr_zero(word));
        first += 64;
    }
    return all;
}

} // namespace rs::knowledge
