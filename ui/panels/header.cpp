#include "ui/panels/header.h"

#include "ui/language.h"
#include "ui/panels/controls.h"

#include <QBoxLayout>

namespace rs::ui {

Header::Header(const Lesson& lesson, const LessonActions& actions, QAction* landmark,
               const QList<QAction*>& extras)
    : m_lesson(lesson), m_title(makeLabel({}, "title")), m_task(makeLabel({}, "muted")),
      m_hint(makeLabel({}, "hint")), m_landmark(makeButton(landmark, "chip"))
{
    m_title->setObjectName("title");
    m_hint->setObjectName("hint");
    for (QLabel* label : {m_title, m_task})
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_hint->setMinimumWidth(1);
    m_task->setMinimumHeight(24);

    auto* top = new QHBoxLayout;
    top->setSpacing(4);
    top->addWidget(m_title, 1);
    for (QAction* mode : {actions.watch, actions.play, actions.compare})
        top->addWidget(makeButton(mode, "mode"));
    top->addSpacing(22);
    top->addWidget(makeButton(actions.predict, "switch"));
    for (QAction* extra : extras)
        top->addWidget(makeButton(extra, "switch"));
    auto* below = new QHBoxLayout;
    below->setSpacing(10);
    below->addWidget(m_task, 1);
    below->addWidget(m_hint);
    below->addWidget(m_landmark);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 0, 0, 0);
    m_hint->setContentsMargins(0, 0, 4, 0);
    layout->setSpacing(2);
    layout->addLayout(top);
    layout->addLayout(below);

    connect(&lesson.player, &Player::jobChanged, this, &Header::describe);
    connect(&lesson, &Lesson::modeChanged, this, &Header::describe);
    connect(&lesson.quizmaster, &Quizmaster::changed, this, &Header::fitWords);
    connect(&lesson.player, &Player::snapshotChanged, this, [this] {
        if (m_lesson.player.isPredicting())
            fitWords();
    });
    connect(landmark, &QAction::changed, this, &Header::fitWords);
}

void Header::describe()
{
    const Job& job = m_lesson.job();
    m_brief = job.brief();
    m_title->setText(localized(m_brief.title));
    window()->setWindowTitle(tr("%1 – Riddlescope").arg(m_title->text()));
    showHint({});
}

void Header::showHint(const Text& hint)
{
    m_pointed = hint;
    fitWords();
}

void Header::showNotice(const Text& notice)
{
    showHint(notice);
    QTimer::singleShot(3000, this, [this] { showHint({}); });
}

void Header::resizeEvent(QResizeEvent* /*event*/)
{
    fitWords();
}

/// The task matters more than an invitation, but less than anything else that is to be said.
void Header::fitWords()
{
    if (m_lesson.job().puzzle == nullptr)
        return;
    const Mode mode = m_lesson.mode();
    Text hint = m_pointed.empty() ? m_brief.caution : m_pointed;
    if (const Quizmaster& quiz = m_lesson.quizmaster;
        hint.empty() && mode == Mode::Watch && m_lesson.player.isPredicting()) {
        hint = quiz.answered() == 0
                   ? Text::tr("Press Space to go on to a question.")
                   : Text::tr("Score: %1 of %2.").with(quiz.right(), quiz.answered());
        if (quiz.phase() == Quizmaster::Phase::Asking)
            hint = Text::tr("Space reveals the answer.");
    }
    if (hint.empty() && m_lesson.isHandedOver())
        hint = Text::tr("This is your position. Play takes you back to it.");
    const bool isUrgent = !hint.empty();
    if (!isUrgent && mode != Mode::Compare)
        hint = mode == Mode::Play ? m_lesson.job().puzzle->playing.invitation : m_brief.invitation;
    setRole(*m_hint, m_pointed.empty() && !m_brief.caution.empty() ? "caution" : "hint");
    m_hint->setText(localized(hint));

    const QString task = localized(m_brief.task);
    const int room =
        width() - 18 - (m_landmark->isHidden() ? 0 : m_landmark->sizeHint().width() + 10);
    const int hintWidth = m_hint->sizeHint().width();
    const bool showsHint =
        isUrgent || m_task->fontMetrics().horizontalAdvance(task) + hintWidth <= room;
    m_hint->setVisible(showsHint);
    m_task->setText(
        m_task->fontMetrics().elidedText(task, Qt::ElideRight, room - (showsHint ? hintWidth : 0)));
}

} // namespace rs::ui
