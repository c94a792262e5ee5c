// A model's worlds as a list: the combinations that its `where` allows, and when each is struck
// out.
#pragma once

#include "core/puzzles/knowledge/written/world_evaluator.h"
#include "core/puzzles/knowledge/written/worlds.h"

namespace rs::knowledge::written {

struct WorldList {
    std::shared_ptr<const Model> model;
    std::vector<std::uint32_t> combinations;
    std::vector<StrikeTime> strikeTimes;

    [[nodiscard]] std::size_t size() const { return combinations.size(); }
    [[nodiscard]] bool isAtStage(World world, int stage) const
    {
        return strikeTimes[world] > StrikeTime(stage, StrikeTime::lastTurn);
    }
};

/// A term about knowledge, worked out for every world of a stage.
struct TruthTable {
    std::vector<bool> holds;
    /// The worlds in which evaluation fails, and the error. Usually empty.
    std::vector<bool> fails;
    std::optional<Error> failure;
};

/// Evaluates one term repeatedly, in different combinations or worlds.
class TermEvaluator {
public:
    /// `tables` are the expression's, in the order of their slots.
    TermEvaluator(const WorldList& worlds, const Expression& expression, const Term& term,
                  std::span<const TruthTable> tables = {}, Scalar personIndex = 0);

    /// These return `failedValue` on an error, which `failure` then describes. A list is given a
    /// number that this evaluator gives to every equal list.
    [[nodiscard]] Scalar value(World world);
    [[nodiscard]] Scalar truth(World world);
    [[nodiscard]] Error failure() const;
    /// These throw the error instead.
    [[nodiscard]] bool holds(World world) { return checked(truth(world)) == 1; }
    [[nodiscard]] Scalar checkedValue(World world) { return checked(value(world)); }
    [[nodiscard]] Values flattened(World world);
    [[nodiscard]] bool allows(std::uint32_t combination);

    /// The cell, if the term is just that.
    [[nodiscard]] std::optional<std::size_t> cell() const { return m_model.cellOf(m_term); }

private:
    void loadValues(std::uint32_t combination);
    void load(World world);
    [[nodiscard]] Scalar checked(Scalar result) const;

    const WorldList& m_worlds;
    const Model& m_model;
    const Term& m_term;
    std::span<const TruthTable> m_tables;
    WorldEvaluator m_evaluator;
    std::vector<int> m_variablesRead;
    std::vector<int> m_tablesRead;
    std::map<Values, Scalar> m_listNumbers;
};

} // namespace rs::knowledge::written
