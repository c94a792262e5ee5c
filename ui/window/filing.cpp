#include "ui/window/filing.h"

#include "core/text/typed.h"
#include "ui/files/text_file.h"
#include "ui/language.h"
#include "ui/window/dialogs.h"

#include <QFileDialog>
#include <QMenu>
#include <QPushButton>

namespace rs::ui {
namespace {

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
    // Once the box has gone, so that another dialog can take its place.
    QObject::connect(box, &QDialog::finished, box->parent(), [box, button, then] {
        if (box->clickedButton() == button && then)
            then();
    });
    return button;
}

QFileDialog* fileDialog(QWidget* parent, const QString& title, const QString& folder)
{
    auto* dialog = new QFileDialog(parent, title, folder,
                                   Filing::tr("Riddlescope files (*.riddle);;All files (*)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    return dialog;
}

} // namespace

Filing::Filing(Document& document, Preferences& preferences, QWidget* window)
    : QObject(window), m_document(document), m_preferences(preferences), m_window(window),
      m_drafts(preferences.draftFolder())
{
    m_draftDue.setSingleShot(true);
    m_draftDue.setInterval(500);
    connect(&m_draftDue, &QTimer::timeout, this, &Filing::keepDraft);
    connect(&document, &Document::changed, this, [this] {
        if (!m_document.isModified())
            m_drafts.drop();
        else if (!m_draftDue.isActive()) // Steady typing must not put it off.
            m_draftDue.start();
    });
}

void Filing::keepDraft()
{
    if (m_document.isModified())
        m_drafts.keep({m_document.text(), m_document.path()});
}

void Filing::offerRecovery()
{
    const std::optional<Draft> draft = m_drafts.findAbandoned();
    if (!draft)
        return;
    QMessageBox* box =
        question(m_window, "recovery", tr("Unsaved text"),
                 draft->path.isEmpty() ? tr("Riddlescope ended last time before a new puzzle had "
                                            "been saved. Its text has been kept.")
                                       : tr("Riddlescope ended last time before the changes to "
                                            "“%1” had been saved. They have been kept.")
                                             .arg(draft->path));
    box->setDefaultButton(
        addAnswer(box, tr("Bring it back"), QMessageBox::AcceptRole, [this, draft] {
            whenSafe([this, draft] {
                m_document.recover(draft->text, draft->path);
                keepDraft();
                m_drafts.dropAbandoned();
                Q_EMIT recovered();
            });
        }));
    addAnswer(box, tr("Throw it away"), QMessageBox::DestructiveRole,
              [this] { m_drafts.dropAbandoned(); });
    addAnswer(box, tr("Ask me next time"), QMessageBox::RejectRole, {});
    box->open();
}

void Filing::whenSafe(const Next& next)
{
    if (!m_document.isModified()) {
        next();
        return;
    }
    QMessageBox* box =
        question(m_window, "unsaved", tr("Unsaved changes"),
                 tr("“%1” has changes that have not been saved.").arg(m_document.name()));
    box->setDefaultButton(
        addAnswer(box, tr("Save"), QMessageBox::AcceptRole, [this, next] { save(next); }));
    addAnswer(box, tr("Don’t save"), QMessageBox::DestructiveRole, next);
    addAnswer(box, tr("Cancel"), QMessageBox::RejectRole, {});
    box->open();
}

void Filing::withDocument(const Next& next)
{
    if (m_document.isShown()) {
        next();
        return;
    }
    whenSafe([this, next] {
        m_document.adopt();
        next();
    });
}

void Filing::openText(const std::string& text, const Next& next)
{
    whenSafe([this, text, next] {
        m_document.open(text);
        if (next)
            next();
    });
}

void Filing::openBundled(const std::string& id, const Next& next)
{
    whenSafe([this, id, next] {
        m_document.openBundled(id);
        next();
    });
}

void Filing::openFile(const QString& path)
{
    // It is read last, since saving may have changed it.
    whenSafe([this, path] {
        try {
            const std::string text = readTextFile(path);
            // A lesson with a slip in it opens in the editor. Any other file is turned away.
            if (text.size() > maxTypedBytes ||
                !path.endsWith(QStringLiteral(".riddle"), Qt::CaseInsensitive))
                static_cast<void>(readRiddle(text));
            m_document.open(text, QFileInfo(path).absoluteFilePath());
            m_preferences.rememberFile(path);
        } catch (const Error& error) {
            tell(m_window, QMessageBox::Warning, Text::tr("The file was not opened"),
                 error.place() ? Text::tr("“%1” is not a .riddle file: %2")
                                     .with(path.toStdString(), error.report())
                               : error.text());
        }
    });
}

QString Filing::usualFolder() const
{
    const QString latest = m_preferences.recentFiles().value(0);
    return latest.isEmpty() ? QString() : QFileInfo(latest).absolutePath();
}

void Filing::askToOpen()
{
    QFileDialog* dialog = fileDialog(m_window, tr("Open a puzzle or a lesson"), usualFolder());
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, &Filing::openFile, Qt::QueuedConnection);
    dialog->open();
}

void Filing::listRecent(QMenu& menu)
{
    menu.clear();
    for (const QString& path : m_preferences.recentFiles()) {
        const QFileInfo file(path);
        QString label = tr("%1, in %2").arg(file.fileName(), file.dir().dirName());
        menu.addAction(QStringLiteral("&%1  %2")
                           .arg(menu.actions().size() + 1)
                           .arg(label.replace(u'&', QStringLiteral("&&"))),
                       this, [this, path] { openFile(path); });
    }
    if (menu.isEmpty())
        menu.addAction(tr("None yet"))->setEnabled(false);
}

void Filing::save(const Next& next)
{
    if (m_document.path().isEmpty())
        saveAs(next);
    else
        write(m_document.path(), next);
}

void Filing::saveAs(const Next& next)
{
    m_document.flush();
    QFileDialog* dialog = fileDialog(
        m_window, tr("Save with the settings, the step and the bookmarks"), usualFolder());
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(QStringLiteral("riddle"));
    dialog->selectFile(m_document.path().isEmpty()
                           ? fileNameFor(m_document.name(), QStringLiteral("riddle"))
                           : m_document.path());
    connect(
        dialog, &QFileDialog::fileSelected, this,
        [this, next](const QString& path) { write(path, next); }, Qt::QueuedConnection);
    dialog->open();
}

void Filing::write(const QString& path, const Next& next)
{
    try {
        m_document.save(path);
    } catch (const Error& error) {
        QMessageBox* box =
            question(m_window, "unwritten", tr("The file was not saved"), localized(error.text()));
        box->setDefaultButton(addAnswer(box, tr("Save elsewhere…"), QMessageBox::AcceptRole,
                                        [this, next] { saveAs(next); }));
        addAnswer(box, tr("Cancel"), QMessageBox::RejectRole, {});
        box->open();
        return;
    }
    m_preferences.rememberFile(path);
    if (next)
        next();
}

} // namespace rs::ui
