// Works out where claims hold, by putting their terms about knowledge to the possible-worlds
// engine.
#pragma once

#include "core/knowledge/written/worlds.h"

#include <map>
#include <set>

namespace rs::dialogue {

/// A claim at one stage, with all its terms about knowledge worked out.
struct Weighing {
    const Expression* claim = nullptr;
    int stage = 0;
    std::vector<Table> tables;
};

/// Numbers the worlds so that those which look alike, and no others, get the same number.
struct Partition {
    std::vector<std::uint32_t> ids;
    std::uint64_t bound = 1;
};

/// The stage at which a term's operands are weighed.
[[nodiscard]] int stageWithin(const Term& term, int stage);

/// Everything takes time in proportion to the worlds. It can be given up at any point, by a stop
/// or by `onProgress` throwing, and begun again.
class Reasoner {
public:
    Reasoner(std::shared_ptr<const Model> model, std::stop_token stop);

    /// Told often what share of the listing, or of the claim in hand, is done.
    std::function<void(double)> onProgress;

    /// Comes before anything else.
    void listWorlds();
    [[nodiscard]] const Worlds& worlds() const { return m_worlds; }
    void strike(World world, Moment moment) { m_worlds.falls[world] = moment; }

    [[nodiscard]] Weighing weigh(const Expression& claim, int stage);
    [[nodiscard]] Probe probe(const Weighing& weighing, const Term& term) const
    {
        return {m_worlds, *weighing.claim, term, weighing.tables};
    }
    /// For each world, whether it is at the stage and the claim holds there or, given somebody,
    /// whether they know that it does.
    [[nodiscard]] std::vector<bool> whereTrue(const Weighing& weighing, std::optional<int> knower);

    [[nodiscard]] std::shared_ptr<const Partition> viewOf(int person);
    /// Throws an `Error` if what somebody sees can't be worked out, even if nothing has needed it.
    void checkViews();
    /// The worlds of a stage that `person` can't tell from `world`, which is among them.
    [[nodiscard]] std::vector<World> alike(int person, World world, int stage);
    /// Those that any chain of doubts leads to from it.
    [[nodiscard]] std::vector<World> circleOf(World world, int stage);

private:
    void moveTo(int stage);
    template <class Visit>
    void forEachWorld(const Visit& visit);
    [[nodiscard]] knowledge::Feature sightOf(std::size_t person);
    [[nodiscard]] const std::vector<std::uint32_t>& circlesAt(int stage);
    [[nodiscard]] std::vector<bool> byWorld(const knowledge::Truth& truth);

    void prepare(Weighing& weighing, const Term& term, int stage);
    [[nodiscard]] Table tabulate(const Weighing& weighing, const Term& term, int stage);
    [[nodiscard]] knowledge::Truth throughout(const Term& term, int stage, knowledge::Truth claim);
    [[nodiscard]] knowledge::Truth truthOf(Probe probe, Table& failures);
    void noteFailure(const Probe& probe, World world, Table& failures) const;
    void refine(Partition& partition, Probe probe, Table& failures);
    template <class Digit>
    void append(Partition& partition, std::uint64_t base, const Digit& digit);

    Worlds m_worlds;
    std::stop_token m_stop;
    knowledge::PossibleWorlds m_engine;
    /// The stage that the engine is at, and the one whose circles are known.
    std::optional<int> m_stage;
    std::optional<int> m_circled;
    std::vector<std::uint32_t> m_circles;
    std::map<int, std::shared_ptr<const Partition>> m_views;
    std::set<int> m_everViewed;
    /// Of the claim in hand: the share that is done, what each term adds, and the passes of this
    /// one.
    double m_share = 0;
    double m_termShare = 1;
    int m_passes = 0;
};

} // namespace rs::dialogue
