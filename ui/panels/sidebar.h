// The column on the left: the puzzles to choose from, and the settings of the chosen one.
#pragma once

#include "core/engine/job.h"

#include <QFrame>

class QButtonGroup;
class QScrollArea;

namespace rs::ui {

class SettingsForm;

class Sidebar : public QFrame {
    Q_OBJECT

public:
    Sidebar();

    /// Selects the job's puzzle and makes a new form for it. Emits no signal.
    void showJob(const Job& job);

    [[nodiscard]] SettingsForm& form() const { return *m_form; }

Q_SIGNALS:
    void puzzleChosen(const rs::Puzzle& puzzle);
    void jobEdited(const rs::Job& job);
    void committed();

private:
    QButtonGroup* m_puzzles;
    QScrollArea* m_formArea;
    SettingsForm* m_form = nullptr;
};

} // namespace rs::ui
