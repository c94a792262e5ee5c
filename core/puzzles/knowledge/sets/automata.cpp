#include "core/puzzles/knowledge/sets/automata.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace rs::knowledge {
namespace {

constexpr std::size_t mostTracks = 14;
constexpr int mostDigits = 60;

/// For each letter over `tracks`, the letter that an automaton with `some` of them reads.
std::vector<std::uint32_t> lettersFor(std::span<const int> tracks, std::span<const int> some)
{
    std::vector<std::uint32_t> letters(std::size_t{1} << tracks.size());
    for (std::size_t own = 0; own < some.size(); ++own) {
        const auto place = std::ranges::find(tracks, some[own]) - tracks.begin();
        for (std::uint32_t letter = 0; letter < letters.size(); ++letter)
            letters[letter] |= (letter >> place & 1U) << own;
    }
    return letters;
}

/// Adds to `marked` the states that can reach a marked one by letters that `isAllowed`.
template <class IsAllowed>
void markBackwards(const Automaton& automaton, std::vector<bool>& marked,
                   const IsAllowed& isAllowed)
{
    for (bool hasGrown = true; std::exchange(hasGrown, false);) {
        for (auto state = static_cast<std::uint32_t>(marked.size()); state-- > 0;) {
            for (std::uint32_t letter = 0; letter < automaton.letters() && !marked[state];
                 ++letter) {
                if (isAllowed(letter) && marked[automaton.after(state, letter)])
                    marked[state] = hasGrown = true;
            }
        }
    }
}

/// For each state, how many words with one more letter than in `ways` it accepts.
std::vector<double> withOneMoreLetter(const Automaton& automaton, const std::vector<double>& ways)
{
    std::vector<double> longer(ways.size());
    for (std::size_t i = 0; i < automaton.next.size(); ++i)
        longer[i / automaton.letters()] += ways[automaton.next[i]];
    return longer;
}

} // namespace

Automata::Automata(std::size_t variables, std::size_t mostTransitions)
    : m_variables(variables), m_mostTransitions(mostTransitions),
      m_table{{{}, {0}, {false}}, {{}, {0}, {true}}}
{
}

Error Automata::tooLarge() const
{
    return Error(Text::tr("Describing these worlds takes an automaton with more than %1 "
                          "transitions, which is the limit. Use fewer variables, or fewer values.")
                     .with(m_mostTransitions),
                 {}, ErrorKind::TooLarge);
}

template <class State, class Step, class Accepts>
Automaton Automata::explore(std::vector<int> tracks, State start, const Step& step,
                            const Accepts& accepts)
{
    Automaton result{std::move(tracks)};
    std::map<State, std::uint32_t> numbers{{std::move(start), 0}};
    std::vector<const State*> states{&numbers.begin()->first};
    for (std::size_t i = 0; i < states.size(); ++i) {
        tick(std::size_t{16} * result.letters());
        if (states.size() * result.letters() > m_mostTransitions)
            throw tooLarge();
        result.accepts.push_back(accepts(*states[i]));
        for (std::uint32_t letter = 0; letter < result.letters(); ++letter) {
            const auto [entry, isNew] =
                numbers.try_emplace(step(*states[i], letter), states.size());
            if (isNew)
                states.push_back(&entry->first);
            result.next.push_back(entry->second);
        }
    }
    return result;
}

/// Moore's algorithm: splits the states until those of one class go to the same classes.
Automaton Automata::minimal(const Automaton& automaton)
{
    const auto size = static_cast<std::uint32_t>(automaton.accepts.size());
    std::vector<std::uint32_t> classOf(automaton.accepts.begin(), automaton.accepts.end());
    std::vector<std::uint32_t> examples;
    std::vector<std::uint32_t> row(automaton.letters() + 1);
    for (std::size_t classes = size + 1;
         std::exchange(classes, examples.size()) != examples.size();) {
        tick(4 * automaton.next.size());
        std::map<std::vector<std::uint32_t>, std::uint32_t> numbers;
        std::vector<std::uint32_t> finer(size);
        examples.clear();
        for (std::uint32_t state = 0; state < size; ++state) {
            row.back() = classOf[state];
            for (std::uint32_t letter = 0; letter < automaton.letters(); ++letter)
                row[letter] = classOf[automaton.after(state, letter)];
            const auto [entry, isNew] = numbers.try_emplace(row, examples.size());
            if (isNew)
                examples.push_back(state);
            finer[state] = entry->second;
        }
        classOf = std::move(finer);
    }
    Automaton result{automaton.tracks};
    for (const std::uint32_t state : examples) {
        result.accepts.push_back(automaton.accepts[state]);
        for (std::uint32_t letter = 0; letter < automaton.letters(); ++letter)
            result.next.push_back(classOf[automaton.after(state, letter)]);
    }
    return result;
}

