#include "core/puzzles/knowledge/sets/diagrams.h"

#include <algorithm>
#include <bit>
#include <numeric>

namespace rs::knowledge {
namespace {

constexpr int freeLevel = -1;
constexpr std::size_t firstCollection = std::size_t{1} << 18;

/// The operations in the cache. Those from `Projection` on recur for each selection.
enum CachedOperation : std::uint8_t { Combination = 1, Cofactor = 4, Projection, Renaming = 7 };
constexpr std::uint32_t operationsPerSelection = 3;

std::size_t hashOf(std::uint32_t a, std::uint32_t b, std::uint32_t c)
{
    return (a * 0x9e3779b97f4a7c15U + b * 0xc2b2ae3d27d4eb4fU + c * 0x165667b19e3779f9U) >> 32;
}

Error tooManyNodes(std::size_t most)
{
    return Error(Text::tr("Describing these worlds takes a decision diagram of more than %1 nodes, "
                          "which is the limit. Use fewer variables, or fewer values.")
                     .with(most),
                 {}, ErrorKind::TooLarge);
}

} // namespace

int bitsFor(std::uint64_t size)
{
    return static_cast<int>(std::bit_width(size - 1));
}

Diagrams::Diagrams(std::span<const std::uint64_t> sizes, std::vector<int> order,
                   std::size_t mostNodes)
    : m_firstBit(sizes.size()), m_widths(sizes.size()),
      m_nextCollection(std::min(firstCollection, mostNodes / 2)), m_mostNodes(mostNodes)
{
    if (order.empty()) {
        order.resize(sizes.size());
        std::iota(order.begin(), order.end(), 0);
    }
    for (const int variable : order) {
        m_firstBit[variable] = bitCount();
        m_widths[variable] = bitsFor(sizes[variable]);
        for (int shift = m_widths[variable] - 1; shift >= 0; --shift)
            m_bits.push_back({variable, shift});
    }
    m_nodes.assign(2, {2 * bitCount()});
    rebuildTables(1024);
}

void Diagrams::rebuildTables(std::size_t buckets)
{
    m_buckets.assign(buckets, 0);
    m_cache.assign(std::min(buckets, maxDiagramNodes / 4), {});
    for (SetId id = 2; id < m_nodes.size(); ++id) {
        if (Node& each = m_nodes[id]; each.level != freeLevel)
            each.next = std::exchange(
                m_buckets[hashOf(each.level, each.low, each.high) & (buckets - 1)], id);
    }
}

SetId Diagrams::node(int level, SetId low, SetId high)
{
    if (low == high)
        return low;
    SetId& bucket = m_buckets[hashOf(level, low, high) & (m_buckets.size() - 1)];
    for (SetId id = bucket; id != 0; id = m_nodes[id].next) {
        if (const Node& each = m_nodes[id];
            each.low == low && each.high == high && each.level == level)
            return id;
    }
    if (m_used == m_mostNodes) {
        m_nextCollection = 0;
        throw tooManyNodes(m_mostNodes);
    }
    SetId id = m_free;
    if (id == 0) {
        id = static_cast<SetId>(m_nodes.size());
        m_nodes.emplace_back();
    }
    m_free = m_nodes[id].next;
    m_nodes[id] = {level, low, high, std::exchange(bucket, id)};
    if (++m_used > m_buckets.size())
        rebuildTables(2 * m_buckets.size());
    return id;
}

void Diagrams::collectGarbage()
{
    if (m_used < m_nextCollection)
        return;
    std::vector<bool> isLive(m_nodes.size());
    std::vector<SetId> pending;
    for (SetId root = 2; root < m_nodes.size(); ++root) {
        if (isHeld(root))
            pending.push_back(root);
    }
    while (!pending.empty()) {
        const SetId id = pending.back();
        pending.pop_back();
        if (id > everythingId && !isLive[id]) {
            isLive[id] = true;
            pending.insert(pending.end(), {m_nodes[id].low, m_nodes[id].high});
        }
    }
    for (SetId id = 2; id < m_nodes.size(); ++id) {
        if (isLive[id] || m_nodes[id].level == freeLevel)
            continue;
        m_nodes[id] = {.level = freeLevel, .next = std::exchange(m_free, id)};
        --m_used;
        if (id < m_counts.size())
            m_counts[id] = 0;
    }
    rebuildTables(m_buckets.size());
    // Leave an operation some room before the limit, but don't collect over and over near it.
    const std::size_t room = std::max((m_mostNodes - m_used) / 2, m_mostNodes / 16);
    m_nextCollection = m_used + std::min(std::max(m_used, firstCollection), room);
}

template <class Work>
SetId Diagrams::cached(std::uint32_t operation, SetId a, SetId b, const Work& work)
{
    const std::size_t hash = hashOf(operation, a, b);
    if (const CacheEntry& entry = m_cache[hash & (m_cache.size() - 1)];
        entry.a == a && entry.b == b && entry.operation == operation)
        return entry.result;
    tick();
    const SetId result = work();
    m_cache[hash & (m_cache.size() - 1)] = {operation, a, b, result};
    return result;
}

SetId Diagrams::apply(SetOperation operation, SetId a, SetId b)
{
    if (operation == SetOperation::Difference) {
        if (a == b || a == emptyId || b == everythingId)
            return emptyId;
        if (b == emptyId)
            return a;
    } else {
        if (a > b)
            std::swap(a, b);
        if (a == b || a <= everythingId)
            return (a == emptyId) == (operation == SetOperation::Union) ? b : a;
    }
    return cached(Combination + static_cast<std::uint32_t>(operation), a, b, [&] {
        const int level = std::min(m_nodes[a].level, m_nodes[b].level);
        const SetId low = apply(operation, child(a, level, false), child(b, level, false));
        return node(level, low, apply(operation, child(a, level, true), child(b, level, true)));
    });
}

Set Diagrams::combine(SetOperation operation, SetId a, SetId b)
{
    collectGarbage();
    return held(apply(operation, a, b));
}

Diagrams::Selection Diagrams::select(std::span<const int> variables)
{
    Selected& selected = m_selections.emplace_back(Selected{std::vector<bool>(m_bits.size())});
    for (const int variable : variables) {
        for (int bit = m_firstBit[variable]; bit < m_firstBit[variable] + m_widths[variable];
             ++bit) {
            selected.hasBit[bit] = true;
            selected.lastBit = std::max(selected.lastBit, bit);
        }
    }
    return static_cast<Selection>(m_selections.size()) - 1;
}

SetId Diagrams::project(SetId a, SetId b, Selection selection, bool ofTwins)
{
    const Selected& selected = m_selections[selection];
    const int level = std::min(m_nodes[a].level, m_nodes[b].level);
    if (a == emptyId || b == emptyId || level / 2 > selected.lastBit)
        return apply(SetOperation::Intersection, a, b);
    return cached(Projection + (ofTwins ? 1 : 0) + operationsPerSelection * selection, a, b, [&] {
        const bool isRemoved = selected.hasBit[level / 2] && (level % 2 == 1) == ofTwins;
        const SetId low =
            project(child(a, level, false), child(b, level, false), selection, ofTwins);
        if (isRemoved && low == everythingId)
            return low;
        const SetId high =
            project(child(a, level, true), child(b, level, true), selection, ofTwins);
        return isRemoved ? apply(SetOperation::Union, low, high) : node(level, low, high);
    });
}

Set Diagrams::exists(const Set& a, const Set& b, Selection selection, bool ofTwins)
{
    collectGarbage();
    return held(project(a.id(), b.id(), selection, ofTwins));
}

SetId Diagrams::rename(SetId id, Selection selection)
{
    const Selected& selected = m_selections[selection];
    if (bitOf(id) > selected.lastBit)
        return id;
    return cached(Renaming + operationsPerSelection * selection, id, 0, [&] {
        const Node old = m_nodes[id];
        const SetId low = rename(old.low, selection);
        return node(old.level + (selected.hasBit[old.level / 2] ? 1 : 0), low,
                    rename(old.high, selection));
    });
}

Set Diagrams::primed(const Set& set, Selection selection)
{
    collectGarbage();
    return held(rename(set.id(), selection));
}

SetId Diagrams::cofactor(SetId id, int level, bool isHigh)
{
    if (m_nodes[id].level >= level)
        return child(id, level, isHigh);
    return cached(Cofactor, id, 2 * level + (isHigh ? 1 : 0), [&] {
        const Node old = m_nodes[id];
        const SetId low = cofactor(old.low, level, isHigh);
        return node(old.level, low, cofactor(old.high, level, isHigh));
    });
}

/// Adds up a form's bits from the root down, with a node for each partial sum that is undecided.
class Diagrams::ConstraintBuilder {
public:
    ConstraintBuilder(Diagrams& diagrams, const LinearForm& form, Constraint constraint)
        : m_diagrams(diagrams), m_constraint(constraint)
    {
        for (const auto& [unknown, coefficient] : form.terms) {
            const int first = diagrams.m_firstBit[unknown / 2];
            for (int bit = first; bit < first + diagrams.m_widths[unknown / 2]; ++bit)
                m_weights.push_back(
                    {2 * bit + unknown % 2,
                     coefficient * (std::int64_t{1} << diagrams.m_bits[bit].shift)});
        }
        std::ranges::sort(m_weights, {}, &Weight::level);
        m_weights.emplace_back();
        for (std::size_t i = m_weights.size() - 1; i-- > 0;) {
            Weight& each = m_weights[i];
            each.least = m_weights[i + 1].least + std::min<std::int64_t>(each.value, 0);
            each.most = m_weights[i + 1].most + std::max<std::int64_t>(each.value, 0);
        }
    }

