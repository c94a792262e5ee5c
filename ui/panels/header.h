// The strip above the scene: the puzzle's title and task, and the modes.
#pragma once

#include "ui/panels/lesson_actions.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace rs::ui {

class Header : public QWidget {
    Q_OBJECT

public:
    Header(const Lesson& lesson, const LessonActions& actions, QAction* landmark,
           const QList<QAction*>& extras);

    /// Stands in for the general invitation, until an empty one is shown.
    void showHint(const Text& hint);
    /// The same, for a few seconds.
    void showNotice(const Text& notice);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void describe();
    void fitTitle();
    void fitWords();

    const Lesson& m_lesson;
    Brief m_brief;
    Text m_pointed;
    QLabel* m_title;
    QLabel* m_task;
    QLabel* m_hint;
    QPushButton* m_landmark;
    const QAction& m_landmarkAction;
    /// In order. The last make way first, since the menus have them too.
    QList<QPushButton*> m_buttons;
};

} // namespace rs::ui
