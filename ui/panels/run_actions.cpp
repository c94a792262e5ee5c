#include "ui/panels/run_actions.h"

#include "ui/language.h"
#include "ui/panels/step_dialog.h"

#include <QMenu>

namespace rs::ui {

RunActions::RunActions(Player& player, QWidget* window)
    : QObject(window), playPause(make("playPause", tr("&Play or pause"), {Qt::Key_Space},
                                      [&player] { player.togglePlay(); })),
      stop(make("stop", tr("S&top"), {Qt::Key_Escape}, [&player] { player.pause(); })),
      back(make("back", tr("Step &back"), {Qt::Key_Left},
                [&player] { player.step(Direction::Back); })),
      forward(make("forward", tr("Step &forward"), {Qt::Key_Right},
                   [&player] { player.step(Direction::Forward); })),
      previousKey(make("previousKey", tr("P&revious key moment"), {Qt::Key_PageUp},
                       [&player] { player.skipToKeyMoment(Direction::Back); })),
      nextKey(make("nextKey", tr("&Next key moment"), {Qt::Key_PageDown},
                   [&player] { player.skipToKeyMoment(Direction::Forward); })),
      toStart(
          make("toStart", tr("Go to the &start"), {Qt::Key_Home}, [&player] { player.goTo(0); })),
      toEnd(
          make("toEnd", tr("Go to the &end"), {Qt::Key_End}, [&player] { player.goTo(lastStep); })),
      over(make("over", tr("Step &over"), {Qt::Key_F10, Qt::SHIFT | Qt::Key_Right},
                [&player] { player.stepOver(); })),
      out(make("out", tr("Step o&ut"), {Qt::SHIFT | Qt::Key_F11, Qt::SHIFT | Qt::Key_Up},
               [&player] { player.stepOut(); })),
      goToStep(
          make("goToStep", tr("&Go to step…"), {Qt::CTRL | Qt::Key_G}, [this] { askForStep(); })),
      landmark(make("landmark", {}, {Qt::CTRL | Qt::Key_PageDown},
                    [&player] {
                        if (const auto& place = player.job().puzzle->landmark)
                            player.goToFirst(place->kind);
                    })),
      slower(make("slower", tr("S&lower"), {Qt::Key_Minus}, [this] { changeSpeed(-1); })),
      faster(make("faster", tr("F&aster"), {Qt::Key_Plus, Qt::Key_Equal},
                  [this] { changeSpeed(+1); })),
      clearBreakpoints(make("clearBreakpoints", tr("&Clear breakpoints"), {},
                            [&player] { player.clearBreakpoints(); })),
      m_player(player), m_window(window)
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
    auto* action = new QAction(text, this);
    action->setObjectName(name);
    action->setShortcuts(keys);
    connect(action, &QAction::triggered, this, [this, run = std::move(command)] {
        Q_EMIT aboutToRun();
        run();
    });
    return action;
}

void RunActions::fill(QMenu& menu) const
{
    menu.addActions({playPause, stop, slower, faster});
    menu.addSeparator();
    menu.addActions({forward, back, nextKey, previousKey, landmark});
    menu.addSeparator();
    menu.addActions({toStart, toEnd, goToStep});
    menu.addSeparator();
    menu.addActions({over, out, clearBreakpoints});
}

void RunActions::changeSpeed(int notches)
{
    m_player.setSpeed(
        speeds.at(std::clamp<int>(notchOf(m_player.speed()) + notches, 0, speeds.size() - 1)));
}

void RunActions::askForStep()
{
    m_player.pause();
    (new StepDialog(m_player, m_window))->open();
}

void RunActions::refresh()
{
    const auto& place = m_player.job().puzzle->landmark;
    const Progress& progress = m_player.progress();
    landmark->setVisible(place && (progress.landmark || !progress.complete));
    if (place)
        landmark->setText(localized(place->label));
    clearBreakpoints->setEnabled(m_player.hasBreakpoints());
}

} // namespace rs::ui
