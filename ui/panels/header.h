// The strip above the scene: the puzzle's title and task, and what can be done next.
#pragma once

#include "ui/panels/run_actions.h"

#include <QWidget>

class QLabel;

namespace rs::ui {

class Header : public QWidget {
    Q_OBJECT

public:
    Header(const Player& player, const RunActions& actions);

    /// Stands in for the puzzle's general invitation, until an empty one is shown.
    void showHint(const Text& hint);

private:
    void describe(const Job& job);

    QLabel* m_title;
    QLabel* m_task;
    QLabel* m_hint;
    Text m_invitation;
};

} // namespace rs::ui
