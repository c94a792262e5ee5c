#include "core/puzzles/knowledge/hats/line_ups.h"

#include "core/engine/run/stop.h"

#include <algorithm>

namespace rs::hats {

LineUps::LineUps(const HatSetup& setup, const std::stop_token& stop)
    : m_setup(setup), m_colours(setup.colours()),
      m_sets(std::vector<std::uint64_t>(setup.hats.size(), m_colours.size()))
{
    m_sets.onWork = [stop] { throwIfStopped(stop); };
}

knowledge::Point LineUps::pointOf(const LineUp& hats) const
{
    knowledge::Point point(hats.size());
    std::ranges::transform(hats, point.begin(), [this](Colour colour) {
        return std::ranges::find(m_colours, colour) - m_colours.begin();
    });
    return point;
}

const Set& LineUps::wearing(int person, Colour colour)
{
    const std::pair key(person, colour);
    if (!m_wearing.contains(key))
        m_wearing.emplace(key, m_sets.whereIs(person, pointOf({colour}).front()));
    return m_wearing.at(key);
}

template <class Next, class Accepts>
Set LineUps::build(const Next& next, const Accepts& accepts, const Supply& first)
{
    std::vector<std::map<Supply, Set>> built(m_setup.hats.size());
    const auto from = [&](const auto& self, int person, const Supply& state) -> Set {
        if (person == m_setup.size())
            return Set::everythingIf(accepts(state));
        if (const auto known = built[person].find(state); known != built[person].end())
            return known->second;
        m_sets.tick(32);
        Set rest;
        for (const Colour colour : m_colours) {
            if (Supply after = state; next(after, person, colour))
                rest |= wearing(person, colour) & self(self, person + 1, after);
        }
        return built[person][state] = rest;
    };
    return from(from, 0, first);
}

Set LineUps::all()
{
    // A state is what is left of the supply, as far as the remaining people could use it.
    return build(
        [this](Supply& left, int person, Colour colour) {
            if (left[colour]-- == 0)
                return false;
            for (int& hats : left)
                hats = std::min(hats, m_setup.size() - person - 1);
            return true;
        },
        [](const Supply&) { return true; }, m_setup.supply);
}

Set LineUps::withTotals(const std::function<bool(const Supply&)>& isAllowed, const LineUp& base,
                        const People& varying)
{
    return build(
        [&](Supply& worn, int person, Colour colour) {
            return ++worn[colour] <= m_setup.supply[colour] &&
                   (varying[person] || colour == base[person]);
        },
        isAllowed, {});
}

Set LineUps::lookalikes(int person, const Set& set)
{
    if (!m_unseen.contains(person))
        m_unseen[person] = m_sets.select(peopleIn(m_setup.everybody() & ~m_setup.seenBy(person)));
    return m_sets.exists(set, Set::everything(), m_unseen.at(person), false);
}

LineUp LineUps::memberAt(const Set& set, const BigCount& rank)
{
    LineUp hats;
    for (const std::int64_t index : m_sets.memberAt(set, rank))
        hats.push_back(m_colours[index]);
    return hats;
}

ColourSet LineUps::coloursOf(int person, const Set& set)
{
    ColourSet colours = 0;
    for (const Colour colour : m_colours)
        colours |= (set & wearing(person, colour)).isEmpty() ? 0 : hats::only(colour);
    return colours;
}

knowledge::Ladder LineUps::ladderOf(const Set& set)
{
    if (m_colours.size() != 2)
        return {};
    knowledge::Ladder ladder = m_sets.totals(set, peopleIn(m_setup.everybody()));
    if (m_setup.talliedColour() == m_colours.front())
        std::reverse(ladder.begin(), ladder.end());
    return ladder;
}

} // namespace rs::hats
