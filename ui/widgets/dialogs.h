// The window's message boxes. None of them blocks: each opens, and deletes itself when it closes.
#pragma once

#include "core/i18n/text.h"

#include <QMessageBox>

#include <functional>

namespace rs::ui {

/// The parent for a command's dialog: the active window, which may be the audience's. Just after a
/// dialog has closed none is active, and it is then `otherwise`.
[[nodiscard]] QWidget* activeWindowOr(QWidget* otherwise);

void showMessage(QWidget* parent, QMessageBox::Icon icon, const Text& title, const Text& message);

/// A box with no buttons yet. `addAnswer` adds them, and then `open` shows it.
[[nodiscard]] QMessageBox* question(QWidget* parent, const char* name, const QString& title,
                                    const QString& words);
/// `then` is called once the box has gone, so that another dialog can take its place.
QPushButton* addAnswer(QMessageBox* box, const QString& label, QMessageBox::ButtonRole role,
                       const std::function<void()>& then);

struct SaveRequest {
    QString title;
    QString folder;
    QString suggestedName;
    QString filters;
    /// Added to a name that has none.
    QString suffix;
};

/// Calls `then` with a path at which there is no file, or one that the user has agreed to replace.
void askWhereToSave(QWidget* parent, const SaveRequest& request,
                    const std::function<void(const QString& path)>& then);

void askForFolder(QWidget* parent, const QString& title, const QString& start,
                  const std::function<void(const QString& path)>& then);

void showAbout(QWidget* parent);

} // namespace rs::ui
