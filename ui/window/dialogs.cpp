#include "ui/window/dialogs.h"

#include "core/text/error.h"
#include "ui/export/slide.h"
#include "ui/language.h"
#include "ui/panels/look.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QMessageBox>

namespace rs::ui {
void tell(QWidget* parent, QMessageBox::Icon icon, const Text& title, const Text& message)
{
    auto* box =
        new QMessageBox(icon, localized(title), localized(message), QMessageBox::Ok, parent);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

void askToSavePicture(QWidget* parent, const Job& job,
                      const std::shared_ptr<const Snapshot>& snapshot)
{
    auto* dialog = new QFileDialog(parent, localized(Text::tr("Save picture")), {},
                                   localized(Text::tr("PNG pictures (*.png)")));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(QStringLiteral("png"));
    dialog->selectFile(QStringLiteral("%1-%2.png")
                           .arg(QString::fromStdString(job.puzzle->id))
                           .arg(snapshot->step));
    QObject::connect(
        dialog, &QFileDialog::fileSelected, parent, [parent, job, snapshot](const QString& path) {
            try {
                savePng(renderSlide(job, *snapshot, {1920, 1080}, currentTheme()), path);
            } catch (const Error& error) {
                tell(parent, QMessageBox::Warning, Text::tr("The picture was not saved"),
                     error.text());
            }
        });
    dialog->open();
}

void showAbout(QWidget* parent)
{
    tell(parent, QMessageBox::NoIcon, Text::tr("About Riddlescope"),
         Text::tr("Riddlescope %1 shows how classic reasoning puzzles get solved, step by step, "
                  "forwards and backwards.\n\nIt is built with Qt %2.")
             .with(QCoreApplication::applicationVersion().toStdString(), std::string(qVersion())));
}

} // namespace rs::ui
