#include "ui/playback/worker.h"

#include "core/engine/stop.h"
#include "core/text/error.h"

#include <QDeadlineTimer>
#include <QScopeGuard>

namespace rs::ui {

using namespace std::chrono_literals;

namespace {

struct Interrupted : std::exception {};

} // namespace

Worker::Worker(std::chrono::milliseconds runAhead) : m_idle(new QTimer(this)), m_runAhead(runAhead)
{
    // A timer of no length fires whenever no request is waiting.
    connect(m_idle, &QTimer::timeout, this, [this] { guarded([this] { this->runAhead(); }); });
}

void Worker::start(RunId run, const Job& job, const std::stop_token& stop)
{
    m_idle->stop();
    m_run = run;
    m_stop = stop;
    m_treeReplay.reset();
    m_timeline.reset();
    m_askedAt.reset();
    m_puzzle = job.puzzle;
    m_reported = 0;
    m_isInterrupted = false;
    guarded([&] {
        std::unique_ptr<Stepper> stepper = job.start(stop);
        stepper->reportTo([this](const Text& labour) { hear(labour); });
        m_timeline =
            std::make_unique<Timeline>(std::move(stepper), job.puzzle->eventsAt(Detail::Key));
        if (job.algorithm->branching.opens != 0)
            m_treeReplay.emplace(*m_timeline, job.algorithm->branching.opens);
        m_sinceStart.invalidate();
        m_sinceReport.start();
    });
}

void Worker::travel(RunId run, Errand errand)
{
    if (run != m_run || !m_timeline)
        return;
    m_isInterrupted = false;
    const bool isAnswered = guarded([&] {
        const Arrival arrival = advanceForAWhile(errand);
        const Step step = errand.move.from;
        const auto snapshot = std::make_shared<Snapshot>(m_timeline->at(step).snapshot());
        if (!m_isPredicting && arrival != Arrival::Underway && errand.inquiry != Inquiry())
            m_timeline->at(step).inquire(errand.inquiry, *snapshot);
        Report report{errand, arrival, snapshot};
        if (m_isPredicting && arrival != Arrival::Underway)
            report.question = questionAt(step);
        reportProgress();
        Q_EMIT snapshotReady(m_run, report);
        if (!m_sinceStart.isValid()) { // Only now, or a long step could hold up the first picture.
            m_sinceStart.start();
            m_idle->start(0);
        }
    });
    if (!isAnswered)
        Q_EMIT snapshotReady(m_run, {errand, Arrival::Underway});
}

void Worker::peek(RunId run, Move move)
{
    if (run != m_run || !m_timeline)
        return;
    const bool isAnswered = guarded([&] {
        Errand errand{move};
        const bool hasArrived = advanceForAWhile(errand) != Arrival::Underway;
        Q_EMIT peeked(m_run, errand.move,
                      hasArrived ? std::make_shared<const Snapshot>(
                                       m_timeline->at(errand.move.from).snapshot())
                                 : nullptr);
    });
    if (!isAnswered)
        Q_EMIT peeked(m_run, move, nullptr);
}

void Worker::growTree(RunId run, Step step, const Unfolded& unfolded)
{
    if (run != m_run || !m_timeline)
        return;
    const bool isAnswered = guarded([&] {
        const QDeadlineTimer slice(8ms, Qt::PreciseTimer);
        std::optional<Tree> tree =
            m_treeReplay ? m_treeReplay->treeAt(step, unfolded, [&] { return slice.hasExpired(); })
                         : foldOutline(m_timeline->at(step).outline(), unfolded);
        Q_EMIT treeReady(m_run, tree ? std::make_shared<const Tree>(std::move(*tree)) : nullptr);
    });
    if (!isAnswered)
        Q_EMIT treeReady(m_run, nullptr);
}

Arrival Worker::advanceForAWhile(Errand& errand)
{
    const QDeadlineTimer slice(12ms, Qt::PreciseTimer);
    Arrival arrival = advance(errand);
    while (arrival == Arrival::Underway && !slice.hasExpired() && !m_stop.stop_requested())
        arrival = advance(errand);
    return arrival;
}

Arrival Worker::advance(Errand& errand)
{
    Move& move = errand.move;
    if (errand.level) {
        const auto step = m_timeline->locate(errand.level->gauge, errand.level->amount);
        move.from = step.value_or(m_timeline->known());
        if (!step)
            m_timeline->extend();
        return step ? Arrival::Arrived : Arrival::Underway;
    }
    if (!errand.stopsToAsk)
        return m_timeline->travel(move);

    // The steps that may have a question are breakpoints too, for as long as it takes to look.
    const EventSet own = std::exchange(move.breakpoints, move.breakpoints | m_puzzle->quiz.after);
    const Arrival arrival = m_timeline->travel(move);
    move.breakpoints = own;
    if (arrival != Arrival::AtBreakpoint)
        return arrival;
    const Event event = m_timeline->at(move.from).event();
    if (Filter{own}.matches(event))
        return arrival;
    const bool stops = questionAt(move.from) || (move.counted.matches(event) && --move.count == 0);
    return stops ? Arrival::Arrived : Arrival::Underway;
}

std::shared_ptr<const Question> Worker::questionAt(Step step)
{
    if (m_askedAt == step)
        return m_question;
    m_askedAt.reset(); // Looking may be interrupted, and must then be done again.
    m_question.reset();
    const Stepper& stepper = m_timeline->at(step);
    if (Filter{m_puzzle->quiz.after}.matches(stepper.event())) {
        if (auto question = m_puzzle->quiz.ask(*stepper.clone(), {m_stop}))
            m_question = std::make_shared<const Question>(std::move(*question));
    }
    // The question has looked ahead, so the timeline has to come as far.
    while (m_question && m_timeline->known() < m_question->answeredAt)
        m_timeline->extend();
    m_askedAt = step;
    return m_question;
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
                            landmark ? m_timeline->firstKeyMoment(landmark->kind) : std::nullopt,
                            m_timeline->readings(), m_timeline->reading()});
}

void Worker::hear(const Text& labour)
{
    if (m_isInterrupted.exchange(false))
        throw Interrupted();
    if (!m_sinceLabour.hasExpired(120))
        return;
    m_sinceLabour.start();
    m_isLabouring = true;
    Q_EMIT labouring(m_run, labour);
}

bool Worker::guarded(const std::function<void()>& work)
{
    m_sinceLabour.start();
    const auto rest = qScopeGuard([this] {
        if (std::exchange(m_isLabouring, false))
            Q_EMIT labouring(m_run, {});
    });
    std::shared_ptr<const Error> failure;
    try {
        throwIfStopped(m_stop);
        work();
        return true;
    } catch (const Interrupted&) {
        m_idle->stop();
        return false;
    } catch (const Cancelled&) {
        failure = nullptr; // Nobody is listening any more.
    } catch (const Error& error) {
        failure = std::make_shared<const Error>(error);
    } catch (const std::bad_alloc&) {
        failure = std::make_shared<const Error>(outOfMemory());
    } catch (const std::exception& exception) {
        failure = std::make_shared<const Error>(ownFault(exception));
    }
    m_idle->stop();
    m_treeReplay.reset();
    m_timeline.reset();
    if (failure)
        Q_EMIT failed(m_run, failure);
    return true;
}

} // namespace rs::ui
