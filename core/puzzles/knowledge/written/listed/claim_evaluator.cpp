#include "core/puzzles/knowledge/written/listed/claim_evaluator.h"

#include "core/puzzles/knowledge/written/grouping.h"

#include <algorithm>
#include <cmath>

namespace rs::knowledge::written {

using knowledge::Truth;
using knowledge::ValuePerWorld;

namespace {

/// Beyond this size, cached views are dropped, and computed again when next needed.
constexpr std::size_t maxViewBytes = std::size_t{1} << 27;

template <class Read>
ValuePerWorld propertyOf(std::uint64_t range, const Read& read)
{
    return {range, [read](std::span<const World> worlds, std::span<std::uint64_t> out) {
                std::ranges::transform(worlds, out.begin(), read);
            }};
}

ValuePerWorld propertyOf(const std::shared_ptr<const WorldPartition>& partition)
{
    return propertyOf(partition->bound, [partition](World world) { return partition->ids[world]; });
}

} // namespace

ClaimEvaluator::ClaimEvaluator(std::shared_ptr<const Model> listed, std::stop_token stop,
                               WorkListener onProgress)
    : m_worlds{std::move(listed)}, m_stop(std::move(stop)), m_onProgress(std::move(onProgress)),
      m_engine(0, m_stop)
{
    const Model& model = *m_worlds.model;
    std::optional<TermEvaluator> where;
    if (model.where)
        where.emplace(m_worlds, *model.where, model.where->root);
    const std::uint32_t all = model.combinations.value();
    for (std::uint32_t combination = 0; combination < all; ++combination) {
        if (combination % 16'384 == 0) {
            throwIfStopped(m_stop);
            m_onProgress(1.0 * combination / all);
        }
        if (!where || where->allows(combination))
            m_worlds.combinations.push_back(combination);
    }
    m_worlds.strikeTimes.assign(m_worlds.size(), never);
}

void ClaimEvaluator::report(double share) const
{
    throwIfStopped(m_stop);
    m_onProgress(m_share + (1 - m_share) * share);
}

void ClaimEvaluator::moveTo(int stage)
{
    if (m_stage == stage)
        return;
    m_stage.reset();
    m_engine.reset(m_worlds.size(), [&](World world) { return m_worlds.isAtStage(world, stage); });
    m_stage = stage;
}

/// Calls `visit(index, world)` for the worlds of the engine's stage.
template <class Visit>
void ClaimEvaluator::forEachWorld(const Visit& visit)
{
    knowledge::inBatches(
        m_engine.remaining(), m_stop, [&](std::size_t first, std::span<const World> batch) {
            // The number of passes that a term needs is unknown, so count each pass as a fifth of
            // the remaining work.
            const double passes = m_passes + static_cast<double>(first) /
                                                 static_cast<double>(m_engine.remaining().size());
            m_onProgress(m_share + m_termShare * (1 - std::pow(0.8, passes)));
            for (const World world : batch)
                visit(first++, world);
        });
    ++m_passes;
}

std::vector<bool> ClaimEvaluator::byWorld(const Truth& truth)
{
    std::vector<bool> bits(m_worlds.size());
    forEachWorld([&](std::size_t index, World world) { bits[world] = truth[index] != 0; });
    return bits;
}

void ClaimEvaluator::noteFailure(const TermEvaluator& probe, World world,
                                 TruthTable& failures) const
{
    if (!failures.failure) {
        failures.failure = probe.failure();
        failures.fails.resize(m_worlds.size());
    }
    failures.fails[world] = true;
}

Truth ClaimEvaluator::truthOf(TermEvaluator probe, TruthTable& failures)
{
    Truth truth(m_engine.remaining().size());
    forEachWorld([&](std::size_t index, World world) {
        const Scalar holds = probe.truth(world);
        if (holds == failedValue)
            noteFailure(probe, world, failures);
        truth[index] = holds == 1 ? 1 : 0;
    });
    return truth;
}

/// Appends a digit to each world's id, and renumbers the worlds if the ids grow too large.
template <class Digit>
void ClaimEvaluator::append(WorldPartition& partition, std::uint64_t base, const Digit& digit)
{
    const auto longer = [&](World world) { return partition.ids[world] * base + digit(world); };
    partition.bound *= base;
    if (partition.bound <= maxViewBound) {
        forEachWorld([&](std::size_t, World world) {
            partition.ids[world] = static_cast<std::uint32_t>(longer(world));
        });
        return;
    }
    partition.bound = m_engine.groupBy(propertyOf(partition.bound, longer));
    forEachWorld(
        [&](std::size_t index, World world) { partition.ids[world] = m_engine.groupAt(index); });
}

/// Splits the partition further, separating the worlds in which a term has different values.
void ClaimEvaluator::refine(WorldPartition& partition, TermEvaluator probe, TruthTable& failures)
{
    const Model& model = *m_worlds.model;
    if (const auto cell = probe.cell()) {
        append(partition, model.variableOf(*cell).count,
               [&](World world) { return model.indexIn(m_worlds.combinations[world], *cell); });
        return;
    }
    Scalar least = std::numeric_limits<Scalar>::max();
    Scalar most = failedValue;
    forEachWorld([&](std::size_t, World world) {
        if (const Scalar value = probe.value(world); value == failedValue) {
            noteFailure(probe, world, failures);
        } else {
            least = std::min(least, value);
            most = std::max(most, value);
        }
    });
    if (most < least)
        return;
    const auto above = [least](Scalar value) {
        return static_cast<std::uint64_t>(std::max(value, least)) -
               static_cast<std::uint64_t>(least);
    };
    const auto digit = [&](World world) { return above(probe.value(world)); };
    if (above(most) < maxViewBound) {
        append(partition, above(most) + 1, digit);
        return;
    }
    std::vector<std::uint32_t> groups(m_worlds.size());
    const std::size_t bound = m_engine.groupBy(propertyOf(above(most) + 1, digit));
    forEachWorld([&](std::size_t index, World world) { groups[world] = m_engine.groupAt(index); });
    append(partition, bound, [&](World world) { return groups[world]; });
}

void ClaimEvaluator::tell(int number, const Statement& statement)
{
    if (!m_tellings.empty() && m_tellings.back().number == number)
        return;
    Telling telling{number, &statement, evaluate(statement.claim, number - 1)};
    moveTo(number - 1);
    TermEvaluator told = probe(telling.told, statement.claim.root);
    forEachWorld([&](std::size_t, World world) { static_cast<void>(told.checkedValue(world)); });
    m_tellings.push_back(std::move(telling));
}

std::shared_ptr<const WorldPartition> ClaimEvaluator::viewOf(const std::vector<int>& people,
                                                             int stage)
{
    std::vector<const Telling*> heard;
    for (const Telling& telling : m_tellings) {
        if (telling.number <= stage &&
            std::ranges::find_first_of(people, telling.statement->listeners) != people.end())
            heard.push_back(&telling);
    }
    const Viewpoint viewpoint(people, heard.empty() ? 0 : heard.back()->number);
    if (const auto known = m_views.find(viewpoint); known != m_views.end())
        return known->second;
    if ((m_views.size() + 1) * m_worlds.size() * sizeof(std::uint32_t) > maxViewBytes)
        m_views.erase(std::prev(m_views.end()));

    const int current = m_stage.value_or(0);
    moveTo(viewpoint.second);
    WorldPartition view{std::vector<std::uint32_t>(m_worlds.size())};
    TruthTable failures;
    for (const int person : people) {
        for (const auto& [seen, index] : m_worlds.model->sights[person])
            refine(view, TermEvaluator(m_worlds, *seen, seen->root, {}, index), failures);
    }
    for (const Telling* telling : heard)
        refine(view, probe(telling->told, telling->told.claim->root), failures);
    if (failures.failure)
        throw Error(*failures.failure);
    moveTo(current);
    m_everViewed.insert(people.begin(), people.end());
    return m_views[viewpoint] = std::make_shared<const WorldPartition>(std::move(view));
}

void ClaimEvaluator::checkViews()
{
    const auto& sights = m_worlds.model->sights;
    const auto canFail = [](const Sight& seen) { return seen.expression->root.op != Op::Name; };
    for (int person = 0; person < std::ssize(sights); ++person) {
        if (!m_everViewed.contains(person) && std::ranges::any_of(sights[person], canFail))
            static_cast<void>(viewOf({person}, 0));
    }
}

ValuePerWorld ClaimEvaluator::sightOf(const std::vector<int>& people, int stage)
{
    return propertyOf(viewOf(people, stage));
}

/// The worlds in which `claim` is common knowledge among these people.
Truth ClaimEvaluator::inCommon(const std::vector<int>& people, int stage, Truth claim)
{
    if (m_componentsFor != Viewpoint(people, stage)) {
        m_componentsFor.reset();
        m_components = m_engine.components(
            people.size(), [&](std::size_t index) { return sightOf({people[index]}, stage); });
        m_componentsFor = {people, stage};
    }
    forEachWorld([&](std::size_t index, World) { claim[m_components[index]] &= claim[index]; });
    forEachWorld([&](std::size_t index, World) { claim[index] = claim[m_components[index]]; });
    return claim;
}

/// The worlds in which `claim` holds across all the worlds that `term` considers from there.
Truth ClaimEvaluator::throughout(const Expression& expression, const Term& term, int stage,
                                 Truth claim)
{
    if (term.op == Op::Knows || term.op == Op::KnowsThat)
        return m_engine.knowsThat(sightOf({static_cast<int>(term.value)}, stage), claim);
    if (term.op == Op::Distributed)
        return m_engine.knowsThat(sightOf(expression.groups[term.value], stage), claim);
    if (term.op == Op::Common)
        return inCommon(expression.groups[term.value], stage, std::move(claim));
    return claim;
}

TruthTable ClaimEvaluator::tabulate(const EvaluatedClaim& evaluated, const Term& term, int stage)
{
    moveTo(stage);
    TruthTable table;
    if (term.op == Op::Knows) {
        const auto question = std::make_shared<WorldPartition>(
            WorldPartition{std::vector<std::uint32_t>(m_worlds.size())});
        for (const Term& operand : term.operands)
            refine(*question, probe(evaluated, operand), table);
        table.holds = byWorld(
            m_engine.knows(sightOf({static_cast<int>(term.value)}, stage), propertyOf(question)));
    } else {
        table.holds = byWorld(throughout(*evaluated.claim, term, stage,
                                         truthOf(probe(evaluated, term.operands.front()), table)));
    }
    if (table.failure) {
        Truth sound(m_engine.remaining().size());
        forEachWorld(
            [&](std::size_t index, World world) { sound[index] = table.fails[world] ? 0 : 1; });
        table.fails = byWorld(
            knowledge::negated(throughout(*evaluated.claim, term, stage, std::move(sound))));
    }
    return table;
}

/// Tabulates terms from the inside out, so that the tables of a term's operands are ready first.
void ClaimEvaluator::prepare(EvaluatedClaim& evaluated, const Term& term, int stage)
{
    const int within = stageWithin(term, stage);
    for (const Term& operand : term.operands)
        prepare(evaluated, operand, within);
    if (!term.isAboutKnowledge())
        return;
    evaluated.tables[term.slot - m_worlds.model->names.size()] = tabulate(evaluated, term, within);
    m_share += m_termShare;
    m_passes = 0;
}

EvaluatedClaim ClaimEvaluator::evaluate(const Expression& claim, int stage)
{
    requireRoomForTables(*m_worlds.model, claim);
    EvaluatedClaim evaluated{
        &claim, stage, std::vector<TruthTable>(claim.slotCount - m_worlds.model->names.size())};
    m_share = 0;
    m_termShare = 1 / static_cast<double>(evaluated.tables.size() + 1);
    m_passes = 0;
    prepare(evaluated, claim.root, stage);
    return evaluated;
}

Truth ClaimEvaluator::outside(int stage, const std::function<bool(World)>& isIn)
{
    moveTo(stage);
    Truth truth(m_engine.remaining().size());
    forEachWorld([&](std::size_t index, World world) { truth[index] = isIn(world) ? 0 : 1; });
    return truth;
}

std::vector<bool> ClaimEvaluator::alike(const std::vector<int>& people, int stage,
                                        const std::function<bool(World)>& isIn)
{
    const Truth elsewhere = outside(stage, isIn);
    return byWorld(knowledge::negated(m_engine.knowsThat(sightOf(people, stage), elsewhere)));
}

std::vector<bool> ClaimEvaluator::connected(const std::vector<int>& people, int stage,
                                            const std::function<bool(World)>& isIn)
{
    return byWorld(knowledge::negated(inCommon(people, stage, outside(stage, isIn))));
}

} // namespace rs::knowledge::written
