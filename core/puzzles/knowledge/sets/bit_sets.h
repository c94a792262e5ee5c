// Sets of worlds that have been listed, with a bit for each world.
#pragma once

#include "core/puzzles/knowledge/possible_worlds.h"
#include "core/puzzles/knowledge/sets/set.h"

#include <bit>

namespace rs::knowledge {

class BitSets final : public SetStore {
public:
    /// The members of a set that is being made.
    class Bits {
    public:
        void add(World world) { m_words[world / 64] |= std::uint64_t{1} << (world % 64); }

    private:
        friend class BitSets;
        std::vector<std::uint64_t> m_words;
    };

    explicit BitSets(std::size_t worlds);

    [[nodiscard]] Bits none() const { return m_table[emptyId]; }
    [[nodiscard]] Set setOf(Bits bits);

    [[nodiscard]] bool contains(const Set& set, World world) const
    {
        return (m_table[set.id()].m_words[world / 64] >> (world % 64) & 1U) != 0;
    }
    [[nodiscard]] std::size_t count(const Set& set) const;
    /// In ascending order.
    [[nodiscard]] std::vector<World> members(const Set& set) const;

private:
    [[nodiscard]] Set combine(SetOperation operation, SetId a, SetId b) override;

    std::vector<Bits> m_table;
};

} // namespace rs::knowledge
