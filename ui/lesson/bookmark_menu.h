// The lesson's bookmarks as a menu, with the commands that add, change and visit them.
#pragma once

#include "ui/lesson/file_controller.h"
#include "ui/lesson/lesson_controller.h"

#include <QMenu>

namespace rs::ui {

class BookmarkMenu : public QMenu {
    Q_OBJECT

public:
    BookmarkMenu(ModeController& modes, Document& document, LessonController& lesson,
                 FileController& fileController, QWidget* window);

    /// These act on the selected bookmark: the one on screen, or else the last one visited.
    [[nodiscard]] QList<QAction*> editingActions() const
    {
        return {change, update, duplicate, earlier, later, remove};
    }
    void move(std::size_t from, std::size_t to);

    /// Tells which panels are beside the scene, so that a new bookmark shows them too.
    std::function<std::set<Panel>()> panelsOnScreen;

    QAction* const add;
    QAction* const addSlide;
    QAction* const addQuestion;
    QAction* const change;
    QAction* const update;
    QAction* const duplicate;
    QAction* const earlier;
    QAction* const later;
    QAction* const remove;
    QAction* const rename;
    QAction* const next;
    QAction* const previous;
    /// The clicker. They have PageDown and PageUp while the lesson leads.
    QAction* const forward;
    QAction* const back;

private:
    [[nodiscard]] std::function<void()> onSelected(std::function<void(std::size_t)> command);
    void refresh();
    void list();
    [[nodiscard]] std::vector<Bookmark> copyOfLesson() const;
    /// A bookmark of the screen, with a name and a range that suit it.
    [[nodiscard]] Bookmark proposal() const;
    void bookmarkScreen();
    /// Opens the dialog for the bookmark at `index`, or for a new one if there is no index.
    /// Takes a copy, since reading the text again would invalidate a reference.
    void edit(Bookmark bookmark, std::optional<std::size_t> index);
    void insert(const Bookmark& bookmark);
    void updateAt(std::size_t index);
    void askForTitle();
    void removeAt(std::size_t index);

    ModeController& m_modes;
    Document& m_document;
    LessonController& m_lesson;
    FileController& m_files;
    QMenu* m_list;
};

} // namespace rs::ui
