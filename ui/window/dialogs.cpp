#include "ui/window/dialogs.h"

#include "ui/language.h"

#include <QCoreApplication>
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

void showAbout(QWidget* parent)
{
    tell(parent, QMessageBox::NoIcon, Text::tr("About Riddlescope"),
         Text::tr("Riddlescope %1 shows how classic reasoning puzzles get solved, step by step, "
                  "forwards and backwards.\n\nIt is built with Qt %2.")
             .with(QCoreApplication::applicationVersion().toStdString(), std::string(qVersion())));
}

} // namespace rs::ui
