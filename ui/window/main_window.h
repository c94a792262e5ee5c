// Puts the panels together round one player.
#pragma once

#include "ui/playback/player.h"
#include "ui/window/preferences.h"

#include <QMainWindow>

class QSplitter;

namespace rs::ui {

class ExerciseDialog;
class RunActions;
class Sidebar;
class Stage;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Opens on `job`, or on what was open last.
    explicit MainWindow(Preferences& preferences, const std::optional<Job>& job = std::nullopt);

    [[nodiscard]] Player& player() { return *m_player; }

protected:
    void closeEvent(QCloseEvent* event) override;
    bool event(QEvent* event) override;

private:
    QWidget* buildCodeCard();
    QWidget* buildPanels();
    void buildMenus();
    void resetLayout();

    void choosePuzzle(const Puzzle& puzzle);
    /// Remembers what was open first.
    void switchTo(const Job& job);
    void open(const Job& job);

    /// Shows the dialog, which is made when it is first wanted.
    ExerciseDialog& offerExercises();

    void rememberJob();

    Preferences& m_preferences;
    Player* m_player;
    RunActions* m_actions;
    Sidebar* m_sidebar;
    Stage* m_stage;
    ExerciseDialog* m_exercises = nullptr;

    /// The sidebar beside the rest; the stage beside the cards; one card above the other.
    QSplitter* m_outer;
    QSplitter* m_columns;
    QSplitter* m_cards;
};

} // namespace rs::ui
