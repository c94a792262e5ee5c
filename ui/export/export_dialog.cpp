#include "ui/export/export_dialog.h"

#include "ui/export/export_form.h"
#include "ui/files/text_file.h"
#include "ui/i18n/language.h"
#include "ui/widgets/dialogs.h"

#include <QDir>

namespace rs::ui {

ExportDialog::ExportDialog(QWidget* parent) : ExportDialog(parent, new ExportForm) {}

ExportDialog::ExportDialog(QWidget* parent, ExportForm* form)
    : OutputDialog(parent, form, tr("Export"), tr("Export…")), m_form(form)
{
    connect(m_form, &ExportForm::changed, this, &ExportDialog::previewSoon);
}

void ExportDialog::offer(const ExportRequest& shown)
{
    if (!isWriting()) {
        m_form->offer(shown);
        clearPreview();
        preview();
    }
    open();
}

OutputDialog::Previewer ExportDialog::previewer()
{
    const std::optional<ExportRequest> request = m_form->request();
    if (!request)
        return {};
    return [request = *request](std::size_t index, const ExportControl& control) {
        return previewOf(request, index, control);
    };
}

void ExportDialog::askForDestination()
{
    const std::optional<ExportRequest> request = m_form->request();
    if (!request)
        return;
    const FormatInfo& info = infoOn(request->format);
    const QString extension = QString::fromStdString(info.extension);
    askWhereToSave(this,
                   {.title = tr("Export"),
                    .folder = folder(),
                    .suggestedName = fileNameFor(localized(request->title()), extension),
                    .filters = QStringLiteral("%1 (*.%2)").arg(extension.toUpper(), extension),
                    .suffix = extension},
                   [this](const QString& path) { exportInto(path); });
}

void ExportDialog::exportInto(const QString& path)
{
    rememberFolder(QFileInfo(path).absolutePath());
    const std::optional<ExportRequest> valid = m_form->request();
    if (!valid)
        return;
    const ExportRequest& request = *valid;
    const std::string& wanted = infoOn(request.format).extension;
    const std::string given = QFileInfo(path).suffix().toLower().toStdString();
    if (given != wanted && std::ranges::count(formats(), given, &FormatInfo::extension) > 0) {
        refuse(
            Text::tr("That name ends in .%1, but this is to be a .%2 file. Change one of the two.")
                .with(given, wanted));
        return;
    }
    Text report = Text::tr("Saved as “%1”.").with(QDir::toNativeSeparators(path).toStdString());
    QStringList unconfirmed;
    if (request.format == ExportFormat::Worksheet && !request.attachesKey) {
        unconfirmed << keyPathFor(path);
        report = report.then(Text::tr("The answer key is “%1”.")
                                 .with(QFileInfo(unconfirmed.front()).fileName().toStdString()));
    }
    write(
        [=](const ExportControl& control) {
            exportTo(path, request, control);
            return report;
        },
        unconfirmed);
}

} // namespace rs::ui
