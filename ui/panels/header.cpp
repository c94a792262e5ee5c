#include "ui/panels/header.h"

#include "ui/language.h"
#include "ui/panels/controls.h"

#include <QGridLayout>

namespace rs::ui {

Header::Header(const Player& player, const RunActions& actions)
    : m_title(makeLabel({}, "title")), m_task(makeLabel({}, "muted")), m_hint(makeLabel({}, "hint"))
{
    m_title->setObjectName("title");
    m_task->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_hint->setObjectName("hint");
    m_hint->setFixedSize(270, 44);
    m_hint->setWordWrap(true);
    m_hint->setAlignment(Qt::AlignRight | Qt::AlignVCenter);

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(4, 0, 0, 0);
    layout->setVerticalSpacing(0);
    layout->addWidget(m_title, 0, 0);
    layout->addWidget(m_task, 1, 0);
    layout->addWidget(m_hint, 0, 1, 2, 1);
    layout->addWidget(makeButton(actions.landmark, "primary"), 0, 2, 2, 1);
    layout->setColumnStretch(0, 1);
    connect(&player, &Player::jobChanged, this, [this, &player] { describe(player.job()); });
}

void Header::describe(const Job& job)
{
    const Brief brief = job.puzzle->brief(job.settings);
    m_title->setText(localized(brief.title));
    m_task->setText(localized(brief.task));
    window()->setWindowTitle(tr("%1 – Riddlescope").arg(m_title->text()));
    m_invitation = brief.invitation;
    m_hint->setVisible(!m_invitation.empty());
    showHint({});
}

void Header::showHint(const Text& hint)
{
    m_hint->setText(localized(hint.empty() ? m_invitation : hint));
}

} // namespace rs::ui
