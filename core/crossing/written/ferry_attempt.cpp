// Loading the boat of a written crossing, and sailing it, by hand.
#include "core/crossing/search_view.h"
#include "core/crossing/written/ferry.h"
#include "core/crossing/written/picture.h"
#include "core/crossing/written/wording.h"

namespace rs::ferry {
namespace {

class Rowing final : public Attempting<Rowing> {
public:
    explicit Rowing(const Settings& settings)
        : m_rules(readModel(settings)), m_state(m_rules.start()), m_load(model().all.size())
    {
    }

    bool act(const Action& action) override
    {
        if ((action.kind == Arrive) != (m_phase == Phase::Crossing) || m_phase == Phase::Broken ||
            isWon())
            return false;
        if (action.kind == Arrive) {
            arrive();
            return true;
        }
        if (action.kind == Sail) {
            m_objection = m_rules.objectionTo(m_state, m_load);
            m_phase = !m_objection || m_objection->isAshore() ? Phase::Crossing : Phase::Moored;
            return true;
        }
        Party load = advice().value_or(m_load);
        if (action.kind == Board) {
            load = m_load;
            int& aboard = load.at(action[0]);
            aboard = std::clamp(aboard + action[1], 0,
                                std::min(m_rules.on(m_state.boat, m_state)[action[0]],
                                         aboard + model().seats - sizeOf(load)));
        }
        m_objection.reset();
        return std::exchange(m_load, load) != load;
    }

    void think(const Effort& effort) override
    {
        if (wantsHint && !m_route && m_phase == Phase::Moored)
            m_route = crossing::cheapestRoute(m_rules.startingFrom(m_state), effort.stop);
        if (isWon() && !m_best) {
            const std::vector<State> route = crossing::cheapestRoute(m_rules, effort.stop);
            m_best = 0;
            for (std::size_t leg = 1; leg < route.size(); ++leg)
                *m_best += model().costOf(m_rules.loadBetween(route[leg - 1], route[leg]));
        }
    }

    [[nodiscard]] Situation situation() const override
    {
        Situation now{{.narration = narration(), .picture = picture()}};
        now.snapshot.counters = {{model().isTimed ? Text::tr("minutes") : Text::tr("crossings"),
                                  static_cast<std::uint64_t>(m_cost)},
                                 {Text::tr("still to cross"),
                                  static_cast<std::uint64_t>(m_rules.tieBreak(stateOnShow()))}};
        now.canHint = m_phase == Phase::Moored && !isWon();
        now.offersUndo = m_phase == Phase::Broken;
        if (isWon()) {
            now.tone = Tone::Success;
            now.snapshot.answer = {verdict()};
        } else if (m_phase == Phase::Crossing) {
            now.next = {Arrive};
            now.isWaiting = true;
        } else if (now.canHint && wantsHint && m_route) {
            advise(now);
        } else if (m_objection) {
            now.tone = Tone::Mistake;
        }
        if (now.canHint && !m_objection && sizeOf(m_load) > 0)
            now.offers.push_back({Text::tr("Sail"), {Sail}});
        return now;
    }

    [[nodiscard]] Handover handover() const override
    {
        const State state = isWon() ? m_rules.start() : m_state;
        return {
            {{"across", writeParty(m_rules.on(Bank::Far, state))}, {"boat_at", idOf(state.boat)}}};
    }

private:
    /// `m_state` is the last in which all was well and the boat was moored.
    enum class Phase : std::uint8_t { Moored, Crossing, Broken };

    [[nodiscard]] const Model& model() const { return *m_rules.model(); }
    [[nodiscard]] bool isWon() const { return Rules::isGoal(m_state); }

    [[nodiscard]] State stateOnShow() const
    {
        return m_phase == Phase::Broken ? m_rules.after(m_state, m_load) : m_state;
    }

    void arrive()
    {
        m_cost += model().costOf(m_load);
        m_log.push_back(
            Text::tr("%1. %2", "a number, a crossing")
                .with(m_log.size() + 1, legName(model(), opposite(m_state.boat), m_load)));
        m_phase = m_objection ? Phase::Broken : Phase::Moored;
        if (m_objection)
            return;
        m_state = m_rules.after(m_state, std::exchange(m_load, Party(m_load.size())));
        m_route.reset();
    }

    [[nodiscard]] std::optional<Party> advice() const
    {
        return m_route && m_route->size() > 1
                   ? std::optional(m_rules.loadBetween(m_state, (*m_route)[1]))
                   : std::nullopt;
    }

    [[nodiscard]] std::shared_ptr<const Picture> picture() const
    {
        auto shown = std::make_shared<FerryPicture>(m_rules, stateOnShow());
        if (m_phase != Phase::Broken)
            shown->load(m_load);
        if (m_phase == Phase::Crossing)
            shown->sail();
        else // A danger ashore shows only once the boat has landed.
            shown->objection = m_objection;
        shown->status =
            Text::tr("%1 so far", "crossings or minutes").with(costName(model(), m_cost));
        shown->isByHand = true;
        shown->isOpen = m_phase == Phase::Moored && !isWon();
        shown->log = m_log;
        return shown;
    }

    [[nodiscard]] Text narration() const
    {
        const Text load = partyName(model(), m_load);
        if (isWon())
            return Text::tr("Everybody is on the far bank, and no rule was broken.");
        if (m_phase == Phase::Crossing)
            return (m_state.boat == Bank::Near ? Text::tr("The boat takes %1 over.")
                                               : Text::tr("The boat brings %1 back."))
                .with(load);
        if (m_objection)
            return objectionText(model(), m_load, *m_objection);
        if (sizeOf(m_load) == model().seats)
            return Text::tr("The boat is full, with %1 aboard.").with(load);
        if (sizeOf(m_load) > 0)
            return Text::tr("The boat has %1 aboard, and room for %2 more.")
                .with(load, model().seats - sizeOf(m_load));
        return Text::tr("Click whoever is to get into the boat. It has %1 seats.",
                        "Click whoever is to get into the boat. It has %1 seat.", model().seats);
    }

    void advise(Situation& now) const
    {
        now.tone = Tone::Hint;
        const auto load = advice();
        if (!load) {
            now.snapshot.narration =
                m_log.empty()
                    ? Text::tr(
                          "There is no way across at all: every line of crossings comes to a stop.")
                    : Text::tr("From here, there is no way across. Undo a crossing.");
            return;
        }
        now.snapshot.narration =
            Text::tr(
                "Send %1. That breaks no rule, and no other load gets everybody across sooner.")
                .with(partyName(model(), *load));
        if (load != m_load)
            now.offers.push_back({Text::tr("Load that"), {Follow}});
    }

    [[nodiscard]] Text verdict() const
    {
        Text own = Text::tr("You took %1.").with(costName(model(), m_cost));
        if (!m_best)
            return own;
        return own.then(m_best == m_cost ? Text::tr("It can’t be done better.")
                                         : Text::tr("It can be done in %1.").with(*m_best));
    }

    Rules m_rules;
    State m_state;
    Party m_load;
    Phase m_phase = Phase::Moored;
    /// To the load, once the user has tried to sail with it.
    std::optional<Objection> m_objection;
    std::int64_t m_cost = 0;
    std::vector<Text> m_log;
    /// A best way from here, and the least cost from the start.
    std::optional<std::vector<State>> m_route;
    std::optional<std::int64_t> m_best;
};

} // namespace

Playing playing()
{
    return {.invitation = Text::tr("Click somebody to put them in the boat, or to take them out."),
            .start = [](const Settings& settings, std::uint64_t) {
                return std::make_unique<Rowing>(settings);
            }};
}

} // namespace rs::ferry
