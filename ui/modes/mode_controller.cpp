#include "ui/modes/mode_controller.h"

namespace rs::ui {

ModeController::ModeController(QObject* parent)
    : QObject(parent), playback(this), predictController(playback, this), playController(this),
      compareController(this)
{
    connect(&playController, &PlayController::solverRequested, this, &ModeController::solveFrom);
    connect(&playController, &PlayController::changed, this,
            [this] { m_isLessonChangeLatest = false; });
}

void ModeController::edit(const Job& job)
{
    keepJobForUndo();
    load(job);
}

void ModeController::keepJobForUndo()
{
    keepForUndo({[this, other = Place{job(), playback.destination()}]() mutable {
        const Place wanted = std::exchange(other, {job(), playback.destination()});
        reopen(wanted.job);
        playback.goTo(wanted.step);
    }});
}

void ModeController::keepLessonChange(Toggle change)
{
    m_isLessonChangeLatest = true;
    keepForUndo({std::move(change), true});
}

void ModeController::forgetLessonChanges()
{
    forgetChanges(true);
}

void ModeController::forgetChanges(bool toLesson)
{
    for (std::vector<Change>* stack : {&m_undoStack, &m_redoStack})
        std::erase_if(*stack, [&](const Change& each) { return each.isToLesson == toLesson; });
    Q_EMIT undoChanged();
}

void ModeController::keepForUndo(Change change)
{
    constexpr std::size_t mostUndone = 100;
    if (m_undoStack.size() == mostUndone)
        m_undoStack.erase(m_undoStack.begin());
    m_undoStack.push_back(std::move(change));
    m_redoStack.clear();
    Q_EMIT undoChanged();
}

void ModeController::reopen(const Job& job)
{
    load(job);
    Q_EMIT opened(job);
}

void ModeController::open(const Job& job)
{
    m_solvingFrom.reset();
    reopen(job);
    forgetChanges(false);
}

Moment ModeController::moment() const
{
    if (m_mode == Mode::Slide)
        return {};
    const auto shown = std::make_shared<const Job>(job());
    if (m_mode == Mode::Play)
        return {shown, BookmarkMode::Play};
    if (m_mode == Mode::Compare &&
        compareController.laneCount() >= CompareController::fewestLanes) {
        // The runs with and without an announcement are what Compare chooses by itself.
        const std::vector<const Algorithm*>& methods = compareController.methods();
        return {shown, BookmarkMode::Compare, compareController.destination(),
                comparesSwitch(methods) ? std::vector<const Algorithm*>() : methods,
                compareController.measure()};
    }
    Moment now{shown, playback.isPredicting() ? BookmarkMode::Predict : BookmarkMode::Watch,
               playback.destination()};
    if (!playback.isPredicting())
        now.inquiry = playback.inquiry();
    if (!job().puzzle->abilities.has<InquiryAbility>())
        now.inquiry.claim.clear();
    return now;
}

void ModeController::show(const Moment& moment, const std::shared_ptr<const Snapshot>& known)
{
    if (!moment.job) {
        setMode(Mode::Slide);
        return;
    }
    m_solvingFrom.reset();
    setMode(Mode::Watch);
    const bool predicts = moment.mode == BookmarkMode::Predict;
    const bool isWatched = predicts || moment.mode == BookmarkMode::Watch;
    if (predicts || playback.isPredicting())
        predictController.setOn(predicts);
    const bool isLoaded = job() == *moment.job && playback.failure().empty();
    if (!isLoaded) {
        playback.load(*moment.job, isWatched ? known : nullptr);
        Q_EMIT opened(job());
        forgetChanges(false);
    }
    playback.setInquiry(moment.inquiry);
    if (isWatched && (isLoaded || !known))
        playback.goTo(moment.step);
    if (moment.mode == BookmarkMode::Compare) {
        compareController.choose(*job().puzzle, moment.compared);
        setMode(Mode::Compare);
        compareController.setStride(static_cast<int>(moment.measure));
        compareController.goTo(moment.step);
    } else if (moment.mode == BookmarkMode::Play) {
        setMode(Mode::Play);
    } else {
        Q_EMIT modeChanged(); // Predict may have been switched.
    }
}

void ModeController::notifyAgain()
{
    Q_EMIT playback.jobChanged();
    Q_EMIT opened(job());
    if (playback.snapshot())
        Q_EMIT playback.snapshotChanged({});
    Q_EMIT playback.positionChanged();
    Q_EMIT playback.stateChanged();
    if (m_mode == Mode::Play) {
        Q_EMIT playController.jobChanged();
        Q_EMIT playController.changed();
    } else if (m_mode == Mode::Compare) {
        Q_EMIT compareController.jobChanged();
    }
    Q_EMIT modeChanged();
}

void ModeController::load(const Job& job)
{
    playback.load(job);
    if (m_mode == Mode::Slide || (m_mode == Mode::Compare && !canCompare()))
        setMode(Mode::Watch);
    else
        loadIntoMode();
}

void ModeController::loadIntoMode()
{
    if (m_mode == Mode::Compare)
        compareController.load(job());
    else if (m_mode == Mode::Play)
        playController.open(job());
}

void ModeController::setMode(Mode mode)
{
    if (mode == m_mode || (mode == Mode::Compare && !canCompare()) ||
        (mode == Mode::Play && !isPuzzle()))
        return;
    playback.pause();
    if (m_mode == Mode::Compare)
        compareController.unload();
    else if (m_mode == Mode::Play)
        playController.suspend();
    m_mode = mode;
    const bool resumesAttempt = mode == Mode::Play && isSolvingFromPlay();
    if (mode == Mode::Play)
        m_solvingFrom.reset();
    if (resumesAttempt)
        reopen(playController.job());
    else
        loadIntoMode();
    Q_EMIT modeChanged();
}

AbstractPlayback* ModeController::activePlayback()
{
    if (m_mode == Mode::Play || m_mode == Mode::Slide)
        return nullptr;
    return m_mode == Mode::Watch ? static_cast<AbstractPlayback*>(&playback) : &compareController;
}

bool ModeController::canUndo() const
{
    return undoesMoves() ? playController.canUndo() : canApply(m_undoStack);
}

bool ModeController::canRedo() const
{
    return undoesMoves() ? playController.canRedo() : canApply(m_redoStack);
}

void ModeController::undo()
{
    if (undoesMoves())
        playController.undo();
    else
        applyHistory(m_undoStack, m_redoStack);
}

void ModeController::redo()
{
    if (undoesMoves())
        playController.redo();
    else
        applyHistory(m_redoStack, m_undoStack);
}

void ModeController::applyHistory(std::vector<Change>& from, std::vector<Change>& to)
{
    if (!canApply(from))
        return;
    Change change = std::move(from.back());
    from.pop_back();
    change.toggle();
    to.push_back(std::move(change));
    Q_EMIT undoChanged();
}

void ModeController::solveFrom(const SolverStart& solverStart)
{
    Job next;
    try {
        next = changed(job(), solverStart.settings,
                       solverStart.algorithm.empty() ? job().algorithm->id : solverStart.algorithm);
    } catch (const Error&) { // The current method doesn't apply to this position.
        next = changed(job(), solverStart.settings, {});
    }
    setMode(Mode::Watch);
    keepJobForUndo();
    m_solvingFrom = next;
    reopen(next);
    playback.goTo(solverStart.step);
}

} // namespace rs::ui
