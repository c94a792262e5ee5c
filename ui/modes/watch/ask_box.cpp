#include "ui/modes/watch/ask_box.h"

#include "ui/i18n/language.h"
#include "ui/style/style.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>

namespace rs::ui {

AskBox::AskBox(Playback& playback)
    : m_playback(playback),
      m_claim(new QLineEdit(QString::fromStdString(playback.inquiry().claim))),
      m_verdict(makeLabel({}, "field"))
{
    m_claim->setObjectName("claim");
    m_claim->setAccessibleName(tr("A claim to try out"));
    m_claim->setClearButtonEnabled(true);
    m_verdict->setObjectName("claimVerdict");
    m_verdict->setWordWrap(true);
    m_verdict->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_verdict->setMinimumHeight(38);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(14, 0, 12, 6);
    layout->addWidget(makeLabel(tr("Ask"), "heading"));
    layout->addWidget(m_claim, 1);
    layout->addWidget(m_verdict, 1);
    m_claim->findChild<QAbstractButton*>()->setAccessibleName(tr("Clear the claim"));

    m_debounce.setSingleShot(true);
    m_debounce.setInterval(400);
    connect(&m_debounce, &QTimer::timeout, this, &AskBox::ask);
    connect(m_claim, &QLineEdit::textChanged, &m_debounce, qOverload<>(&QTimer::start));
    connect(m_claim, &QLineEdit::returnPressed, this, [this] {
        ask();
        Q_EMIT left();
    });
    m_claim->installEventFilter(this);
    connect(&playback, &Playback::jobChanged, this, [this] {
        m_claim->setPlaceholderText(
            tr("Any claim, like %1")
                .arg(QString::fromStdString(
                    m_playback.job().puzzle->abilities.has<InquiryAbility>()
                        ? m_playback.job().puzzle->abilities.get<InquiryAbility>().sampleClaim(
                              *m_playback.job().instance)
                        : "")));
        refresh();
    });
    connect(&playback, &Playback::inquiryChanged, this, [this] {
        // A bookmark brings its own claim. One that is still being typed is left alone.
        if (const auto claim = QString::fromStdString(m_playback.inquiry().claim);
            claim != m_claim->text() && !m_debounce.isActive())
            m_claim->setText(claim);
    });
    connect(&playback, &Playback::stateChanged, this, &AskBox::refresh);
    connect(&playback, &Playback::snapshotChanged, this, &AskBox::refresh);
}

bool AskBox::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride &&
        static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape)
        Q_EMIT left();
    return false;
}

void AskBox::clear()
{
    m_claim->clear();
    ask();
}

void AskBox::ask()
{
    m_debounce.stop();
    m_playback.tryClaim(m_claim->text().toStdString());
}

void AskBox::refresh()
{
    // Hidden in Predict, where it would give the answer away.
    setVisible(m_playback.job().puzzle->abilities.has<InquiryAbility>() &&
               !m_playback.isPredicting());
    const InquiryResult inquiryResult =
        m_playback.snapshot() ? m_playback.snapshot()->inquiryResult : InquiryResult();
    m_verdict->setText(inquiryResult.verdict.empty() ? tr("The worlds in which it holds light up.")
                                                     : localized(inquiryResult.verdict));
    m_verdict->setVisible(!inquiryResult.verdict.empty() || !isTextEnlarged());
    setRole(*m_verdict, inquiryResult.isRefusal         ? "error"
                        : inquiryResult.verdict.empty() ? "field"
                                                        : "caution");
}

} // namespace rs::ui
