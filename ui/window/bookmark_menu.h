// The document's bookmarks as a menu, with the commands that add, change and visit them.
#pragma once

#include "ui/window/filing.h"

#include <QMenu>

namespace rs::ui {

class BookmarkMenu : public QMenu {
    Q_OBJECT

public:
    BookmarkMenu(Lesson& lesson, Document& document, Filing& filing, QWidget* window);

    QAction* const add;
    QAction* const remove;
    QAction* const next;
    QAction* const previous;

private:
    void refresh();
    void list();
    void visit(Step step);
    void visitNearest(Direction direction);
    void askForWords();
    void removeHere();
    /// Puts a bookmark, or none, in the place of any at `step`.
    void replaceAt(Step step, const std::optional<Bookmark>& bookmark);

    Lesson& m_lesson;
    Document& m_document;
    Filing& m_filing;
    QList<QAction*> m_listed;
};

} // namespace rs::ui
