#include "ui/playback/race.h"

namespace rs::ui {

Race::Race(QObject* parent) : Playback(parent)
{
    m_metronome.setTimerType(Qt::PreciseTimer);
    connect(&m_metronome, &QTimer::timeout, this, &Race::tick);
}

Text Race::objectionTo(const Algorithm& method) const
{
    try {
        static_cast<void>(changed(m_job, {}, method.id));
        return {};
    } catch (const Error& error) {
        return error.text();
    }
}

bool Race::isRacing(const Algorithm& method) const
{
    return std::ranges::count(m_methods, &method) > 0;
}

void Race::load(const Job& job)
{
    m_job = job;
    m_methods =
        m_chosen.contains(job.puzzle) ? m_chosen.at(job.puzzle) : std::vector{job.algorithm};
    std::erase_if(m_methods,
                  [this](const Algorithm* method) { return !objectionTo(*method).empty(); });
    for (const Algorithm& method : job.puzzle->algorithms) {
        if (m_methods.size() < fewestLanes && !isRacing(method) && objectionTo(method).empty())
            m_methods.push_back(&method);
    }
    start();
}

void Race::unload()
{
    pause();
    m_growth.stop();
    for (Player* player : m_lanes)
        player->unload();
}

void Race::toggle(const Algorithm& method)
{
    if (!isRacing(method) && objectionTo(method).empty()) {
        m_methods.resize(std::min(m_methods.size() + 1, mostLanes));
        m_methods.back() = &method;
    } else if (isRacing(method) && m_methods.size() > fewestLanes) {
        std::erase(m_methods, &method);
    } else {
        return;
    }
    m_chosen[m_job.puzzle] = m_methods;
    start();
}

void Race::start()
{
    unload();
    std::vector<Job> jobs;
    for (const Algorithm* method : m_methods) {
        if (jobs.size() == m_lanes.size()) {
            m_lanes.push_back(new Player(this));
            connect(m_lanes.back(), &Player::progressChanged, this, &Race::gatherProgress);
            connect(m_lanes.back(), &Player::failed, this, &Race::gatherProgress);
            connect(m_lanes.back(), &Player::positionChanged, this, &Race::positionChanged);
        }
        jobs.push_back(changed(m_job, {}, method->id));
        m_lanes[jobs.size() - 1]->load(jobs.back());
    }
    m_growth.measure(jobs);
    m_clock = 0;
    m_progress = {};
    Q_EMIT jobChanged();
}

void Race::gatherProgress()
{
    Step furthest = 1;
    Step unfinished = lastStep;
    for (std::size_t i = 0; i < laneCount(); ++i) {
        const Step reached = lane(i).progress().reading.on(m_gauge);
        furthest = std::max(furthest, reached);
        if (!lane(i).progress().complete && lane(i).failure().empty())
            unfinished = std::min(unfinished, reached);
    }
    m_progress.complete = unfinished == lastStep;
    m_progress.known = m_progress.complete ? furthest : std::max(unfinished, m_clock);
    m_clock = std::min(m_clock, m_progress.known);
    Q_EMIT progressChanged();
}

bool Race::isSettled() const
{
    return std::ranges::all_of(m_lanes, &Player::isSettled);
}

Text Race::whereabouts() const
{
    const Text unit =
        m_gauge == Gauge::Work ? m_job.puzzle->yardstick.workName : Text::tr("key moments");
    if (m_goal)
        return Text::tr("Working: %1 %2. Esc stops.", "a number, its unit").with(m_clock, unit);
    return (m_progress.complete ? Text::tr("%1 of %2 %3", "two numbers, their unit")
                                : Text::tr("%1 of at least %2 %3", "two numbers, their unit"))
        .with(m_clock, m_progress.known, unit);
}

void Race::setClock(Step reading, std::chrono::milliseconds motion)
{
    m_clock = m_progress.complete ? std::min(reading, m_progress.known) : reading;
    for (std::size_t i = 0; i < laneCount(); ++i)
        lane(i).jump({.level = Errand::Level{m_gauge, m_clock}}, motion);
    gatherProgress();
    Q_EMIT positionChanged();
}

void Race::play()
{
    if (m_progress.complete && m_clock == m_progress.known)
        setClock(0);
    m_goal.reset();
    m_metronome.start(Beat(m_speed).interval);
    Q_EMIT stateChanged();
}

void Race::pause()
{
    m_metronome.stop();
    m_goal.reset();
    for (Player* player : m_lanes) {
        if (player->isBusy())
            player->pause();
    }
    Q_EMIT stateChanged();
}

void Race::tick()
{
    if (!isSettled())
        return;
    const Beat beat(m_goal ? flatOut : m_speed);
    const Step goal =
        std::min(m_goal.value_or(lastStep), m_progress.complete ? m_progress.known : lastStep);
    // Flat out, it goes a little faster with every tick, but never far past what is computed.
    const Step leap = 1 + std::min<Step>(m_clock / 12, m_gauge == Gauge::Work ? 1'000'000 : 100);
    Step next = m_clock + (m_goal || m_speed == flatOut ? leap : beat.steps);
    if (m_goal)
        next = std::max(next, m_progress.known);
    setClock(std::min(next, goal), beat.motion);
    if (m_clock == goal)
        pause();
}

void Race::step(Direction direction)
{
    pause();
    setClock(direction == Direction::Forward ? m_clock + 1 : std::max<Step>(m_clock, 1) - 1,
             stepMotion);
}

void Race::skipToKeyMoment(Direction direction)
{
    // The nearest that any lane has.
    const bool forward = direction == Direction::Forward;
    Step nearest = forward ? m_progress.known : 0;
    for (std::size_t i = 0; i < laneCount(); ++i) {
        for (const Reading& reading : lane(i).progress().readings) {
            const Step at = reading.on(m_gauge);
            if (forward ? m_clock < at && at < nearest : nearest < at && at < m_clock)
                nearest = at;
        }
    }
    goTo(nearest);
}

void Race::goTo(Step target)
{
    pause();
    if (m_progress.complete || target <= m_progress.known) {
        setClock(target);
        return;
    }
    m_goal = target;
    m_metronome.start(Beat(flatOut).interval);
    Q_EMIT stateChanged();
}

void Race::setSpeed(double stepsPerSecond)
{
    m_speed = stepsPerSecond;
    if (isPlaying())
        m_metronome.start(Beat(m_speed).interval);
    Q_EMIT stateChanged();
}

std::vector<Text> Race::strides() const
{
    return {Text::tr("Level by work"), Text::tr("Level by key moment")};
}

void Race::setStride(int index)
{
    pause();
    m_gauge = static_cast<Gauge>(index);
    setClock(0);
    Q_EMIT stateChanged();
}

} // namespace rs::ui
