// Evaluates claims in every listed world, using `PossibleWorlds` for their terms about knowledge.
#pragma once

#include "core/puzzles/knowledge/written/listed/world_list.h"

#include <map>
#include <set>

namespace rs::knowledge::written {

/// A claim at one stage, with all its terms about knowledge worked out.
struct EvaluatedClaim {
    const Expression* claim = nullptr;
    int stage = 0;
    std::vector<TruthTable> tables;
};

/// Numbers the worlds so that two get the same number if and only if they look alike.
struct WorldPartition {
    std::vector<std::uint32_t> ids;
    std::uint64_t bound = 1;
};

/// Every operation takes time in proportion to the number of worlds. It can be cancelled at any
/// point, by a stop request or by an exception from the listener, and then started again.
class ClaimEvaluator {
public:
    /// Lists the worlds.
    ClaimEvaluator(std::shared_ptr<const Model> listed, std::stop_token stop,
                   WorkListener onProgress);

    /// Reports a pass over the worlds that follows `evaluate`, and may throw to cancel it.
    void report(double share) const;

    [[nodiscard]] const WorldList& worlds() const { return m_worlds; }
    void strike(World world, StrikeTime moment) { m_worlds.strikeTimes[world] = moment; }

    [[nodiscard]] EvaluatedClaim evaluate(const Expression& claim, int stage);
    [[nodiscard]] TermEvaluator probe(const EvaluatedClaim& evaluated, const Term& term) const
    {
        return {m_worlds, *evaluated.claim, term, evaluated.tables};
    }
    void tell(int number, const Statement& statement);

    /// What these people can tell apart together. It holds only for the worlds of that stage.
    [[nodiscard]] std::shared_ptr<const WorldPartition> viewOf(const std::vector<int>& people,
                                                               int stage);
    /// Throws an `Error` if any person's view can't be evaluated, even if no claim has needed it.
    void checkViews();
    /// For each world, whether it is in `Worlds::alike`, or `Worlds::connected`, of a set.
    [[nodiscard]] std::vector<bool> alike(const std::vector<int>& people, int stage,
                                          const std::function<bool(World)>& isIn);
    [[nodiscard]] std::vector<bool> connected(const std::vector<int>& people, int stage,
                                              const std::function<bool(World)>& isIn);

private:
    struct Telling {
        int number = 0;
        const Statement* statement = nullptr;
        EvaluatedClaim told;
    };
    /// Some people, and a stage.
    using Viewpoint = std::pair<std::vector<int>, int>;

    [[nodiscard]] knowledge::Truth outside(int stage, const std::function<bool(World)>& isIn);
    void moveTo(int stage);
    template <class Visit>
    void forEachWorld(const Visit& visit);
    [[nodiscard]] knowledge::ValuePerWorld sightOf(const std::vector<int>& people, int stage);
    [[nodiscard]] knowledge::Truth inCommon(const std::vector<int>& people, int stage,
                                            knowledge::Truth claim);
    [[nodiscard]] std::vector<bool> byWorld(const knowledge::Truth& truth);

    void prepare(EvaluatedClaim& evaluated, const Term& term, int stage);
    [[nodiscard]] TruthTable tabulate(const EvaluatedClaim& evaluated, const Term& term, int stage);
    [[nodiscard]] knowledge::Truth throughout(const Expression& expression, const Term& term,
                                              int stage, knowledge::Truth claim);
    [[nodiscard]] knowledge::Truth truthOf(TermEvaluator probe, TruthTable& failures);
    void noteFailure(const TermEvaluator& probe, World world, TruthTable& failures) const;
    void refine(WorldPartition& partition, TermEvaluator probe, TruthTable& failures);
    template <class Digit>
    void append(WorldPartition& partition, std::uint64_t base, const Digit& digit);

    WorldList m_worlds;
    std::stop_token m_stop;
    WorkListener m_onProgress;
    std::vector<Telling> m_tellings;
    knowledge::PossibleWorlds m_engine;
    /// The stage that `m_engine` is at, and what `m_components` was computed for.
    std::optional<int> m_stage;
    std::optional<Viewpoint> m_componentsFor;
    std::vector<std::uint32_t> m_components;
    /// By the people, and the last statement that told one of them something.
    std::map<Viewpoint, std::shared_ptr<const WorldPartition>> m_views;
    std::set<int> m_everViewed;
    /// Progress on the current claim: the fraction done, the fraction that each term adds, and the
    /// passes made so far for the current term.
    double m_share = 0;
    double m_termShare = 1;
    int m_passes = 0;
};

} // namespace rs::knowledge::written
