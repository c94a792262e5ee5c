// Sets of line-ups, as decision diagrams with a variable for each person's hat.
#pragma once

#include "core/puzzles/knowledge/hats/setup.h"
#include "core/puzzles/knowledge/sets/diagrams.h"
#include "core/puzzles/knowledge/thought.h"

#include <map>
#include <stop_token>

namespace rs::hats {

using knowledge::BigCount;
using knowledge::Set;

class LineUps {
public:
    /// `setup` must outlive it.
    LineUps(const HatSetup& setup, const std::stop_token& stop);

    /// Every way to hand out the supply.
    [[nodiscard]] Set all();
    /// The line-ups that differ from `base` only among the people `varying`, and whose numbers of
    /// each colour `isAllowed`.
    [[nodiscard]] Set withTotals(const std::function<bool(const Supply&)>& isAllowed,
                                 const LineUp& base, const People& varying);
    [[nodiscard]] Set only(const LineUp& hats) { return m_sets.only(pointOf(hats)); }
    [[nodiscard]] const Set& wearing(int person, Colour colour);
    /// Everything that looks to `person` like a member of `set`, whether or not it is possible.
    [[nodiscard]] Set lookalikes(int person, const Set& set);

    [[nodiscard]] bool contains(const Set& set, const LineUp& hats) const
    {
        return m_sets.contains(set, pointOf(hats));
    }
    [[nodiscard]] BigCount count(const Set& set) { return m_sets.count(set); }
    /// The member that has `rank` others before it in dictionary order.
    [[nodiscard]] LineUp memberAt(const Set& set, const BigCount& rank);
    /// The colours that a person wears in any member.
    [[nodiscard]] ColourSet coloursOf(int person, const Set& set);
    /// The numbers of people who wear the `talliedColour`. Empty unless there are two colours.
    [[nodiscard]] knowledge::Ladder ladderOf(const Set& set);

private:
    [[nodiscard]] knowledge::Point pointOf(const LineUp& hats) const;
    /// The line-ups that lead from `state` to one that `accepts`. `next(state, person, colour)`
    /// changes a state, and returns false if that hat is impossible.
    template <class Next, class Accepts>
    [[nodiscard]] Set build(const Next& next, const Accepts& accepts, const Supply& first);

    const HatSetup& m_setup;
    std::vector<Colour> m_colours;
    knowledge::Diagrams m_sets;
    std::map<std::pair<int, Colour>, Set> m_wearing;
    std::map<int, knowledge::SymbolicSets::Selection> m_unseen;
};

} // namespace rs::hats