    SetId build(std::size_t index, std::int64_t sum)
    {
        Weight& weight = m_weights[index];
        if (m_constraint.kind == Constraint::Multiple) {
            sum %= m_constraint.modulus;
            if (index + 1 == m_weights.size())
                return sum == 0 ? everythingId : emptyId;
        } else if (sum + weight.least > 0) {
            return emptyId;
        } else if (m_constraint.kind == Constraint::AtMostZero && sum + weight.most <= 0) {
            return everythingId;
        } else if (sum + weight.most < 0 || index + 1 == m_weights.size()) {
            return sum + weight.most < 0 ? emptyId : everythingId;
        }
        if (const auto known = weight.built.find(sum); known != weight.built.end())
            return known->second;
        m_diagrams.tick(8);
        if (++m_size > m_diagrams.m_mostNodes / 2)
            throw tooManyNodes(m_diagrams.m_mostNodes);
        const SetId low = build(index + 1, sum);
        return weight.built[sum] =
                   m_diagrams.node(weight.level, low, build(index + 1, sum + weight.value));
    }

private:
    struct Weight {
        int level = 0;
        std::int64_t value = 0;
        /// What this bit and the later ones can add.
        std::int64_t least = 0;
        std::int64_t most = 0;
        std::unordered_map<std::int64_t, SetId> built;
    };

