// Chooses a puzzle and a class, previews each student's sheet, and saves the homework.
#pragma once

#include "ui/export/output_dialog.h"
#include "ui/homework/homework_files.h"

#include <map>

class QPlainTextEdit;

namespace rs::ui {

class SettingField;

class HomeworkDialog : public OutputDialog {
    Q_OBJECT

public:
    explicit HomeworkDialog(QWidget* parent);

    /// Opens the dialog, for `shown` if it has a generator. The names are kept from last time.
    void offer(const Puzzle& shown);
    /// Starts the writing, as if the user had chosen `folder`.
    void saveInto(const QString& folder);

Q_SIGNALS:
    /// The user wants to see the previewed task solved.
    void taskChosen(const rs::Job& job);

private:
    HomeworkDialog(QWidget* parent, QWidget* form);

    SettingField* add(const Setting& setting);
    /// None if a field is invalid; that field then shows the error.
    [[nodiscard]] std::optional<HomeworkRequest> request();
    [[nodiscard]] Previewer previewer() override;
    void askForDestination() override;
    void openTask();

    std::map<std::string, SettingField*> m_fields;
    QPlainTextEdit* m_names;
    QLabel* m_namesError;
    BackgroundTask m_opening;
};

} // namespace rs::ui