Set Automata::setOf(const Automaton& automaton)
{
    Automaton smallest = minimal(automaton);
    if (smallest.accepts.size() == 1)
        return Set::everythingIf(smallest.accepts.front());
    const SetId id = unusedId(m_table.size());
    m_table.resize(std::max<std::size_t>(m_table.size(), id + 1));
    m_storedTransitions += smallest.next.size() - m_table[id].next.size();
    m_table[id] = std::move(smallest);
    if (m_storedTransitions > 32 * m_mostTransitions)
        throw tooLarge();
    return held(id);
}

Automaton Automata::product(const Automaton& a, const Automaton& b, SetOperation operation)
{
    std::vector<int> tracks;
    std::ranges::set_union(a.tracks, b.tracks, std::back_inserter(tracks));
    if (tracks.size() > mostTracks)
        throw tooLarge();
    const std::vector<std::uint32_t> forA = lettersFor(tracks, a.tracks);
    const std::vector<std::uint32_t> forB = lettersFor(tracks, b.tracks);
    using Pair = std::pair<std::uint32_t, std::uint32_t>;
    return explore(
        tracks, Pair(),
        [&](Pair state, std::uint32_t letter) {
            return Pair(a.after(state.first, forA[letter]), b.after(state.second, forB[letter]));
        },
        [&](Pair state) {
            const bool isInB = b.accepts[state.second];
            if (operation == SetOperation::Union)
                return a.accepts[state.first] || isInB;
            return a.accepts[state.first] && isInB == (operation == SetOperation::Intersection);
        });
}

Set Automata::combine(SetOperation operation, SetId a, SetId b)
{
    return setOf(product(m_table[a], m_table[b], operation));
}

Set Automata::solutions(const LinearForm& form, Constraint constraint)
{
    if (form.terms.size() > mostTracks)
        throw tooLarge();
    std::vector<int> tracks;
    std::vector<std::int64_t> sums{0};
    for (const auto& [unknown, coefficient] : form.terms) {
        tracks.push_back(unknown);
        for (std::size_t letter = 0, known = sums.size(); letter < known; ++letter)
            sums.push_back(sums[letter] + coefficient);
    }
    using Pair = std::pair<std::int64_t, std::int64_t>;
    if (constraint.kind == Constraint::Multiple) {
        // A state is the remainder so far, and that of the next digit's weight.
        const std::int64_t modulus = constraint.modulus;
        return setOf(explore(
            tracks, Pair(form.constant % modulus, 1),
            [&](Pair state, std::uint32_t letter) {
                return Pair((state.first + sums[letter] % modulus * state.second) % modulus,
                            state.second * 2 % modulus);
            },
            [](Pair state) { return state.first == 0; }));
    }
    // A state is the carry into the remaining digits, and whether an equation has failed already.
    const bool isEquation = constraint.kind == Constraint::Zero;
    return setOf(explore(
        tracks, Pair(form.constant, 0),
        [&](Pair state, std::uint32_t letter) {
            const std::int64_t sum = state.first + sums[letter];
            return state.second == 1 || (isEquation && sum % 2 != 0) ? Pair(1, 1)
                                                                     : Pair((sum + 1) >> 1, 0);
        },
        [&](Pair state) { return isEquation ? state.first == 0 : state.first <= 0; }));
}

Automata::Selection Automata::select(std::span<const int> variables)
{
    std::vector<bool>& isSelected = m_selections.emplace_back(m_variables);
    for (const int variable : variables)
        isSelected[variable] = true;
    return static_cast<Selection>(m_selections.size()) - 1;
}

/// Removes one track at a time, by the subset construction.
Set Automata::exists(const Set& a, const Set& b, Selection selection, bool ofTwins)
{
    Set result = a & b;
    for (const int removed : std::vector(m_table[result.id()].tracks)) {
        const Automaton& wide = m_table[result.id()];
        const auto place = std::ranges::find(wide.tracks, removed) - wide.tracks.begin();
        if (!m_selections[selection][removed / 2] || (removed % 2 == 1) != ofTwins ||
            place == std::ssize(wide.tracks))
            continue;
        const std::uint32_t bit = 1U << place;
        // The removed number may have more digits than any of the others.
        std::vector<bool> accepts = wide.accepts;
        markBackwards(wide, accepts, [bit](std::uint32_t letter) { return (letter & ~bit) == 0; });
        std::vector<int> tracks = wide.tracks;
        std::erase(tracks, removed);
        using Subset = std::vector<std::uint32_t>;
        std::size_t work = 0;
        result = setOf(explore(
            tracks, Subset{0},
            [&](const Subset& states, std::uint32_t letter) {
                work += states.size();
                if (work > 16 * m_mostTransitions)
                    throw tooLarge();
                const std::uint32_t spread = (letter & (bit - 1)) | (letter & ~(bit - 1)) << 1;
                Subset next;
                for (const std::uint32_t state : states)
                    next.insert(next.end(),
                                {wide.after(state, spread), wide.after(state, spread | bit)});
                std::ranges::sort(next);
                next.erase(std::unique(next.begin(), next.end()), next.end());
                return next;
            },
            [&](const Subset& states) {
                return std::ranges::any_of(states,
                                           [&](std::uint32_t state) { return accepts[state]; });
            }));
    }
    return result;
}

