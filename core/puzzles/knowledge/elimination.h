// Records an argument by elimination: announcements are made, and each strikes out the worlds in
// which it could not have been made. The birthday, the hats and written puzzles all use it.
#pragma once

#include "core/engine/run/stepper.h"
#include "core/puzzles/knowledge/big_count.h"
#include "core/puzzles/knowledge/possible_worlds.h"

#include <deque>

namespace rs::knowledge {

enum StepKind : EventKind {
    Start = startEvent,
    Finish = finishEvent,
    Say,         ///< An announcement is made.
    Strike,      ///< One world is inconsistent with the announcement.
    Keep,        ///< One world is consistent with it.
    StrikeGroup, ///< Many worlds are struck out at once, if there are too many to examine singly.
    Tally,       ///< The remaining worlds are counted.
};

/// The first value that is free for a puzzle's own event kinds.
inline constexpr EventKind firstOwnEvent = Tally + 1;

/// The event types of a puzzle that adds no kinds of its own.
[[nodiscard]] std::vector<EventType> eliminationEvents();

/// With at most this many worlds, all are shown, and they are examined one by one.
inline constexpr std::size_t maxCards = 48;

struct EliminationStep {
    EventKind stepKind = Start;
    /// The number of the statement or round, from 1; 0 before the first.
    int announcement = 0;
    /// How many worlds and groups have been examined for this announcement.
    int turn = 0;
    /// The world that is examined, or an example of the group.
    World world = 0;
    /// How many worlds the step strikes out. For `Tally`, the total for the announcement.
    BigCount struck;
    BigCount left;
    /// How many have been struck out since the start.
    BigCount gone;

    /// Whether no announcement is in progress at this step.
    [[nodiscard]] bool isTallied() const
    {
        return stepKind == Start || stepKind == Tally || stepKind == Finish;
    }
    /// How many announcements have been dealt with in full.
    [[nodiscard]] int stage() const { return isTallied() ? announcement : announcement - 1; }
};

class EliminationSource;

/// The steps of the argument. The record only grows, so all copies of a stepper share it. It grows
/// on demand, since an announcement among millions of worlds takes seconds.
class EliminationRecord {
public:
    explicit EliminationRecord(EliminationSource& worlds) : m_worlds(worlds) {}

    /// `step` must not be past the finish.
    const EliminationStep& at(Step step);
    /// How many worlds remain after this many announcements, or after the last if there are fewer.
    BigCount leftAfter(int announcements);
    /// Like `step.stage()`, but an announcement counts as soon as its last world has gone.
    int stageShownAt(const EliminationStep& step);

    /// The remaining functions are for use by `EliminationSource`, to extend the record.
    [[nodiscard]] const EliminationStep& last() const { return m_steps.back(); }
    /// Adds a step that examines no world. After a `Tally`, any kind but `Finish` begins the next
    /// announcement.
    void add(EventKind kind);
    void keep(World world) { examine(Keep, world, 0, last().left); }
    void strike(World world) { examine(Strike, world, 1, last().left - 1); }
    /// `left` can't be worked out from an endless `count`.
    void strikeGroup(const BigCount& count, const BigCount& left, World example = 0)
    {
        examine(StrikeGroup, example, count, left);
    }

private:
    void begin();
    void examine(EventKind kind, World world, const BigCount& struck, const BigCount& left);

    EliminationSource& m_worlds;
    std::deque<EliminationStep> m_steps;
    /// The number of worlds at the start, and after each announcement.
    std::vector<BigCount> m_tallies;
    /// How many the announcement in progress has struck out.
    BigCount m_struck;
};

/// Extends the record, which sees only counts and examples of worlds, so they need not be held as a
/// list. If either function throws, it must have added nothing, and may be called again.
class EliminationSource {
public:
    EliminationSource() = default;
    EliminationSource(const EliminationSource&) = delete;
    EliminationSource& operator=(const EliminationSource&) = delete;
    virtual ~EliminationSource() = default;

    /// The number of worlds before anything is said.
    [[nodiscard]] virtual BigCount initialCount() = 0;
    /// Adds at least one more step to `record`.
    virtual void extendRecord() = 0;

    EliminationRecord record{*this};
};

/// Steps through the record of a `EliminationSource`. A puzzle adds the narration and the picture.
template <class Self, std::derived_from<EliminationSource> Worlds>
class EliminationStepper : public CopyableStepper<Self> {
public:
    explicit EliminationStepper(std::shared_ptr<Worlds> worlds) : m_worlds(std::move(worlds)) {}

    Event step()
    {
        const EventKind kind = m_worlds->record.at(m_step + 1).stepKind;
        ++m_step;
        return {kind, kind == Say || kind == Finish ? 1 : 2};
    }

protected:
    [[nodiscard]] const EliminationStep& now() const { return m_worlds->record.at(m_step); }
    [[nodiscard]] BigCount leftAfter(int announcements) const
    {
        return m_worlds->record.leftAfter(announcements);
    }

    [[nodiscard]] int stageShown() const { return m_worlds->record.stageShownAt(now()); }

    /// `leftLabel` labels the count of remaining worlds, for example "dates left".
    [[nodiscard]] std::vector<Counter> statementCounters(Text leftLabel) const
    {
        return {{Text::tr("statements heard"), static_cast<std::uint64_t>(now().announcement)},
                now().gone.counter(Text::tr("struck out")),
                now().left.counter(std::move(leftLabel))};
    }

    std::shared_ptr<Worlds> m_worlds;
    /// The same as `position()`, but already up to date within `run`.
    Step m_step = 0;
};

} // namespace rs::knowledge
