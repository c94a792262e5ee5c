// The window's message boxes. None of them blocks: each opens, and deletes itself when it closes.
#pragma once

#include "core/text/text.h"

#include <QMessageBox>

namespace rs::ui {

void tell(QWidget* parent, QMessageBox::Icon icon, const Text& title, const Text& message);

void showAbout(QWidget* parent);

} // namespace rs::ui
