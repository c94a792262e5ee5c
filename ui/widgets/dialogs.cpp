#include "ui/widgets/dialogs.h"

#include "ui/i18n/language.h"

#include <QApplication>
#include <QFileDialog>
#include <QPushButton>

namespace rs::ui {

QWidget* activeWindowOr(QWidget* otherwise)
{
    return QApplication::activeWindow() != nullptr ? QApplication::activeWindow() : otherwise;
}

void showMessage(QWidget* parent, QMessageBox::Icon icon, const Text& title, const Text& message)
{
    auto* box =
        new QMessageBox(icon, localized(title), localized(message), QMessageBox::Ok, parent);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

QMessageBox* question(QWidget* parent, const char* name, const QString& title, const QString& words)
{
    auto* box = new QMessageBox(QMessageBox::NoIcon, title, words, QMessageBox::NoButton, parent);
    box->setObjectName(name);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    return box;
}

QPushButton* addAnswer(QMessageBox* box, const QString& label, QMessageBox::ButtonRole role,
                       const std::function<void()>& then)
{
    QPushButton* button = box->addButton(label, role);
    QObject::connect(box, &QDialog::finished, box->parent(), [box, button, then] {
        if (box->clickedButton() == button && then)
            then();
    });
    return button;
}

/// The suffix is added here, not by `setDefaultSuffix`: with GTK's dialog, Qt adds it only after
/// the dialog has checked the name for an existing file.
void askWhereToSave(QWidget* parent, const SaveRequest& request,
                    const std::function<void(const QString& path)>& then)
{
    const auto take = [parent, request, then](const QString& chosen) {
        const QFileInfo typed(chosen);
        if (!typed.suffix().isEmpty()) {
            then(chosen);
            return;
        }
        const QFileInfo file(chosen + (chosen.endsWith(u'.') ? "" : ".") + request.suffix);
        if (!file.exists()) {
            then(file.filePath());
            return;
        }
        QMessageBox* box = question(parent, "replace", localized(Text::tr("Replace the file?")),
                                    localized(Text::tr("There is already a file called “%1”.")
                                                  .with(file.fileName().toStdString())));
        addAnswer(box, localized(Text::tr("Replace it")), QMessageBox::DestructiveRole,
                  [then, file] { then(file.filePath()); });
        box->setDefaultButton(addAnswer(
            box, localized(Text::tr("Choose another name")), QMessageBox::AcceptRole, [=] {
                askWhereToSave(parent,
                               {request.title, file.absolutePath(), file.fileName(),
                                request.filters, request.suffix},
                               then);
            }));
        addAnswer(box, localized(Text::tr("Cancel")), QMessageBox::RejectRole, {});
        box->open();
    };
    auto* dialog = new QFileDialog(parent, request.title, request.folder, request.filters);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->selectFile(request.suggestedName);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, take, Qt::QueuedConnection);
    dialog->open();
}

void askForFolder(QWidget* parent, const QString& title, const QString& start,
                  const std::function<void(const QString& path)>& then)
{
    auto* dialog = new QFileDialog(parent, title, start);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    // As a path is typed, Qt's own dialog selects each folder that is named on the way, such as
    // "class" before "class-2".
    QObject::connect(
        dialog, &QFileDialog::filesSelected, parent,
        [then](const QStringList& paths) { then(std::ranges::max(paths, {}, &QString::size)); },
        Qt::QueuedConnection);
    dialog->open();
}

void showAbout(QWidget* parent)
{
    showMessage(
        parent, QMessageBox::NoIcon, Text::tr("About Riddlescope"),
        Text::tr("Riddlescope %1 shows how classic reasoning puzzles get solved, step by step, "
                 "forwards and backwards.\n\nIt is built with Qt %2.")
            .with(QCoreApplication::applicationVersion().toStdString(), std::string(qVersion())));
}

} // namespace rs::ui
