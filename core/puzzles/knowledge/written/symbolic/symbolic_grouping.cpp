#include "core/puzzles/knowledge/written/symbolic/symbolic_grouping.h"

#include "core/puzzles/knowledge/written/grouping.h"

#include <algorithm>

namespace rs::knowledge::written {
namespace {

/// How many views a person might have, if each is numbered by the cells that the person sees.
std::optional<std::uint64_t> viewBoundOf(const Model& model, int person)
{
    std::uint64_t bound = 1;
    for (const Sight& sight : model.sights[person]) {
        const std::optional<std::size_t> cell = model.cellOf(sight.expression->root);
        if (!cell)
            return std::nullopt;
        bound *= model.variableOf(*cell).count;
        if (bound > maxViewBound)
            return std::nullopt;
    }
    return bound;
}

} // namespace

bool SymbolicGrouping::appliesTo(const Model& model)
{
    if (!model.combinations || !model.rows.empty() || model.hasLists())
        return false;
    for (int person = 0; person < std::ssize(model.sights); ++person) {
        if (!viewBoundOf(model, person))
            return false;
    }
    return std::ranges::all_of(model.statements,
                               [](const Statement& each) { return each.listeners.empty(); });
}

SymbolicGrouping::SymbolicGrouping(const Model& model, SymbolicSets& sets, Set all)
    : m_model(model), m_sets(sets), m_all(std::move(all))
{
}

std::vector<Set> SymbolicGrouping::groupsOf(const Set& struck, std::optional<int> speaker)
{
    const auto struckBefore = [&](std::uint64_t bucket) {
        return m_sets.count(struck & before(bucket, speaker)).saturated();
    };
    std::vector<Set> groups;
    Set rest = struck;
    for (const std::uint64_t end : groupEnds(struckBefore)) {
        groups.push_back(rest & before(end, speaker));
        rest = rest - groups.back();
    }
    return groups;
}

const Set& SymbolicGrouping::before(std::uint64_t bucket, std::optional<int> speaker)
{
    if (const auto known = m_before.find({bucket, speaker}); known != m_before.end())
        return known->second;

    const auto digits = speaker ? viewAtStartOf(bucket, *speaker) : worldAtStartOf(bucket);
    Set less = digits ? Set() : Set::everything();
    for (std::size_t i = digits ? digits->size() : 0; i-- > 0;) {
        const auto [cell, digit] = (*digits)[i];
        less = m_sets.solutions({{{unknownOf(cell), 1}}, 1 - digit}, {Constraint::AtMostZero}) |
               (m_sets.whereIs(cell, digit) & less);
    }
    return m_before[{bucket, speaker}] = less;
}

std::optional<SymbolicGrouping::Digits> SymbolicGrouping::worldAtStartOf(std::uint64_t bucket)
{
    const std::uint64_t total = m_sets.count(m_all).saturated();
    std::uint64_t toSkip = bucket * bucketWidth(total);
    if (toSkip >= total)
        return std::nullopt;

    Digits digits;
    Set matching = m_all;
    for (int cell = 0; std::cmp_less(cell, m_model.cellCount()); ++cell) {
        for (std::int64_t digit = 0;; ++digit) {
            Set narrower = matching & m_sets.whereIs(cell, digit);
            const std::uint64_t size = m_sets.count(narrower).saturated();
            if (toSkip < size) {
                matching = std::move(narrower);
                digits.emplace_back(cell, digit);
                break;
            }
            toSkip -= size;
        }
    }
    return digits;
}

std::optional<SymbolicGrouping::Digits> SymbolicGrouping::viewAtStartOf(std::uint64_t bucket,
                                                                        int speaker) const
{
    std::uint64_t weight = viewBoundOf(m_model, speaker).value();
    const std::uint64_t key = bucket * bucketWidth(weight);
    if (key >= weight)
        return std::nullopt;

    Digits digits;
    for (const Sight& sight : m_model.sights[speaker]) {
        const std::size_t cell = m_model.cellOf(sight.expression->root).value();
        const std::uint64_t base = m_model.variableOf(cell).count;
        weight /= base;
        digits.emplace_back(cell, key / weight % base);
    }
    return digits;
}

} // namespace rs::knowledge::written