    Diagrams& m_diagrams;
    Constraint m_constraint;
    std::vector<Weight> m_weights;
    std::size_t m_size = 0;
};

Set Diagrams::solutions(const LinearForm& form, Constraint constraint)
{
    collectGarbage();
    return held(ConstraintBuilder(*this, form, constraint).build(0, form.constant));
}

Set Diagrams::only(const Point& point)
{
    collectGarbage();
    SetId id = everythingId;
    for (int bit = bitCount() - 1; bit >= 0; --bit)
        id = isSet(point, bit) ? node(2 * bit, emptyId, id) : node(2 * bit, id, emptyId);
    return held(id);
}

/// Applies each test to the sub-diagrams at its own level, so that nothing above is rebuilt for it.
/// With a test for each of n people, that saves a factor of n. It is the locality that saturation
/// exploits in model checking.
class Diagrams::LocalPass {
public:
    LocalPass(Diagrams& diagrams, std::span<const LocalTest> tests, LocalMemo& memo)
        : m_diagrams(diagrams), m_memo(memo)
    {
        for (const LocalTest& test : tests) {
            const auto bit =
                static_cast<std::size_t>(std::min(test.firstRank, diagrams.bitCount()));
            m_testsAt.resize(std::max(m_testsAt.size(), bit + 1));
            m_testsAt[bit].push_back(&test);
        }
        if (memo.size > diagrams.m_mostNodes / 8)
            memo = {};
        memo.entries.resize(m_testsAt.size());
    }

    Set from(int bit, const Set& worlds, const Set& within)
    {
        if (within.isEmpty() || bit == std::ssize(m_testsAt))
            return within;
        const std::uint64_t key = std::uint64_t{worlds.id()} << 32 | within.id();
        if (const auto known = m_memo.entries[bit].find(key); known != m_memo.entries[bit].end())
            return known->second.result;
        m_diagrams.tick(16);
        Set result = within;
        if (bit + 1 < std::ssize(m_testsAt)) {
            const auto half = [&](bool isHigh) {
                return from(bit + 1,
                            m_diagrams.held(m_diagrams.child(worlds.id(), 2 * bit, isHigh)),
                            m_diagrams.held(m_diagrams.child(within.id(), 2 * bit, isHigh)));
            };
            const Set low = half(false);
            const Set high = half(true);
            result = m_diagrams.held(m_diagrams.node(2 * bit, low.id(), high.id()));
        }
        for (const LocalTest* test : m_testsAt[bit])
            result &= test->passing(worlds);
        m_memo.entries[bit][key] = {worlds, within, result};
        ++m_memo.size;
        return result;
    }

private:
    Diagrams& m_diagrams;
    LocalMemo& m_memo;
    std::vector<std::vector<const LocalTest*>> m_testsAt;
};

Set Diagrams::passingAll(const Set& worlds, const Set& within, std::span<const LocalTest> tests,
                         LocalMemo& memo)
{
    return LocalPass(*this, tests, memo).from(0, worlds, within);
}

} // namespace rs::knowledge
