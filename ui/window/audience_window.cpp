#include "ui/window/audience_window.h"

#include "ui/panels/code_view.h"
#include "ui/panels/controls.h"
#include "ui/panels/ink.h"
#include "ui/panels/look.h"
#include "ui/panels/play_stage.h"
#include "ui/panels/race_view.h"
#include "ui/panels/run_stage.h"

#include <QGridLayout>
#include <QStackedWidget>

namespace rs::ui {

AudienceWindow::AudienceWindow(Lesson& lesson)
    : m_lesson(lesson), m_stage(new RunStage(lesson.player, &lesson.quizmaster)),
      m_code(new CodeView(lesson.player)), m_pages(new QStackedWidget), m_ink(new Ink),
      m_notice(makeLabel({}, "notice")), m_blank(makeFrame("blank"))
{
    setWindowTitle(tr("Riddlescope presentation"));
    m_blank->setObjectName("blankScreen");
    m_blank->setCursor(Qt::BlankCursor);

    auto* watching = new QWidget;
    auto* columns = new QHBoxLayout(watching);
    columns->setContentsMargins(0, 0, 0, 0);
    columns->addWidget(m_stage, 68);
    columns->addWidget(m_code, 32);
    m_code->hide();
    m_pages->addWidget(watching);
    m_pages->addWidget(new PlayStage(lesson.coach));
    m_pages->addWidget(new RaceView(lesson.race, true));
    m_pages->widget(2)->setFocusPolicy(Qt::StrongFocus);
    watching->setFocusProxy(m_stage);
    m_pages->setContentsMargins(12, 12, 12, 4);

    // They lie one on top of another.
    auto* layers = new QGridLayout(this);
    layers->setContentsMargins(0, 0, 0, 0);
    layers->addWidget(m_pages, 0, 0);
    layers->addWidget(m_ink, 0, 0);
    layers->addWidget(m_notice, 0, 0, Qt::AlignTop | Qt::AlignHCenter);
    layers->addWidget(m_blank, 0, 0);
    m_notice->hide();
    m_blank->hide();

    m_noticeTime.setSingleShot(true);
    connect(&m_noticeTime, &QTimer::timeout, m_notice, &QWidget::hide);
    connect(&lesson, &Lesson::modeChanged, this, &AudienceWindow::showMode);
    // What was drawn was about the picture that is going.
    connect(&lesson.player, &Player::positionChanged, m_ink, &Ink::erase);
    connect(&lesson.race, &Race::positionChanged, m_ink, &Ink::erase);
    connect(&lesson.coach, &Coach::changed, m_ink, &Ink::erase);
    showMode();
}

void AudienceWindow::showMode()
{
    m_pages->setCurrentIndex(static_cast<int>(m_lesson.mode()));
    m_pages->currentWidget()->setFocus();
    m_ink->erase();
}

void AudienceWindow::setBlank(bool isBlank)
{
    m_blank->setVisible(isBlank);
}

void AudienceWindow::setCodeShown(bool isShown)
{
    m_code->setVisible(isShown);
}

void AudienceWindow::announce(const QString& words)
{
    m_notice->setText(words);
    m_notice->show();
    m_noticeTime.start(5000);
}

void AudienceWindow::closeEvent(QCloseEvent* event)
{
    QWidget::closeEvent(event);
    Q_EMIT closed();
}

void AudienceWindow::paintEvent(QPaintEvent* /*event*/)
{
    QPainter(this).fillRect(rect(), currentTheme().card);
}

} // namespace rs::ui
