#include "ui/lesson/file_actions.h"

#include "core/engine/puzzle/file_ability.h"
#include "ui/editor/reference_dialog.h"
#include "ui/files/bundled.h"
#include "ui/homework/homework_dialog.h"
#include "ui/i18n/language.h"
#include "ui/lesson/gallery_dialog.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"

#include <QMenu>
#include <QProgressDialog>

namespace rs::ui {

FileActions::FileActions(ModeController& modes, Document& document, FileController& fileController,
                         QWidget* window)
    : QObject(window), newMenu(new QMenu(tr("&New"), window)),
      gallery(make("gallery", tr("&Gallery…"), {Qt::CTRL | Qt::Key_L},
                   [this] {
                       auto* dialog = new GalleryDialog(m_window);
                       connect(dialog, &GalleryDialog::chosen, this,
                               [this](const std::string& id) { m_files.showFromGallery(id); });
                       dialog->open();
                   })),
      open(make("open", tr("&Open…"), {QKeySequence::Open},
                [&fileController] { fileController.askToOpen(); })),
      save(make("save", tr("&Save"), {QKeySequence::Save},
                [&fileController] {
                    fileController.withDocument([&fileController] { fileController.save(); });
                })),
      saveAs(make("saveAs", tr("Save &as…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_S},
                  [&fileController] {
                      fileController.withDocument([&fileController] { fileController.saveAs(); });
                  })),
      edit(make("edit", tr("Edit the &text"), {Qt::CTRL | Qt::Key_T}, [this] { toggleEditor(); })),
      rewrite(make("rewrite", tr("This birthday or these hats, &written out"), {},
                   [this] { rewriteJob(); })),
      homework(make("homework", tr("&Homework for a class…"), {}, [this] { offerHomework(); })),
      reference(make("reference", tr("&Writing puzzles"), {Qt::SHIFT | Qt::Key_F1},
                     [this] { showReference(m_window, m_modes.job().puzzle->id); })),
      m_modes(modes), m_document(document), m_files(fileController), m_window(window)
{
    edit->setCheckable(true);
    gallery->setToolTip(tr("Classic puzzles and games, grouped by idea"));
    reference->setToolTip(tr("The whole language on one screen"));
    for (const StarterFile& starter : starters()) {
        newMenu->addAction(
            make(starter.id.c_str(), localized(starter.name), {}, [this, id = starter.id] {
                m_files.openBundled(id, [this] { edit->setChecked(true); });
            }));
    }
    newMenu->actions().front()->setShortcut(QKeySequence::New);
    newMenu->addAction(rewrite);

    connect(&modes.playback, &Playback::jobChanged, this, [this] {
        rewrite->setEnabled(m_modes.job().puzzle->abilities.has<RewriteAbility>());
        for (QAction* action : {save, saveAs, edit})
            action->setEnabled(m_modes.isPuzzle());
    });
    connect(&document, &Document::changed, this, [this] {
        edit->setChecked(edit->isChecked() && (m_document.isShown() || m_document.isLesson()));
    });
    connect(&document, &Document::shown, this, [this] { edit->setChecked(!m_document.isValid()); });
    connect(&fileController, &FileController::recovered, this, [this] { edit->setChecked(true); });
    connect(&fileController, &FileController::reloaded, this, [this] {
        if ((m_document.isShown() || m_document.isLesson()) && !m_document.isValid())
            edit->setChecked(true);
    });
}

QAction* FileActions::make(const char* name, const QString& text, const QList<QKeySequence>& keys,
                           std::function<void()> command)
{
    return makeAction(this, name, text, keys, [this, run = std::move(command)] {
        Q_EMIT aboutToRun();
        run();
    });
}

void FileActions::fill(QMenu& menu)
{
    menu.addMenu(newMenu);
    menu.addActions({gallery, open});
    QMenu* recent = menu.addMenu(tr("Open &recent"));
    recent->setObjectName("recent");
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { m_files.listRecent(*recent); });
    QAction* borrow = make("borrow", tr("Show a puzzle from another &file…"), {},
                           [this] { m_files.askToBorrow(); });
    QAction* close =
        make("close", tr("&Close the lesson"), {QKeySequence::Close}, [this] { m_files.close(); });
    const auto offer = [this, borrow, close] {
        borrow->setVisible(m_document.isLesson());
        close->setVisible(m_document.isLesson());
    };
    connect(&m_document, &Document::changed, this, offer);
    offer();
    menu.addAction(borrow);
    menu.addSeparator();
    menu.addActions({edit, save, saveAs, close});
}

void FileActions::openForEditing(const std::string& text)
{
    m_files.openText(text, [this] { edit->setChecked(true); });
}

void FileActions::offerHomework()
{
    if (m_homework == nullptr) {
        m_homework = new HomeworkDialog(m_window);
        connect(m_homework, &HomeworkDialog::taskChosen, &m_files, &FileController::puzzleBorrowed);
    }
    m_homework->suggestFolder(m_files.usualFolder());
    m_homework->offer(*m_modes.job().puzzle);
}

void FileActions::toggleEditor()
{
    if (!edit->isChecked() || m_document.isShown() || m_document.isLesson())
        return;
    edit->setChecked(false);
    m_files.withDocument([this] { edit->setChecked(true); });
}

void FileActions::rewriteJob()
{
    auto* progress = new QProgressDialog(
        tr("Playing the game through, to write down what is said…"), tr("Stop"), 0, 0, m_window);
    progress->setWindowModality(Qt::WindowModal);
    progress->setMinimumDuration(300);
    progress->setValue(0);
    connect(progress, &QProgressDialog::canceled, &m_rewriting, &BackgroundTask::stop);
    connect(&m_rewriting, &BackgroundTask::ended, progress, [this, progress](const Text& failure) {
        progress->deleteLater();
        if (!failure.empty())
            showMessage(m_window, QMessageBox::Warning, Text::tr("It can’t be written out"),
                        failure);
    });
    m_rewriting.start([this, job = m_modes.ownJob()](const std::stop_token& stop,
                                                     const BackgroundTask::Post& post) {
        post([this, text = job.puzzle->abilities.get<RewriteAbility>().asWritten(
                        *job.instance, userTranslator(), stop)] { openForEditing(text); });
    });
}

} // namespace rs::ui
