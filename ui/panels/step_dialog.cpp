#include "ui/panels/step_dialog.h"

#include "core/text/error.h"
#include "ui/language.h"
#include "ui/panels/controls.h"

#include <QBoxLayout>
#include <QLineEdit>

namespace rs::ui {

StepDialog::StepDialog(Player& player, QWidget* parent)
    : QDialog(parent), m_player(player),
      m_number(new QLineEdit(QString::number(player.position()))), m_error(makeLabel({}, "error"))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Go to step"));
    const Progress& progress = player.progress();
    QLabel* prompt = makeLabel(progress.complete && !player.isPredicting()
                                   ? tr("Step number, from 0 to %1:").arg(localized(progress.known))
                                   : tr("Step number:"));
    prompt->setBuddy(m_number);
    m_number->setMinimumWidth(280);
    m_number->selectAll();
    m_error->setWordWrap(true);
    m_error->hide();

    auto* layout = new QVBoxLayout(this);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->addWidget(prompt);
    layout->addWidget(m_number);
    layout->addWidget(m_error);
    addDialogButtons(*this, *layout, tr("Go"));
}

void StepDialog::accept()
{
    try {
        const Progress& progress = m_player.progress();
        m_player.goTo(
            readStep(m_number->text().toStdString(),
                     progress.complete && !m_player.isPredicting() ? progress.known : lastStep));
        QDialog::accept();
    } catch (const Error& error) {
        m_error->setText(localized(error.text()));
        m_error->show();
    }
}

} // namespace rs::ui
