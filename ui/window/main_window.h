// Puts the panels together round one lesson.
#pragma once

#include "ui/playback/lesson.h"
#include "ui/window/preferences.h"

#include <QMainWindow>

class QSplitter;

namespace rs::ui {

class ExerciseDialog;
class BookmarkMenu;
class Document;
class ExportActions;
class FileActions;
class Filing;
class LessonActions;
class Presentation;
class RunActions;
class Sidebar;
class Workspace;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Opens on `job`, or on what was open last.
    explicit MainWindow(Preferences& preferences, const std::optional<Job>& job = std::nullopt);
    ~MainWindow() override;

    [[nodiscard]] Lesson& lesson() { return *m_lesson; }
    [[nodiscard]] Document& document() { return *m_document; }
    [[nodiscard]] Filing& filing() { return *m_filing; }
    [[nodiscard]] Player& player() { return m_lesson->player; }
    [[nodiscard]] Presentation& presentation() { return *m_presentation; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    bool event(QEvent* event) override;

private:
    void connectPanels();
    void connectDocument();
    void buildMenus();
    void fillFileMenu(QMenu& menu);
    void fillViewMenu(QMenu& menu);
    void resetLayout();
    [[nodiscard]] std::array<QSplitter*, 3> splitters() const;

    void choosePuzzle(const Puzzle& puzzle);
    /// Remembers what was open first.
    void switchTo(const Job& job);
    void open(const Job& job);
    void resumeWatching();
    void rememberJob();

    /// Shows the dialog, which is made when it is first wanted.
    ExerciseDialog& offerExercises();

    Preferences& m_preferences;
    Lesson* m_lesson;
    Document* m_document;
    Filing* m_filing;
    FileActions* m_fileActions;
    BookmarkMenu* m_bookmarks;
    ExportActions* m_exportActions;
    RunActions* m_runActions;
    LessonActions* m_lessonActions;
    Presentation* m_presentation;
    Sidebar* m_sidebar;
    Workspace* m_workspace;
    /// The sidebar beside the workspace.
    QSplitter* m_outer;
    ExerciseDialog* m_exercises = nullptr;
};

} // namespace rs::ui
