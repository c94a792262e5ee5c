// The playback commands with their keys, for the menu and the buttons to share.
#pragma once

#include "ui/playback/playback.h"

#include <QAction>

class QMenu;

namespace rs::ui {

class PlaybackActions : public QObject {
    Q_OBJECT

public:
    PlaybackActions(Playback& playback, QWidget* window);

    void fill(QMenu& menu) const;

    /// Sets the target of the commands; null disables them all. Some work only in Watch mode.
    void setPlayback(AbstractPlayback* activePlayback);

    /// A clicker sends PageUp and PageDown, so while presenting those keys move by one step.
    /// While a lesson has those two keys, nothing here does.
    void setPresenting(bool isOn, bool isInLesson) const;

    /// The interceptor is called before each command, and returns true to suppress that command.
    void setInterceptor(std::function<bool()> interceptor)
    {
        m_interceptor = std::move(interceptor);
    }

    QAction* const playPause;
    QAction* const stop;
    QAction* const back;
    QAction* const forward;
    QAction* const previousKey;
    QAction* const nextKey;
    QAction* const toStart;
    QAction* const toEnd;
    QAction* const over;
    QAction* const out;
    QAction* const goToStep;
    QAction* const phaseMark;
    QAction* const slower;
    QAction* const faster;
    QAction* const detail;
    QAction* const clearBreakpoints;

Q_SIGNALS:
    /// Emitted before any command is carried out.
    void aboutToRun();

private:
    QAction* make(const char* name, const QString& text, const QList<QKeySequence>& keys,
                  std::function<void()> command);
    void changeSpeed(int notches);
    void askForStep(QWidget* window);
    void refresh();

    Playback& m_playback;
    AbstractPlayback* m_activePlayback = &m_playback;
    std::function<bool()> m_interceptor;
};

} // namespace rs::ui
