#include "ui/playback/worker.h"

#include "core/engine/stop.h"
#include "core/text/error.h"

#include <QDeadlineTimer>

namespace rs::ui {

using namespace std::chrono_literals;

Worker::Worker(std::chrono::milliseconds runAhead) : m_idle(new QTimer(this)), m_runAhead(runAhead)
{
    // A timer of no length fires whenever no request is waiting.
    connect(m_idle, &QTimer::timeout, this, [this] { guarded([this] { this->runAhead(); }); });
}

void Worker::start(RunId run, const Job& job, const std::stop_token& stop)
{
    m_run = run;
    m_stop = stop;
    m_timeline.reset();
    m_puzzle = job.puzzle;
    m_reported = 0;
    guarded([&] {
        m_timeline = std::make_unique<Timeline>(job.start(stop), job.puzzle->eventsAt(Detail::Key));
        m_sinceStart.start();
        m_sinceReport.start();
        m_idle->start(0);
    });
}

void Worker::travel(RunId run, Move move)
{
    if (run != m_run || !m_timeline)
        return;
    guarded([&] {
        const QDeadlineTimer slice(12ms, Qt::PreciseTimer);
        Arrival arrival = m_timeline->travel(move);
        while (arrival == Arrival::Underway && !slice.hasExpired() && !m_stop.stop_requested())
            arrival = m_timeline->travel(move);
        auto snapshot = std::make_shared<const Snapshot>(m_timeline->at(move.from).snapshot());
        reportProgress();
        Q_EMIT snapshotReady(m_run, {move, arrival, std::move(snapshot)});
    });
}

void Worker::runAhead()
{
    const QDeadlineTimer slice(3ms, Qt::PreciseTimer);
    while (!m_timeline->complete() && !slice.hasExpired())
        m_timeline->extend();
    const bool resting = m_timeline->complete() || m_sinceStart.hasExpired(m_runAhead.count());
    if (resting)
        m_idle->stop();
    if (resting || m_sinceReport.hasExpired(60))
        reportProgress();
}

void Worker::reportProgress()
{
    if (m_timeline->known() == m_reported)
        return;
    m_reported = m_timeline->known();
    m_sinceReport.start();
    if (const std::vector<Find> finds = m_timeline->takeFinds(); !finds.empty())
        Q_EMIT found(m_run, finds);
    const auto& landmark = m_puzzle->landmark;
    Q_EMIT progress(m_run, {m_reported, m_timeline->complete(), m_timeline->marks(),
                            landmark ? m_timeline->firstKeyMoment(landmark->kind) : std::nullopt});
}

void Worker::guarded(const std::function<void()>& work)
{
    Text reason;
    try {
        throwIfStopped(m_stop);
        work();
        return;
    } catch (const Cancelled&) {
        reason = {}; // Nobody is listening any more.
    } catch (const Error& error) {
        reason = error.text();
    } catch (const std::bad_alloc&) {
        reason = outOfMemory().text();
    }
    m_idle->stop();
    m_timeline.reset();
    if (!reason.empty())
        Q_EMIT failed(m_run, reason);
}

} // namespace rs::ui
