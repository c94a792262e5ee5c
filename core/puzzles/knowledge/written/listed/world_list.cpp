#include "core/puzzles/knowledge/written/listed/world_list.h"

namespace rs::knowledge::written {

TermEvaluator::TermEvaluator(const WorldList& worlds, const Expression& expression,
                             const Term& term, std::span<const TruthTable> tables,
                             Scalar personIndex)
    : m_worlds(worlds), m_model(*worlds.model), m_term(term), m_tables(tables),
      m_evaluator(m_model, expression, personIndex)
{
    for (const int slot : term.slotsRead()) {
        if (slot < std::ssize(m_model.names))
            m_variablesRead.push_back(slot);
        else if (!tables.empty())
            m_tablesRead.push_back(slot);
    }
}

void TermEvaluator::loadValues(std::uint32_t combination)
{
    m_evaluator.load(m_variablesRead,
                     [&](std::size_t cell) { return m_model.valueIn(combination, cell); });
}

void TermEvaluator::load(World world)
{
    loadValues(m_worlds.combinations[world]);
    for (const int slot : m_tablesRead) {
        const TruthTable& table = m_tables[slot - m_model.names.size()];
        m_evaluator.slots[slot] = table.failure && table.fails[world]
                                      ? failedValue
                                      : static_cast<Scalar>(table.holds[world]);
    }
}

Scalar TermEvaluator::value(World world)
{
    load(world);
    const Scalar result = m_evaluator.value(m_term);
    if (!isList(result))
        return result;
    Values items;
    m_evaluator.flatten(result, items, true);
    return m_listNumbers.try_emplace(std::move(items), lowestList + std::ssize(m_listNumbers))
        .first->second;
}

Scalar TermEvaluator::truth(World world)
{
    load(world);
    return m_evaluator.truth(m_term);
}

Values TermEvaluator::flattened(World world)
{
    load(world);
    Values values;
    m_evaluator.flatten(checked(m_evaluator.value(m_term)), values);
    return values;
}

bool TermEvaluator::allows(std::uint32_t combination)
{
    loadValues(combination);
    return checked(m_evaluator.truth(m_term)) == 1;
}

Scalar TermEvaluator::checked(Scalar result) const
{
    if (result == failedValue)
        throw failure();
    return result;
}

Error TermEvaluator::failure() const
{
    if (const Term& culprit = m_evaluator.culprit(); culprit.isAboutKnowledge())
        return *m_tables[culprit.slot - m_model.names.size()].failure;
    return m_evaluator.error();
}

} // namespace rs::knowledge::written
