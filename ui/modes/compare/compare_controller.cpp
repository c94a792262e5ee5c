#include "ui/modes/compare/compare_controller.h"

#include "core/engine/compare/comparison.h"

namespace rs::ui {

CompareController::CompareController(QObject* parent) : AbstractPlayback(parent)
{
    connect(&m_clock, &PlaybackClock::ticked, this, &CompareController::tick);
}

Text CompareController::objectionTo(const Algorithm& method) const
{
    try {
        static_cast<void>(changed(m_job, {}, method.id));
        return {};
    } catch (const Error& error) {
        return error.text();
    }
}

bool CompareController::isCompared(const Algorithm& method) const
{
    return std::ranges::count(m_methods, &method) == 1;
}

void CompareController::load(const Job& job)
{
    m_job = job;
    m_methods = methodsToCompare(job, m_chosen[job.puzzle]);
    start();
}

void CompareController::choose(const Puzzle& puzzle, const std::vector<const Algorithm*>& methods)
{
    m_chosen[&puzzle] = methods;
}

void CompareController::unload()
{
    pause();
    m_growth.stop();
    for (Playback* playback : m_lanes)
        playback->unload();
}

void CompareController::compareSwitch()
{
    m_chosen.erase(m_job.puzzle);
    load(m_job);
}

void CompareController::toggle(const Algorithm& method)
{
    if (comparesSwitch(m_methods)) {
        std::vector<const Algorithm*> all;
        all.reserve(m_job.puzzle->algorithms.size());
        for (const Algorithm& each : m_job.puzzle->algorithms)
            all.push_back(&each);
        m_methods = methodsToCompare(m_job, all);
    } else if (!isCompared(method) && objectionTo(method).empty()) {
        m_methods.resize(std::min(m_methods.size() + 1, mostLanes));
        m_methods.back() = &method;
    } else if (isCompared(method) && m_methods.size() > fewestLanes) {
        std::erase(m_methods, &method);
    } else {
        return;
    }
    m_chosen[m_job.puzzle] = m_methods;
    start();
}

void CompareController::start()
{
    unload();
    std::vector<Job> jobs;
    while (jobs.size() < m_methods.size()) {
        if (jobs.size() == m_lanes.size()) {
            m_lanes.push_back(new Playback(this));
            connect(m_lanes.back(), &Playback::progressChanged, this,
                    &CompareController::gatherProgress);
            connect(m_lanes.back(), &Playback::failed, this, &CompareController::gatherProgress);
            connect(m_lanes.back(), &Playback::positionChanged, this,
                    &CompareController::positionChanged);
        }
        jobs.push_back(laneJob(m_job, m_methods, jobs.size()));
        m_lanes[jobs.size() - 1]->load(jobs.back());
    }
    m_growth.measure(jobs);
    m_level = 0;
    m_progress = {};
    Q_EMIT jobChanged();
}

void CompareController::gatherProgress()
{
    Step furthest = 1;
    Step unfinished = lastStep;
    for (std::size_t i = 0; i < laneCount(); ++i) {
        const Step reached = lane(i).progress().reading.on(m_measure);
        furthest = std::max(furthest, reached);
        if (!lane(i).progress().complete && lane(i).failure().empty())
            unfinished = std::min(unfinished, reached);
    }
    m_progress.complete = unfinished == lastStep;
    m_progress.known = m_progress.complete ? furthest : std::max(unfinished, m_level);
    m_level = std::min(m_level, m_progress.known);
    Q_EMIT progressChanged();
}

bool CompareController::isSettled() const
{
    return std::ranges::all_of(m_lanes, &Playback::isSettled);
}

Text CompareController::statusText() const
{
    const Text unit = m_measure == Measure::Work
                          ? m_job.puzzle->abilities.get<CompareAbility>().workName
                          : Text::tr("key moments");
    if (m_goal)
        return Text::tr("Working: %1 %2. Esc stops.", "a number, its unit").with(m_level, unit);
    return (m_progress.complete ? Text::tr("%1 of %2 %3", "two numbers, their unit")
                                : Text::tr("%1 of at least %2 %3", "two numbers, their unit"))
        .with(m_level, m_progress.known, unit);
}

void CompareController::setLevel(Step reading, std::chrono::milliseconds motion)
{
    m_level = m_progress.complete ? std::min(reading, m_progress.known) : reading;
    for (std::size_t i = 0; i < laneCount(); ++i)
        lane(i).jump({.level = SeekRequest::Level{m_measure, m_level}}, motion);
    gatherProgress();
    Q_EMIT positionChanged();
}

void CompareController::play()
{
    if (m_progress.complete && m_level == m_progress.known)
        setLevel(0);
    m_goal.reset();
    m_clock.start();
    Q_EMIT stateChanged();
}

void CompareController::pause()
{
    m_clock.stop();
    m_goal.reset();
    for (Playback* playback : m_lanes) {
        if (playback->isBusy())
            playback->pause();
    }
    Q_EMIT stateChanged();
}

void CompareController::tick()
{
    if (!isSettled())
        return;
    const TickPlan tick(m_goal ? fullSpeed : m_clock.speed());
    const Step goal =
        std::min(m_goal.value_or(lastStep), m_progress.complete ? m_progress.known : lastStep);
    // At full speed the step grows with each tick, but never goes far past what has been computed.
    const Step leap =
        1 + std::min<Step>(m_level / 12, m_measure == Measure::Work ? 1'000'000 : 100);
    Step next = m_level + (m_goal || m_clock.speed() == fullSpeed ? leap : tick.steps);
    if (m_goal)
        next = std::max(next, m_progress.known);
    setLevel(std::min(next, goal), tick.motion);
    if (m_level == goal)
        pause();
}

void CompareController::step(Direction direction)
{
    pause();
    setLevel(direction == Direction::Forward ? m_level + 1 : std::max<Step>(m_level, 1) - 1,
             stepMotion);
}

void CompareController::skipToKeyMoment(Direction direction)
{
    goTo(nearestKeyMoment(direction));
}

Step CompareController::nearestKeyMoment(Direction direction) const
{
    const bool forward = direction == Direction::Forward;
    Step nearest = forward ? m_progress.known : 0;
    for (std::size_t i = 0; i < laneCount(); ++i) {
        for (const ProgressReading& reading : lane(i).progress().readings) {
            const Step at = reading.on(m_measure);
            if (forward ? m_level < at && at < nearest : nearest < at && at < m_level)
                nearest = at;
        }
    }
    return nearest;
}

void CompareController::goTo(Step target)
{
    pause();
    if (m_progress.complete || target <= m_progress.known) {
        setLevel(target);
        return;
    }
    m_goal = target;
    m_clock.startAtFullSpeed();
    Q_EMIT stateChanged();
}

void CompareController::setSpeed(double stepsPerSecond)
{
    m_clock.setSpeed(stepsPerSecond);
    if (m_goal)
        m_clock.startAtFullSpeed();
    Q_EMIT stateChanged();
}

std::vector<Text> CompareController::strides() const
{
    return {Text::tr("Level by work"), Text::tr("Level by key moment")};
}

void CompareController::setStride(int index)
{
    pause();
    m_measure = static_cast<Measure>(index);
    setLevel(0);
    Q_EMIT stateChanged();
}

} // namespace rs::ui
