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
    /// Puts a bookmark, or none, in the place of the one at the step on show.
    void replaceHere(const std::optional<Bookmark>& bookmark);

    Lesson& m_lesson;
    Document& m_document;
    Filing& m_filing;
    QList<QAction*> m_listed;
};

} // namespace rs::ui
