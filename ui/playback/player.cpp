#include "ui/playback/player.h"

#include <algorithm>
#include <cmath>

namespace rs::ui {
namespace {

using std::chrono::milliseconds;

constexpr milliseconds stepMotion{320};
constexpr milliseconds frameTime{16};
/// Above this many steps a second, motion would only be a blur.
constexpr double fastestAnimated = 8;
/// A move that takes longer than this shows its progress.
constexpr qint64 patienceMs = 150;
/// A held key must not store up moves that go on after it is let go.
constexpr std::size_t mostWaiting = 32;

auto fromHere(Move move)
{
    return [move](const Snapshot& now) mutable {
        move.from = now.step;
        return move;
    };
}

} // namespace

Player::Player(QObject* parent, milliseconds runAhead)
    : QObject(parent), m_worker(new Worker(runAhead))
{
    m_worker->moveToThread(&m_thread);
    connect(&m_thread, &QThread::finished, m_worker, &QObject::deleteLater);
    connect(m_worker, &Worker::progress, this, [this](RunId run, const Progress& progress) {
        if (run != m_run)
            return;
        m_progress = progress;
        Q_EMIT progressChanged();
    });
    connect(m_worker, &Worker::found, this, [this](RunId run, const std::vector<Find>& finds) {
        if (run == m_run)
            Q_EMIT found(finds);
    });
    connect(m_worker, &Worker::snapshotReady, this, [this](RunId run, const Report& report) {
        if (run == m_run)
            receive(report);
    });
    connect(m_worker, &Worker::failed, this, [this](RunId run, const Text& reason) {
        if (run != m_run)
            return;
        m_failed = true;
        m_inFlight = false;
        pause();
        Q_EMIT failed(reason);
    });
    m_metronome.setTimerType(Qt::PreciseTimer);
    connect(&m_metronome, &QTimer::timeout, this, &Player::tick);
    m_thread.setObjectName("solver");
    m_thread.start();
}

Player::~Player()
{
    m_stop.request_stop();
    m_thread.quit();
    m_thread.wait();
}

void Player::load(const Job& job)
{
    m_stop.request_stop();
    m_stop = {};
    if (job.algorithm != m_job.algorithm)
        m_breakLines = 0;
    m_job = job;
    m_snapshot.reset();
    m_progress = {};
    m_failed = false;
    m_atBreakpoint = false;
    QMetaObject::invokeMethod(m_worker,
                              [worker = m_worker, run = ++m_run, job, stop = m_stop.get_token()] {
                                  worker->start(run, job, stop);
                              });
    send({});
    pause();
    Q_EMIT jobChanged();
}

void Player::play()
{
    if (m_failed || m_playing)
        return;
    const bool atEnd = m_snapshot && m_snapshot->answer;
    if (atEnd && isSettled())
        goTo(0);
    setActivity(true, false);
    tick();
}

void Player::pause()
{
    m_requests.clear();
    m_abandoned = true;
    setActivity(false, false);
}

void Player::togglePlay()
{
    if (m_playing || m_busy)
        pause();
    else
        play();
}

void Player::setActivity(bool playing, bool busy)
{
    if (playing == m_playing && busy == m_busy)
        return;
    m_playing = playing;
    m_busy = busy;
    if (playing)
        m_metronome.start(std::max(frameTime, milliseconds(std::lround(1000 / m_speed))));
    else
        m_metronome.stop();
    Q_EMIT stateChanged();
}

void Player::tick()
{
    if (!isSettled())
        return;
    Move move = moveAt(m_detail, Direction::Forward);
    move.breakpoints = breakpoints();
    const milliseconds interval = m_metronome.intervalAsDuration();
    if (m_speed == flatOut)
        move.counted = {};
    else
        move.count =
            std::max(1L, std::lround(m_speed * std::chrono::duration<double>(interval).count()));
    m_requests.push_back({fromHere(move), m_speed > fastestAnimated
                                              ? milliseconds(0)
                                              : std::min(milliseconds(400), interval * 4 / 5)});
    dispatch();
}

Move Player::moveAt(Detail detail, Direction direction) const
{
    return {0, direction == Direction::Forward ? lastStep : 0, {m_job.puzzle->eventsAt(detail)}};
}

void Player::step(Direction direction)
{
    enqueue({fromHere(moveAt(m_detail, direction)), stepMotion});
}

void Player::skipToKeyMoment(Direction direction)
{
    enqueue({fromHere(moveAt(Detail::Key, direction))});
}

void Player::stepOver()
{
    enqueue({[this](const Snapshot& now) {
        return Move{now.step, lastStep, {0, now.event.depth}, 1, breakpoints()};
    }});
}

void Player::stepOut()
{
    enqueue({[this](const Snapshot& now) {
        return Move{now.step, lastStep, {0, now.event.depth - 1}, 1, breakpoints()};
    }});
}

void Player::goTo(Step target)
{
    jump({target, target});
}

void Player::goToFirst(EventKind kind)
{
    jump({0, lastStep, {eventSet({kind})}});
}

/// A move that doesn't depend on where playback is makes all earlier ones pointless.
void Player::jump(const Move& move)
{
    pause();
    enqueue({[move](const Snapshot&) { return move; }});
}

void Player::enqueue(Request request)
{
    if (m_playing || m_busy)
        pause();
    if (!m_failed && m_requests.size() < mostWaiting)
        m_requests.push_back(std::move(request));
    dispatch();
}

void Player::dispatch()
{
    if (m_inFlight || m_requests.empty() || !m_snapshot)
        return;
    const Request request = std::move(m_requests.front());
    m_requests.pop_front();
    m_motion = request.motion;
    m_abandoned = false;
    m_sinceSent.start();
    send(request.move(*m_snapshot));
}

void Player::send(const Move& move)
{
    m_inFlight = true;
    QMetaObject::invokeMethod(
        m_worker, [worker = m_worker, run = m_run, move] { worker->travel(run, move); });
}

void Player::receive(const Report& report)
{
    m_inFlight = false;
    if (report.arrival != Arrival::Underway) {
        const bool stops = report.arrival == Arrival::AtBreakpoint || report.snapshot->answer;
        m_atBreakpoint = report.arrival == Arrival::AtBreakpoint;
        setActivity(m_playing && (m_abandoned || !stops), false);
        show(report, m_snapshot ? m_motion : milliseconds(0));
    } else if (const bool isLong = m_sinceSent.hasExpired(patienceMs);
               !m_abandoned && (!isLong || m_requests.empty())) {
        send(report.move);
        if (isLong || (m_playing && m_speed > fastestAnimated)) {
            m_motion = milliseconds(0);
            m_atBreakpoint = false;
            setActivity(m_playing, !m_playing);
            show(report, m_motion);
        }
    } else {
        Q_EMIT stateChanged(); // The move is given up.
    }
    dispatch();
}

void Player::show(const Report& report, milliseconds motion)
{
    const Step step = report.snapshot->step;
    if (m_snapshot && motion.count() == 0 && !m_playing &&
        (step == position() + 1 || step + 1 == position()))
        motion = stepMotion;
    else if (m_snapshot && step == position())
        motion = milliseconds(0);
    m_snapshot = report.snapshot;
    Q_EMIT snapshotChanged(motion);
}

void Player::setSpeed(double stepsPerSecond)
{
    m_speed = stepsPerSecond;
    if (std::exchange(m_playing, false)) {
        m_abandoned = true; // Or a flat-out move would go on to the end.
        setActivity(true, false);
    }
    Q_EMIT stateChanged();
}

void Player::setDetail(Detail detail)
{
    m_detail = detail;
    Q_EMIT stateChanged();
}

void Player::toggleBreakpoint(int line)
{
    m_breakLines ^= 1U << line;
    m_abandoned = m_abandoned || m_playing; // The next tick sets out again, with the new ones.
    Q_EMIT stateChanged();
}

void Player::clearBreakpoints()
{
    m_breakLines = 0;
    Q_EMIT stateChanged();
}

EventSet Player::breakpoints() const
{
    EventSet events = 0;
    int line = 0;
    for (const CodeLine& each : m_job.algorithm->code)
        events |= hasBreakpoint(++line) ? each.lights | each.passes : 0;
    return events;
}

} // namespace rs::ui
