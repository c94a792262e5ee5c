// What the class sees while a lesson is presented: the scene and its sentence, filling a screen.
#pragma once

#include "ui/playback/lesson.h"

#include <QWidget>

class QLabel;
class QStackedWidget;

namespace rs::ui {

class Ink;
class RunStage;

class AudienceWindow : public QWidget {
    Q_OBJECT

public:
    explicit AudienceWindow(Lesson& lesson);

    [[nodiscard]] RunStage& stage() { return *m_stage; }
    [[nodiscard]] Ink& ink() { return *m_ink; }

    void setBlank(bool isBlank);
    void setCodeShown(bool isShown);
    /// For a few seconds, along the top.
    void announce(const QString& words);

Q_SIGNALS:
    void closed();

protected:
    void closeEvent(QCloseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void showMode();

    Lesson& m_lesson;
    RunStage* m_stage;
    QWidget* m_code;
    QStackedWidget* m_pages;
    Ink* m_ink;
    QLabel* m_notice;
    QWidget* m_blank;
    QTimer m_noticeTime;
};

} // namespace rs::ui
