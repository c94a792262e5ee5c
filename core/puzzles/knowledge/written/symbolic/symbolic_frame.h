// The symbolic counterpart of a Kripke frame: the worlds at each stage, and who can tell which
// apart.
#pragma once

#include "core/puzzles/knowledge/written/symbolic/symbolic_values.h"

namespace rs::knowledge::written {

/// What a person, or a group that pools its knowledge, can tell apart.
struct SymbolicView {
    /// The cells that they don't simply see.
    SymbolicSets::Selection hidden = 0;
    std::vector<bool> isHidden;
    /// Relates a world to the twins of the hidden cells in each world that looks the same.
    Set relation = Set::everything();
    /// See `LocalTest`.
    int firstRank = 0;
};

/// What some people are given: cells that they simply see, or else an expression's value.
struct Observation {
    std::vector<int> cells;
    std::optional<SymbolicValue> value;
};

class SymbolicFrame {
public:
    SymbolicFrame(std::shared_ptr<const Model> written, std::unique_ptr<SymbolicSets> store);

    const std::shared_ptr<const Model> model;
    /// It comes before every member that holds a set.
    const std::unique_ptr<SymbolicSets> sets;
    ValueAlgebra algebra;
    std::vector<Set> stages;
    /// By person.
    std::vector<std::vector<Observation>> sights;

    /// From this stage on, the listeners are given something more.
    void tell(int stage, const std::vector<int>& listeners, Observation told);
    /// How many things have been told by a stage. The views change only with this.
    [[nodiscard]] std::size_t tellingsBy(int stage) const;
    [[nodiscard]] const SymbolicView& viewOf(const std::vector<int>& people, int stage);

    /// Everything that looks like a member of `set`, whether or not it is a possible world.
    [[nodiscard]] Set lookalikes(const SymbolicView& view, const Set& set) const;
    /// The members of `worlds` that a chain of these people's doubts leads to from `set`.
    [[nodiscard]] Set connected(const std::vector<int>& people, int stage, const Set& worlds,
                                Set set);

private:
    struct Telling {
        int stage = 0;
        std::vector<int> listeners;
        Observation told;
    };

    std::vector<Telling> m_tellings;
    std::map<std::pair<std::vector<int>, std::size_t>, SymbolicView> m_views;
};

} // namespace rs::knowledge::written
