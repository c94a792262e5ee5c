// Compare: runs several methods on one input, each in a lane with its own `Playback`, and keeps
// them in step with a shared clock.
#pragma once

#include "ui/modes/compare/growth_meter.h"
#include "ui/playback/playback.h"

namespace rs::ui {

/// `position` is the reading of the shared clock: an amount of work, or a number of key moments.
class CompareController : public AbstractPlayback {
    Q_OBJECT

public:
    static constexpr std::size_t fewestLanes = 2;
    static constexpr std::size_t mostLanes = 4;

    explicit CompareController(QObject* parent = nullptr);

    /// Compares the methods last chosen for this puzzle, or else the job's method and one other.
    void load(const Job& job);
    void unload();
    /// Chooses the methods for the next `load` of this puzzle. With none, `load` chooses.
    void choose(const Puzzle& puzzle, const std::vector<const Algorithm*>& methods);
    [[nodiscard]] const std::vector<const Algorithm*>& methods() const { return m_methods; }
    [[nodiscard]] Measure measure() const { return m_measure; }
    /// The reading that `goTo` is on its way to, or else the one on screen.
    [[nodiscard]] Step destination() const { return m_goal.value_or(m_level); }
    /// The reading of the nearest key moment that any lane has.
    [[nodiscard]] Step nearestKeyMoment(Direction direction) const;
    [[nodiscard]] const Job& job() const { return m_job; }

    /// Why a method can't take part, if it can't.
    [[nodiscard]] Text objectionTo(const Algorithm& method) const;
    [[nodiscard]] bool isCompared(const Algorithm& method) const;
    /// Adds or removes the method, if possible, and restarts. If all the lanes are taken, it
    /// replaces the method in the last one.
    void toggle(const Algorithm& method);
    /// Goes back to the runs with and without the announcement; see `hasSwitch`.
    void compareSwitch();

    /// Fewer than `fewestLanes` if no more methods apply.
    [[nodiscard]] std::size_t laneCount() const { return m_methods.size(); }
    [[nodiscard]] Playback& lane(std::size_t index) const { return *m_lanes.at(index); }
    [[nodiscard]] GrowthMeter& growth() { return m_growth; }
    [[nodiscard]] bool isSettled() const;

    [[nodiscard]] Step position() const override { return m_level; }
    [[nodiscard]] const RunProgress& progress() const override { return m_progress; }
    [[nodiscard]] Text statusText() const override;
    [[nodiscard]] bool isPlaying() const override { return m_clock.isRunning() && !m_goal; }
    [[nodiscard]] bool isBusy() const override { return m_goal.has_value(); }
    void play() override;
    void pause() override;
    void step(Direction direction) override;
    void skipToKeyMoment(Direction direction) override;
    void goTo(Step target) override;
    [[nodiscard]] double speed() const override { return m_clock.speed(); }
    void setSpeed(double stepsPerSecond) override;
    [[nodiscard]] std::vector<Text> strides() const override;
    [[nodiscard]] int stride() const override { return static_cast<int>(m_measure); }
    void setStride(int index) override;

private:
    void start();
    void tick();
    void setLevel(Step reading, std::chrono::milliseconds motion = {});
    void gatherProgress();

    Job m_job;
    std::vector<const Algorithm*> m_methods;
    std::map<const Puzzle*, std::vector<const Algorithm*>> m_chosen;
    /// Created on first use and then reused, since ending a thread means waiting for it.
    std::vector<Playback*> m_lanes;
    GrowthMeter m_growth;

    Measure m_measure = Measure::Work;
    Step m_level = 0;
    /// A target reading that some lane has not computed yet. The lanes advance to it together, at
    /// full speed.
    std::optional<Step> m_goal;
    RunProgress m_progress;
    PlaybackClock m_clock{4};
};

} // namespace rs::ui
