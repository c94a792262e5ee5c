#include "ui/playback/playback_actions.h"

#include "core/engine/run/phase_mark.h"
#include "ui/count/count_dialog.h"
#include "ui/i18n/language.h"
#include "ui/playback/step_dialog.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"

#include <QMenu>

namespace rs::ui {

PlaybackActions::PlaybackActions(Playback& playback, QWidget* window)
    : QObject(window), playPause(make("playPause", tr("&Play or pause"), {Qt::Key_Space},
                                      [this] { m_activePlayback->togglePlay(); })),
      stop(make("stop", tr("S&top"), {Qt::Key_Escape}, [this] { m_activePlayback->pause(); })),
      back(make("back", tr("Step &back"), {Qt::Key_Left},
                [this] { m_activePlayback->step(Direction::Back); })),
      forward(make("forward", tr("Step &forward"), {Qt::Key_Right},
                   [this] { m_activePlayback->step(Direction::Forward); })),
      previousKey(make("previousKey", tr("P&revious key moment"), {Qt::Key_PageUp},
                       [this] { m_activePlayback->skipToKeyMoment(Direction::Back); })),
      nextKey(make("nextKey", tr("&Next key moment"), {Qt::Key_PageDown},
                   [this] { m_activePlayback->skipToKeyMoment(Direction::Forward); })),
      toStart(make("toStart", tr("Go to the &start"), {Qt::Key_Home},
                   [this] { m_activePlayback->goTo(0); })),
      toEnd(make("toEnd", tr("Go to the &end"), {Qt::Key_End},
                 [this] { m_activePlayback->goTo(lastStep); })),
      over(make("over", tr("Step &over"), {Qt::Key_F10, Qt::SHIFT | Qt::Key_Right},
                [&playback] { playback.stepOver(); })),
      out(make("out", tr("Step o&ut"), {Qt::SHIFT | Qt::Key_F11, Qt::SHIFT | Qt::Key_Up},
               [&playback] { playback.stepOut(); })),
      goToStep(make("goToStep", tr("&Go to step…"), {Qt::CTRL | Qt::Key_G},
                    [this, window] { askForStep(window); })),
      phaseMark(make("phaseMark", tr("Skip to the result"), {Qt::CTRL | Qt::Key_PageDown},
                     [&playback, window] {
                         if (const auto* place = playback.job().puzzle->abilities.find<PhaseMark>())
                             playback.goToFirst(place->kind);
                         else if (playback.job().puzzle->abilities.has<CountAbility>())
                             (new CountDialog(playback.job(), activeWindowOr(window)))->open();
                     })),
      slower(make("slower", tr("S&lower"), {Qt::Key_Minus}, [this] { changeSpeed(-1); })),
      faster(make("faster", tr("F&aster"), {Qt::Key_Plus, Qt::Key_Equal},
                  [this] { changeSpeed(+1); })),
      detail(make("nextDetail", tr("Next level of &detail"), {Qt::Key_D},
                  [this] {
                      m_activePlayback->setStride(
                          (m_activePlayback->stride() + 1) %
                          static_cast<int>(m_activePlayback->strides().size()));
                  })),
      clearBreakpoints(make("clearBreakpoints", tr("&Clear breakpoints"), {},
                            [&playback] { playback.clearBreakpoints(); })),
      m_playback(playback)
{
    playPause->setAutoRepeat(false);
    over->setToolTip(tr("Run to the end of the branch that begins here"));
    out->setToolTip(tr("Run to the end of the branch that this step is in"));
    connect(&playback, &Playback::jobChanged, this, &PlaybackActions::refresh);
    connect(&playback, &Playback::stateChanged, this, &PlaybackActions::refresh);
    connect(&playback, &Playback::progressChanged, this, &PlaybackActions::refresh);
}

QAction* PlaybackActions::make(const char* name, const QString& text,
                               const QList<QKeySequence>& keys, std::function<void()> command)
{
    return makeAction(this, name, text, keys, [this, run = std::move(command)] {
        Q_EMIT aboutToRun();
        if (!m_interceptor || !m_interceptor())
            run();
    });
}

void PlaybackActions::fill(QMenu& menu) const
{
    menu.addActions({playPause, stop, slower, faster, detail});
    menu.addSeparator();
    menu.addActions({forward, back, nextKey, previousKey, phaseMark});
    menu.addSeparator();
    menu.addActions({toStart, toEnd, goToStep});
    menu.addSeparator();
    menu.addActions({over, out, clearBreakpoints});
}

void PlaybackActions::setPlayback(AbstractPlayback* activePlayback)
{
    m_activePlayback = activePlayback;
    refresh();
}

void PlaybackActions::setPresenting(bool isOn, bool isInLesson) const
{
    using Keys = QList<QKeySequence>;
    const bool pagesStep = isOn && !isInLesson;
    const bool isShifted = isOn || isInLesson;
    back->setShortcuts(pagesStep ? Keys{Qt::Key_Left, Qt::Key_PageUp} : Keys{Qt::Key_Left});
    forward->setShortcuts(pagesStep ? Keys{Qt::Key_Right, Qt::Key_PageDown} : Keys{Qt::Key_Right});
    previousKey->setShortcut(isShifted ? Qt::SHIFT | Qt::Key_PageUp : Qt::Key_PageUp);
    nextKey->setShortcut(isShifted ? Qt::SHIFT | Qt::Key_PageDown : Qt::Key_PageDown);
    stop->setShortcut(isOn ? QKeySequence() : Qt::Key_Escape);
}

void PlaybackActions::changeSpeed(int notches)
{
    m_activePlayback->setSpeed(speeds.at(
        std::clamp<int>(notchOf(m_activePlayback->speed()) + notches, 0, speeds.size() - 1)));
}

void PlaybackActions::askForStep(QWidget* window)
{
    m_playback.pause();
    (new StepDialog(m_playback, activeWindowOr(window)))->open();
}

void PlaybackActions::refresh()
{
    const auto* place = m_playback.job().puzzle->abilities.find<PhaseMark>();
    const RunProgress& progress = m_playback.progress();
    const bool isWatching = m_activePlayback == &m_playback;
    for (QAction* action : {playPause, stop, back, forward, previousKey, nextKey, toStart, toEnd,
                            slower, faster, detail})
        action->setEnabled(m_activePlayback != nullptr);
    for (QAction* action : {over, out, goToStep})
        action->setEnabled(isWatching);
    // Keep the command in Predict, where hiding it would give away that no phase mark comes.
    const bool canSkip =
        place && (progress.phaseMark || !progress.complete || m_playback.isPredicting());
    const auto* counting = m_playback.job().puzzle->abilities.find<CountAbility>();
    phaseMark->setVisible(isWatching && (canSkip || counting));
    if (place || counting)
        phaseMark->setText(localized(place ? place->label : counting->label));
    clearBreakpoints->setEnabled(isWatching && !m_playback.breakpoints().empty());
}

} // namespace rs::ui
