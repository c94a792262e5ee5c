// Chooses what to export, and where.
#pragma once

#include "ui/export/output_dialog.h"

namespace rs::ui {

class ExportForm;

class ExportDialog : public OutputDialog {
    Q_OBJECT

public:
    explicit ExportDialog(QWidget* parent);

    /// Opens the dialog for `shown`. An export that is still running is left undisturbed.
    void offer(const ExportRequest& shown);
    /// Starts the export, as if the user had chosen `path`.
    void exportInto(const QString& path);

private:
    ExportDialog(QWidget* parent, ExportForm* form);

    [[nodiscard]] Previewer previewer() override;
    void askForDestination() override;

    ExportForm* m_form;
};

} // namespace rs::ui
