#include "ui/playback/playback.h"
#include "ui/programs/listings.h"

#include <algorithm>

namespace rs::ui {

using std::chrono::milliseconds;

Playback::Playback(QObject* parent, milliseconds runAhead)
    : AbstractPlayback(parent), m_solver(runAhead)
{
    connect(&m_solver, &SolverThread::progressed, this, [this](const RunProgress& progress) {
        m_progress = progress;
        Q_EMIT progressChanged();
    });
    connect(&m_solver, &SolverThread::found, this, [this](const std::vector<FoundSolution>& found) {
        m_foundSolutions.insert(m_foundSolutions.end(), found.begin(), found.end());
    });
    connect(&m_solver, &SolverThread::snapshotReady, this, &Playback::receive);
    connect(&m_solver, &SolverThread::failed, this, &Playback::fail);
    connect(&m_solver, &SolverThread::activityChanged, this, &Playback::showActivity);
    connect(&m_solver, &SolverThread::treeReady, this, &Playback::treeReady);
    connect(&m_clock, &PlaybackClock::ticked, this, &Playback::tick);
}

void Playback::fail(const std::shared_ptr<const Error>& error)
{
    m_failure = error->caption();
    m_seeks.setInFlight(false);
    const std::optional<Step> unreached = m_destination;
    pause();
    m_destination = unreached;
    Q_EMIT failed(*error);
}

void Playback::showActivity(const Text& activity)
{
    m_activity = activity;
    // The seek may have been abandoned before this step turned out to be long.
    if (m_seeks.isInFlight() && m_seeks.isAbandoned() && m_snapshot)
        m_solver.interrupt();
    Q_EMIT progressChanged();
}

void Playback::load(const Job& job, std::shared_ptr<const Snapshot> known)
{
    if (job.algorithm != m_job.algorithm)
        m_breakpoints.clear();
    if (job.puzzle != m_job.puzzle || job.title != m_job.title)
        m_inquiry.thinkers.clear();
    if (!job.hasSameInstance(m_job))
        m_inquiry.supposed.clear();
    m_job = job;
    updateListing();
    m_snapshot = std::move(known);
    m_isCatchingUp = m_snapshot != nullptr;
    m_progress = {};
    m_foundSolutions.clear();
    m_failure = {};
    m_activity = {};
    m_question.reset();
    m_passed.clear();
    m_preview.reset();
    m_atBreakpoint = false;
    m_solver.start(job);
    send({{position(), position()}});
    pause();
    Q_EMIT loaded();
    Q_EMIT jobChanged();
    if (m_isCatchingUp) {
        m_seeks.begin({});
        Q_EMIT snapshotChanged({});
        Q_EMIT positionChanged();
    }
}

void Playback::unload()
{
    m_solver.discard();
    m_seeks.setInFlight(false);
    m_snapshot.reset();
    pause();
}

std::span<const Step> Playback::marks() const
{
    // Marks ahead of the current step would give a prediction away.
    const std::vector<Step>& all = m_progress.marks;
    return {all.begin(), m_predicting ? std::ranges::upper_bound(all, position()) : all.end()};
}

Text Playback::statusText() const
{
    if (!m_activity.empty())
        return m_snapshot ? Text::tr("%1. Esc stops.").with(m_activity) : m_activity;
    if (m_isBusy)
        return Text::tr("Working: step %1. Esc stops.").with(position());
    if (m_atBreakpoint && !isPlaying())
        return Text::tr("Breakpoint at step %1").with(position());
    if (m_progress.known == 0 || m_predicting)
        return Text::tr("Step %1").with(position());
    return (m_progress.complete ? Text::tr("Step %1 of %2") : Text::tr("Step %1 of at least %2"))
        .with(position(), m_progress.known);
}

void Playback::play()
{
    if (!m_failure.empty() || isPlaying())
        return;
    const bool atEnd = m_snapshot && m_snapshot->answer;
    if (atEnd && isSettled())
        goTo(0);
    setPlayState(true, false);
    tick();
}

void Playback::pause()
{
    m_seeks.clear();
    m_destination.reset();
    if (!m_activity.empty() && m_snapshot)
        m_solver.interrupt();
    setPlayState(false, false);
}

void Playback::setPlayState(bool playing, bool busy)
{
    if (playing == isPlaying() && busy == m_isBusy)
        return;
    m_isBusy = busy;
    if (playing)
        m_clock.start();
    else
        m_clock.stop();
    Q_EMIT stateChanged();
}

void Playback::tick()
{
    if (!isSettled())
        return;
    Seek seek = seekBy(m_detail, Direction::Forward);
    seek.breakpoints = breakEvents();
    const TickPlan tick = m_clock.plan();
    seek.count = tick.steps;
    if (speed() == fullSpeed)
        seek.counted = {};
    m_seeks.push({[this, seek](const Snapshot& now) { return fromHere(seek, now); }, tick.motion});
    dispatch();
}

SeekRequest Playback::fromHere(Seek seek, const Snapshot& now) const
{
    seek.from = now.step;
    return {.seek = seek,
            .stopsToAsk = m_predicting && seek.to > seek.from,
            .breakLines = m_listing.isRecorded ? m_breakpoints.lines() : std::set<int>()};
}

Seek Playback::seekBy(Detail detail, Direction direction) const
{
    return {0, direction == Direction::Forward ? lastStep : 0, {m_job.algorithm->eventsAt(detail)}};
}

void Playback::step(Direction direction)
{
    enqueue({[this, direction](const Snapshot& now) {
                 return fromHere(seekBy(m_detail, direction), now);
             },
             stepMotion});
}

void Playback::skipToKeyMoment(Direction direction)
{
    enqueue({[this, direction](const Snapshot& now) {
        return fromHere(seekBy(Detail::Key, direction), now);
    }});
}

void Playback::stepTowards(Step limit, Detail detail)
{
    enqueue({[this, limit, detail](const Snapshot& now) {
                 return fromHere({0, limit, {m_job.algorithm->eventsAt(detail)}}, now);
             },
             detail == Detail::Key ? milliseconds(0) : stepMotion});
}

void Playback::stepOver()
{
    enqueue({[this](const Snapshot& now) {
        return fromHere({0, lastStep, {0, now.event.depth}, 1, breakEvents()}, now);
    }});
}

void Playback::stepOut()
{
    enqueue({[this](const Snapshot& now) {
        return fromHere({0, lastStep, {0, now.event.depth - 1}, 1, breakEvents()}, now);
    }});
}

void Playback::goTo(Step target)
{
    jump({{target, target}});
    if (!isSettled())
        m_destination = target;
}

void Playback::goToFirst(EventKind kind)
{
    jump({{0, lastStep, {eventSet({kind})}}});
}

void Playback::jump(const SeekRequest& seekRequest, milliseconds motion)
{
    pause(); // All earlier requests are pointless now.
    enqueue({[seekRequest](const Snapshot&) { return seekRequest; }, motion});
}

void Playback::enqueue(SeekQueue::Entry entry)
{
    if (isPlaying() || m_isBusy)
        pause();
    if (m_failure.empty())
        m_seeks.push(std::move(entry));
    dispatch();
}

void Playback::dispatch()
{
    const auto next = m_snapshot ? m_seeks.takeNext() : std::nullopt;
    if (!next)
        return;
    const SeekRequest seekRequest = next->makeRequest(*m_snapshot);
    if (seekRequest.stopsToAsk && m_question && !m_passed.contains(position())) {
        pause();
        Q_EMIT questionReached();
        Q_EMIT stateChanged();
        return;
    }
    m_seeks.begin(next->motion);
    if (!m_activity.empty()) // Interrupt a long step of the run-ahead, so that the seek can start.
        m_solver.interrupt();
    send(seekRequest);
}

void Playback::send(SeekRequest seekRequest)
{
    seekRequest.inquiry = {m_inquiry.claim, seekRequest.inquiry.subject, m_inquiry.thinkers,
                           m_inquiry.supposed, seekRequest.inquiry.link};
    m_seeks.setInFlight(true);
    m_solver.seek(seekRequest);
}

void Playback::receive(const SeekReport& report)
{
    m_seeks.setInFlight(false);
    m_isCatchingUp = m_isCatchingUp && report.arrival == SeekResult::Underway && report.snapshot &&
                     !m_seeks.isAbandoned();
    if (m_isCatchingUp) {
        send(report.seekRequest);
    } else if (report.arrival != SeekResult::Underway) {
        if (!m_seeks.isAbandoned())
            m_destination.reset();
        const bool stops = report.arrival == SeekResult::AtBreakpoint || report.snapshot->answer;
        m_atBreakpoint = report.arrival == SeekResult::AtBreakpoint;
        setPlayState(isPlaying() && (m_seeks.isAbandoned() || !stops), false);
        show(report, m_snapshot ? m_seeks.motion() : milliseconds(0));
    } else if (const bool isLong = m_seeks.isLong();
               report.snapshot && !m_seeks.isAbandoned() && (!isLong || !m_seeks.hasWaiting())) {
        send(report.seekRequest);
        if (isLong || (isPlaying() && m_clock.plan().motion.count() == 0)) {
            m_seeks.skipMotion();
            m_atBreakpoint = false;
            setPlayState(isPlaying(), !isPlaying());
            show(report, m_seeks.motion());
        }
    } else {
        if (!m_seeks.isAbandoned())
            m_destination.reset();
        Q_EMIT stateChanged(); // The seek is cancelled.
    }
    dispatch();
}

void Playback::show(const SeekReport& report, milliseconds motion)
{
    const Step step = report.snapshot->step;
    if (m_snapshot && motion.count() == 0 && !isPlaying() &&
        (step == position() + 1 || step + 1 == position()))
        motion = stepMotion;
    else if (m_snapshot && step == position())
        motion = milliseconds(0);
    m_snapshot = report.snapshot;
    m_question = report.question;
    Q_EMIT snapshotChanged(motion);
    Q_EMIT positionChanged();
    m_preview.refresh();
}

void Playback::setPredicting(bool isOn)
{
    m_predicting = isOn;
    m_passed.clear();
    m_solver.setPredicting(isOn);
    revisit();
    Q_EMIT stateChanged();
}

void Playback::setInquiry(const Inquiry& inquiry)
{
    if (std::exchange(m_inquiry, inquiry) == inquiry || m_job.puzzle == nullptr)
        return;
    revisit();
    Q_EMIT inquiryChanged();
}

void Playback::tryClaim(const std::string& claim)
{
    Inquiry inquiry = m_inquiry;
    inquiry.claim = claim;
    setInquiry(inquiry);
}

void Playback::askAbout(const Inquiry& inquiry)
{
    m_inquiry.thinkers = inquiry.thinkers;
    m_inquiry.supposed = inquiry.supposed;
    revisit(inquiry);
    Q_EMIT inquiryChanged();
}

void Playback::revisit(const Inquiry& inquiry)
{
    enqueue({[inquiry](const Snapshot& now) {
        return SeekRequest{.seek = {now.step, now.step}, .inquiry = inquiry};
    }});
}

void Playback::askForTree(Step step, const UnfoldedNodes& unfolded, const QObject* asker)
{
    m_solver.growTree(step, unfolded, asker);
}

std::vector<Text> Playback::strides() const
{
    return {m_job.puzzle->detailNames.begin(), m_job.puzzle->detailNames.end()};
}

void Playback::setSpeed(double stepsPerSecond)
{
    m_clock.setSpeed(stepsPerSecond);
    if (isPlaying())
        m_seeks.abandon(); // Otherwise a seek at full speed would go on to the end.
    Q_EMIT stateChanged();
}

void Playback::setDetail(Detail detail)
{
    m_detail = detail;
    m_preview.refresh();
    Q_EMIT stateChanged();
}

void Playback::setCodeLanguage(CodeLanguage language)
{
    if (std::exchange(m_codeLanguage, language) == language || m_job.puzzle == nullptr)
        return;
    updateListing();
    Q_EMIT listingChanged();
    breakpointsChanged();
}

void Playback::updateListing()
{
    const Listing old = std::exchange(m_listing, listingFor(m_job, m_codeLanguage));
    if (old.language != m_listing.language || old.lines.size() != m_listing.lines.size())
        m_breakpoints.clear();
}

void Playback::toggleBreakpoint(int line)
{
    m_breakpoints.toggle(m_listing.stoppingLine(line));
    breakpointsChanged();
}

void Playback::clearBreakpoints()
{
    m_breakpoints.clear();
    breakpointsChanged();
}

void Playback::breakpointsChanged()
{
    if (isPlaying())
        m_seeks.abandon(); // The next tick starts again, with the new breakpoints.
    Q_EMIT stateChanged();
}

} // namespace rs::ui
