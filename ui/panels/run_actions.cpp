#include "ui/panels/run_actions.h"

#include "ui/language.h"
#include "ui/panels/census_dialog.h"
#include "ui/panels/controls.h"
#include "ui/panels/step_dialog.h"

#include <QApplication>
#include <QMenu>

namespace rs::ui {

RunActions::RunActions(Player& player, QWidget* window)
    : QObject(window), playPause(make("playPause", tr("&Play or pause"), {Qt::Key_Space},
                                      [this] { m_playback->togglePlay(); })),
      stop(make("stop", tr("S&top"), {Qt::Key_Escape}, [this] { m_playback->pause(); })),
      back(make("back", tr("Step &back"), {Qt::Key_Left},
                [this] { m_playback->step(Direction::Back); })),
      forward(make("forward", tr("Step &forward"), {Qt::Key_Right},
                   [this] { m_playback->step(Direction::Forward); })),
      previousKey(make("previousKey", tr("P&revious key moment"), {Qt::Key_PageUp},
                       [this] { m_playback->skipToKeyMoment(Direction::Back); })),
      nextKey(make("nextKey", tr("&Next key moment"), {Qt::Key_PageDown},
                   [this] { m_playback->skipToKeyMoment(Direction::Forward); })),
      toStart(
          make("toStart", tr("Go to the &start"), {Qt::Key_Home}, [this] { m_playback->goTo(0); })),
      toEnd(make("toEnd", tr("Go to the &end"), {Qt::Key_End},
                 [this] { m_playback->goTo(lastStep); })),
      over(make("over", tr("Step &over"), {Qt::Key_F10, Qt::SHIFT | Qt::Key_Right},
                [&player] { player.stepOver(); })),
      out(make("out", tr("Step o&ut"), {Qt::SHIFT | Qt::Key_F11, Qt::SHIFT | Qt::Key_Up},
               [&player] { player.stepOut(); })),
      goToStep(
          make("goToStep", tr("&Go to step…"), {Qt::CTRL | Qt::Key_G}, [this] { askForStep(); })),
      landmark(make("landmark", tr("Skip to the result"), {Qt::CTRL | Qt::Key_PageDown},
                    [&player, window] {
                        if (const auto& place = player.job().puzzle->landmark)
                            player.goToFirst(place->kind);
                        else if (player.job().puzzle->census)
                            (new CensusDialog(player.job(), QApplication::activeWindow() != nullptr
                                                                ? QApplication::activeWindow()
                                                                : window))
                                ->open();
                    })),
      slower(make("slower", tr("S&lower"), {Qt::Key_Minus}, [this] { changeSpeed(-1); })),
      faster(make("faster", tr("F&aster"), {Qt::Key_Plus, Qt::Key_Equal},
                  [this] { changeSpeed(+1); })),
      detail(make("nextDetail", tr("Next level of &detail"), {Qt::Key_D},
                  [this] {
                      m_playback->setStride((m_playback->stride() + 1) %
                                            static_cast<int>(m_playback->strides().size()));
                  })),
      clearBreakpoints(make("clearBreakpoints", tr("&Clear breakpoints"), {},
                            [&player] { player.clearBreakpoints(); })),
      m_player(player)
{
    playPause->setAutoRepeat(false);
    over->setToolTip(tr("Run to the end of the branch that begins here"));
    out->setToolTip(tr("Run to the end of the branch that this step is in"));
    connect(&player, &Player::jobChanged, this, &RunActions::refresh);
    connect(&player, &Player::stateChanged, this, &RunActions::refresh);
    connect(&player, &Player::progressChanged, this, &RunActions::refresh);
}

QAction* RunActions::make(const char* name, const QString& text, const QList<QKeySequence>& keys,
                          std::function<void()> command)
{
    return makeAction(this, name, text, keys, [this, run = std::move(command)] {
        Q_EMIT aboutToRun();
        if (!m_interceptor || !m_interceptor())
            run();
    });
}

void RunActions::fill(QMenu& menu) const
{
    menu.addActions({playPause, stop, slower, faster, detail});
    menu.addSeparator();
    menu.addActions({forward, back, nextKey, previousKey, landmark});
    menu.addSeparator();
    menu.addActions({toStart, toEnd, goToStep});
    menu.addSeparator();
    menu.addActions({over, out, clearBreakpoints});
}

void RunActions::setPlayback(Playback* playback)
{
    m_playback = playback;
    refresh();
}

void RunActions::setPresenting(bool isOn) const
{
    using Keys = QList<QKeySequence>;
    back->setShortcuts(isOn ? Keys{Qt::Key_Left, Qt::Key_PageUp} : Keys{Qt::Key_Left});
    forward->setShortcuts(isOn ? Keys{Qt::Key_Right, Qt::Key_PageDown} : Keys{Qt::Key_Right});
    previousKey->setShortcut(isOn ? Qt::SHIFT | Qt::Key_PageUp : Qt::Key_PageUp);
    nextKey->setShortcut(isOn ? Qt::SHIFT | Qt::Key_PageDown : Qt::Key_PageDown);
    stop->setShortcut(isOn ? QKeySequence() : Qt::Key_Escape);
}

void RunActions::changeSpeed(int notches)
{
    m_playback->setSpeed(
        speeds.at(std::clamp<int>(notchOf(m_playback->speed()) + notches, 0, speeds.size() - 1)));
}

void RunActions::askForStep()
{
    m_player.pause();
    (new StepDialog(m_player, QApplication::activeWindow()))->open();
}

void RunActions::refresh()
{
    const auto& place = m_player.job().puzzle->landmark;
    const Progress& progress = m_player.progress();
    const bool isWatching = m_playback == &m_player;
    for (QAction* action : {playPause, stop, back, forward, previousKey, nextKey, toStart, toEnd,
                            slower, faster, detail})
        action->setEnabled(m_playback != nullptr);
    for (QAction* action : {over, out, goToStep})
        action->setEnabled(isWatching);
    // Whether there is a landmark at all would give a prediction away.
    const bool canSkip =
        place && (progress.landmark || !progress.complete || m_player.isPredicting());
    const auto& census = m_player.job().puzzle->census;
    landmark->setVisible(isWatching && (canSkip || census));
    if (place || census)
        landmark->setText(localized(place ? place->label : census->label));
    clearBreakpoints->setEnabled(isWatching && m_player.hasBreakpoints());
}

} // namespace rs::ui