Set Automata::primed(const Set& set, Selection selection)
{
    Automaton renamed = m_table[set.id()];
    for (int& track : renamed.tracks)
        track += m_selections[selection][track / 2] ? 1 : 0;
    return setOf(renamed);
}

Set Automata::only(const Point& point)
{
    Set result = Set::everything();
    for (int variable = 0; variable < std::ssize(point); ++variable)
        result &= whereIs(variable, point[variable]);
    return result;
}

bool Automata::contains(const Set& set, const Point& point) const
{
    const Automaton& automaton = m_table[set.id()];
    std::uint32_t state = 0;
    for (int digit = 0; digit < 63; ++digit) {
        std::uint32_t letter = 0;
        for (std::size_t i = 0; i < automaton.tracks.size(); ++i)
            letter |= static_cast<std::uint32_t>(point[automaton.tracks[i] / 2] >> digit & 1) << i;
        state = automaton.after(state, letter);
    }
    return automaton.accepts[state];
}

Automaton Automata::widened(const Set& set)
{
    Automaton all{std::vector<int>(m_variables), {}, {true}};
    for (int variable = 0; variable < std::ssize(all.tracks); ++variable)
        all.tracks[variable] = unknownOf(variable);
    all.next.resize(all.letters());
    return product(m_table[set.id()], all, SetOperation::Intersection);
}

/// Each member but zero is one word that ends with a letter other than 0. There are endlessly many
/// if such a word can go round a cycle.
BigCount Automata::count(const Set& set)
{
    const Automaton automaton = widened(set);
    const auto size = static_cast<std::uint32_t>(automaton.accepts.size());
    std::vector<BigCount> counts(size);
    std::vector<bool> isLive(size);
    for (std::size_t i = 0; i < automaton.next.size(); ++i) {
        if (i % automaton.letters() != 0 && automaton.accepts[automaton.next[i]]) {
            counts[i / automaton.letters()] = counts[i / automaton.letters()] + 1;
            isLive[i / automaton.letters()] = true;
        }
    }
    markBackwards(automaton, isLive, [](std::uint32_t) { return true; });

    // Finish each state once all its successors are finished. Those on a cycle never are.
    std::vector<std::vector<std::uint32_t>> predecessors(size);
    std::vector<std::uint32_t> unfinished(size);
    for (std::uint32_t i = 0; i < automaton.next.size(); ++i) {
        if (isLive[automaton.next[i]]) {
            predecessors[automaton.next[i]].push_back(i / automaton.letters());
            ++unfinished[i / automaton.letters()];
        }
    }
    std::vector<std::uint32_t> finished;
    for (std::uint32_t state = 0; state < size; ++state) {
        if (unfinished[state] == 0)
            finished.push_back(state);
    }
    for (std::size_t i = 0; i < finished.size(); ++i) {
        for (const std::uint32_t earlier : predecessors[finished[i]]) {
            counts[earlier] = counts[earlier] + counts[finished[i]];
            if (--unfinished[earlier] == 0)
                finished.push_back(earlier);
        }
    }
    return unfinished[0] > 0 ? BigCount::endless() : counts[0] + (automaton.accepts[0] ? 1 : 0);
}

std::vector<Point> Automata::members(const Set& set, std::size_t most)
{
    const Automaton automaton = widened(set);
    // Take all the members with up to so many digits, as few as will give enough.
    std::vector<std::vector<double>> ways{{automaton.accepts.begin(), automaton.accepts.end()}};
    while (ways.back()[0] < static_cast<double>(most) && ways.size() <= mostDigits)
        ways.push_back(withOneMoreLetter(automaton, ways.back()));
    if (ways.back()[0] == 0 && !set.isEmpty())
        throw tooLarge();

    std::vector<Point> found;
    Point point(m_variables);
    const auto visit = [&](const auto& self, std::uint32_t state, std::size_t digit) -> void {
        const std::size_t left = ways.size() - 1 - digit;
        if (ways[left][state] == 0 || found.size() >= 4096 + 16 * most)
            return;
        if (left == 0)
            found.push_back(point);
        for (std::uint32_t letter = 0; left > 0 && letter < automaton.letters(); ++letter) {
            for (std::size_t i = 0; i < m_variables; ++i)
                point[i] = (point[i] & ((std::int64_t{1} << digit) - 1)) |
                           std::int64_t{letter >> i & 1U} << digit;
            self(self, automaton.after(state, letter), digit + 1);
        }
    };
    visit(visit, 0, 0);
    std::ranges::sort(found, [](const Point& a, const Point& b) {
        return std::pair(std::ranges::max(a), a) < std::pair(std::ranges::max(b), b);
    });
    found.resize(std::min(found.size(), most));
    std::ranges::sort(found);
    return found;
}

} // namespace rs::knowledge
