// Sets as finite automata, which read the variables' binary digits together, lowest first. They
// hold any set that sums and comparisons can define, even if a variable has no upper bound: this is
// Büchi's decision procedure for Presburger arithmetic. They suit a few variables with many values.
#pragma once

#include "core/puzzles/knowledge/sets/symbolic_sets.h"

namespace rs::knowledge {

inline constexpr std::size_t maxTransitions = std::size_t{1} << 21;

/// Deterministic, and starts in state 0. Trailing zeros never change what it accepts.
struct Automaton {
    /// The unknowns that it reads, in ascending order. A letter has one bit for each.
    std::vector<int> tracks;
    /// By state, and then by letter.
    std::vector<std::uint32_t> next;
    std::vector<bool> accepts;

    [[nodiscard]] std::uint32_t letters() const { return 1U << tracks.size(); }
    [[nodiscard]] std::uint32_t after(std::uint32_t state, std::uint32_t letter) const
    {
        return next[state * letters() + letter];
    }
};

class Automata final : public SymbolicSets {
public:
    explicit Automata(std::size_t variables, std::size_t mostTransitions = maxTransitions);

    [[nodiscard]] Selection select(std::span<const int> variables) override;
    [[nodiscard]] Set solutions(const LinearForm& form, Constraint constraint) override;
    [[nodiscard]] Set exists(const Set& a, const Set& b, Selection selection,
                             bool ofTwins) override;
    [[nodiscard]] Set primed(const Set& set, Selection selection) override;

    [[nodiscard]] Set only(const Point& point) override;
    [[nodiscard]] bool contains(const Set& set, const Point& point) const override;
    [[nodiscard]] BigCount count(const Set& set) override;
    [[nodiscard]] std::vector<Point> members(const Set& set, std::size_t most) override;

private:
    [[nodiscard]] Set combine(SetOperation operation, SetId a, SetId b) override;

    /// The automaton whose states are those that `step(state, letter)` reaches from `start`.
    template <class State, class Step, class Accepts>
    [[nodiscard]] Automaton explore(std::vector<int> tracks, State start, const Step& step,
                                    const Accepts& accepts);
    [[nodiscard]] Automaton product(const Automaton& a, const Automaton& b, SetOperation operation);
    [[nodiscard]] Automaton minimal(const Automaton& automaton);
    /// The same set, read with a track for every variable.
    [[nodiscard]] Automaton widened(const Set& set);
    [[nodiscard]] Set setOf(const Automaton& automaton);
    [[nodiscard]] Error tooLarge() const;

    std::size_t m_variables;
    std::size_t m_mostTransitions;
    std::size_t m_storedTransitions = 0;
    std::vector<Automaton> m_table;
    std::vector<std::vector<bool>> m_selections;
};

} // namespace rs::knowledge
