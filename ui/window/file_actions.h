// The commands that make, open, edit and save `.riddle` files, for the menu and the buttons to
// share.
#pragma once

#include "ui/playback/background.h"
#include "ui/window/filing.h"

#include <QAction>

namespace rs::ui {

class FileActions : public QObject {
    Q_OBJECT

public:
    FileActions(Lesson& lesson, Document& document, Filing& filing, QWidget* window);

    void fill(QMenu& menu);

    /// The ways to begin a new one.
    QMenu* const fresh;
    QAction* const gallery;
    QAction* const open;
    QAction* const save;
    QAction* const saveAs;
    /// Checked while the editor is open.
    QAction* const edit;
    /// Turns the birthday or the hats into a written puzzle.
    QAction* const rewrite;
    QAction* const reference;

Q_SIGNALS:
    /// Comes before any command is carried out.
    void aboutToRun();

private:
    QAction* make(const char* name, const QString& text, const QList<QKeySequence>& keys,
                  std::function<void()> command);
    void openForEditing(const std::string& text);
    void toggleEditor();
    void rewriteJob();

    Lesson& m_lesson;
    Document& m_document;
    Filing& m_filing;
    QWidget* m_window;
    Background m_rewriting;
};

} // namespace rs::ui
