#include "ui/window/main_window.h"

#include "core/catalogue.h"
#include "ui/editor/editor_panel.h"
#include "ui/language.h"
#include "ui/panels/look.h"
#include "ui/panels/run_stage.h"
#include "ui/panels/settings_form.h"
#include "ui/panels/sidebar.h"
#include "ui/window/bookmark_menu.h"
#include "ui/window/dialogs.h"
#include "ui/window/exercise_dialog.h"
#include "ui/window/export_actions.h"
#include "ui/window/file_actions.h"
#include "ui/window/keys_dialog.h"
#include "ui/window/presentation.h"
#include "ui/window/workspace.h"

#include <QAbstractButton>
#include <QAbstractSlider>
#include <QActionGroup>
#include <QApplication>
#include <QComboBox>
#include <QKeyEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSplitter>
#include <QTabBar>

namespace rs::ui {
namespace {

/// Whether a control that was reached with Tab has its own use for a playback key.
bool needsKey(const QWidget* control, int key)
{
    if (qobject_cast<const QAbstractButton*>(control) != nullptr)
        return key == Qt::Key_Space;
    const bool slides = qobject_cast<const QAbstractSlider*>(control) != nullptr ||
                        qobject_cast<const QTabBar*>(control) != nullptr;
    return slides && (key == Qt::Key_Left || key == Qt::Key_Right);
}

} // namespace

MainWindow::MainWindow(Preferences& preferences, const std::optional<Job>& job)
    : m_preferences(preferences), m_lesson(new Lesson(this)),
      m_document(new Document(*m_lesson, this)),
      m_filing(new Filing(*m_document, preferences, this)),
      m_fileActions(new FileActions(*m_lesson, *m_document, *m_filing, this)),
      m_bookmarks(new BookmarkMenu(*m_lesson, *m_document, *m_filing, this)),
      m_exportActions(new ExportActions(
          *m_lesson, [this] { return m_workspace->stage().view(); }, this)),
      m_runActions(new RunActions(m_lesson->player, this)),
      m_lessonActions(new LessonActions(*m_lesson, this)),
      m_presentation(new Presentation(*m_lesson, this)),
      m_sidebar(new Sidebar(*m_document,
                            {m_fileActions->gallery, m_fileActions->fresh, m_fileActions->edit})),
      m_workspace(new Workspace(*m_lesson, *m_runActions, *m_lessonActions,
                                {m_exportActions->open, m_presentation->present}, *m_document,
                                m_bookmarks)),
      m_outer(makeSplitter("outer", Qt::Horizontal, 1))
{
    applyTheme(preferences.theme());
    m_outer->addWidget(m_sidebar);
    m_outer->addWidget(m_workspace);
    m_outer->setStretchFactor(1, 1);
    setCentralWidget(m_outer);
    buildMenus();
    connectPanels();
    connectDocument();

    // The frame is not known yet, so leave room for a tall title bar.
    if (!restoreGeometry(preferences.layout("window")))
        resize(QSize(1366, 768).boundedTo(screen()->availableSize() - QSize(4, 40)));
    resetLayout();
    for (QSplitter* splitter : splitters())
        splitter->restoreState(preferences.layout(splitter->objectName()));
    open(job ? *job : preferences.lastJob(preferences.lastPuzzle()));
    m_workspace->focusScene();
}

MainWindow::~MainWindow()
{
    // They show the lesson, so they must not outlive it.
    delete m_presentation;
    delete m_outer;
}

void MainWindow::connectPanels()
{
    const auto edit = [this](const std::string& key, const std::string& value) {
        m_sidebar->form().edit(key, value);
    };
    const auto finishTyping = [this] {
        m_document->flush();
        m_sidebar->form().flush();
        if (m_sidebar->form().isAncestorOf(focusWidget()))
            m_workspace->focusScene();
    };
    connect(m_sidebar, &Sidebar::puzzleChosen, this, &MainWindow::choosePuzzle);
    connect(m_sidebar, &Sidebar::committed, this, [this] {
        // Somebody who is working through the form with Tab keeps their place in it.
        if (qobject_cast<QComboBox*>(focusWidget()) == nullptr)
            m_workspace->focusScene();
    });
    connect(m_sidebar, &Sidebar::jobEdited, this, [this](const Job& edited) {
        m_lesson->edit(edited);
        rememberJob();
    });
    connect(&m_workspace->stage(), &Stage::editRequested, this, edit);
    connect(m_runActions, &RunActions::aboutToRun, this, finishTyping);
    connect(m_lessonActions, &LessonActions::aboutToRun, this, finishTyping);
    connect(m_exportActions, &ExportActions::copied, m_workspace, &Workspace::noticed);
    connect(m_fileActions, &FileActions::aboutToRun, this, finishTyping);
    m_runActions->setInterceptor([this] { return m_presentation->unblank(); });

    connect(m_lesson, &Lesson::opened, this, [this](const Job& job) {
        m_sidebar->showJob(job);
        m_sidebar->form().setMode(m_lesson->mode());
    });
    connect(m_lesson, &Lesson::modeChanged, this, [this] {
        m_runActions->setPlayback(m_lesson->playback());
        m_sidebar->form().setMode(m_lesson->mode());
    });
    connect(m_presentation, &Presentation::started, this, [this, edit, finishTyping] {
        finishTyping();
        RunStage& shown = m_presentation->audience()->stage();
        shown.mirror(m_workspace->stage());
        m_workspace->stage().mirror(shown);
        connect(&shown, &Stage::editRequested, this, edit);
    });
    connect(m_presentation, &Presentation::changed, this, [this] {
        m_runActions->setPresenting(m_presentation->audience() != nullptr);
        m_lessonActions->setPresenting(m_presentation->audience() != nullptr);
        m_workspace->setPreviewing(m_presentation->isApart());
    });
}

void MainWindow::connectDocument()
{
    setAcceptDrops(true);
    m_workspace->addEditor(
        new EditorPanel(*m_document, {m_fileActions->edit, m_fileActions->save,
                                      m_fileActions->reference, m_fileActions->rewrite}),
        m_fileActions->edit);
    connect(m_sidebar, &Sidebar::documentChosen, this, [this] {
        if (!m_document->isShown())
            m_document->show();
    });
    connect(m_document, &Document::aboutToShow, this, &MainWindow::rememberJob);
    connect(m_document, &Document::shown, this, [this] {
        resumeWatching();
        if (!m_fileActions->edit->isChecked())
            m_workspace->focusScene();
    });
}

std::array<QSplitter*, 3> MainWindow::splitters() const
{
    return {m_outer, m_workspace->splitters().front(), m_workspace->splitters().back()};
}

void MainWindow::resetLayout()
{
    m_outer->setSizes({208, width() - 208});
    m_workspace->resetLayout();
}

void MainWindow::buildMenus()
{
    fillFileMenu(*menuBar()->addMenu(tr("&File")));

    QMenu* puzzles = menuBar()->addMenu(tr("&Puzzle"));
    for (const Puzzle& puzzle : catalogue()) {
        const auto key = static_cast<Qt::Key>(Qt::Key_1 + puzzles->actions().size());
        puzzles->addAction(localized(puzzle.name), Qt::CTRL | key, this,
                           [this, &puzzle] { choosePuzzle(puzzle); });
    }
    puzzles->addSeparator();
    puzzles->addAction(tr("More, from the gallery…"), m_fileActions->gallery, &QAction::trigger);

    QMenu* lesson = menuBar()->addMenu(tr("&Lesson"));
    m_lessonActions->fill(*lesson);
    QMenu* run = menuBar()->addMenu(tr("&Run"));
    m_runActions->fill(*run);
    menuBar()->addMenu(m_bookmarks);
    m_presentation->fill(*menuBar()->addMenu(tr("Pre&sent")));
    fillViewMenu(*menuBar()->addMenu(tr("&View")));

    QMenu* help = menuBar()->addMenu(tr("&Help"));
    QAction* keys = help->addAction(tr("&Keys"), this,
                                    [this] { showKeys(QApplication::activeWindow(), *menuBar()); });
    keys->setShortcuts({Qt::Key_Question, Qt::Key_F1});
    help->addAction(m_fileActions->reference);
    help->addAction(tr("&About Riddlescope"), this, [this] { showAbout(this); });
    m_presentation->share(
        puzzles->actions() + lesson->actions() + run->actions() +
        QList{keys, m_exportActions->copy, m_bookmarks->next, m_bookmarks->previous});
}

void MainWindow::fillFileMenu(QMenu& menu)
{
    m_fileActions->fill(menu);
    menu.addSeparator();
    menu.addAction(tr("&Exercise input…"), Qt::CTRL | Qt::Key_J, this,
                   [this] { offerExercises(); });
    menu.addAction(tr("Open e&xercise input…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O, this,
                   [this] { offerExercises().askForFile(); });
    menu.addAction(tr("Paste exercise &input"), QKeySequence::Paste, this,
                   [this] { offerExercises().paste(); });
    menu.addSeparator();
    menu.addActions({m_exportActions->open, m_exportActions->copy});
    menu.addSeparator();
    menu.addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);
}

void MainWindow::fillViewMenu(QMenu& menu)
{
    auto* themeGroup = new QActionGroup(this);
    for (const Theme& theme : themes()) {
        QAction* action = menu.addAction(localized(theme.name), this, [this, &theme] {
            applyTheme(theme);
            m_preferences.remember(theme);
        });
        action->setObjectName(QString::fromStdString(theme.id));
        action->setCheckable(true);
        action->setChecked(&theme == &currentTheme());
        themeGroup->addAction(action);
    }
    menu.addSeparator();
    const auto addSwitch = [&](const QString& text, Qt::Key key, const QString& name,
                               const std::function<void(bool)>& show) {
        QAction* action = menu.addAction(text, key);
        action->setCheckable(true);
        action->setChecked(true);
        connect(action, &QAction::toggled, this, [this, name, show](bool shown) {
            show(shown);
            m_preferences.rememberLayout(name, shown ? "" : "yes");
        });
        action->setChecked(m_preferences.layout(name).isEmpty());
        return action;
    };
    const std::array switches{addSwitch(tr("&Puzzles and settings"), Qt::Key_F8, "sidebarHidden",
                                        [this](bool shown) { m_sidebar->setVisible(shown); }),
                              addSwitch(tr("&Code and story"), Qt::Key_F9, "cardsHidden",
                                        [this](bool shown) { m_workspace->setCardsShown(shown); })};
    menu.addAction(tr("&Reset the layout"), this, [this, switches] {
        for (QAction* action : switches)
            action->setChecked(true);
        resetLayout();
    });
}

void MainWindow::choosePuzzle(const Puzzle& puzzle)
{
    if (&puzzle != player().job().puzzle || m_document->isShown())
        switchTo(m_preferences.lastJob(puzzle));
    m_workspace->focusScene();
}

void MainWindow::switchTo(const Job& job)
{
    m_sidebar->form().flush();
    rememberJob();
    m_document->setAside();
    open(job);
    rememberJob();
}

void MainWindow::open(const Job& job)
{
    m_lesson->open(job);
    resumeWatching();
}

void MainWindow::resumeWatching()
{
    const Watching watching = m_preferences.watching(*player().job().puzzle);
    player().setSpeed(watching.speed);
    player().setDetail(watching.detail);
}

ExerciseDialog& MainWindow::offerExercises()
{
    if (m_exercises == nullptr) {
        m_exercises = new ExerciseDialog(this);
        connect(m_exercises, &ExerciseDialog::caseChosen, this, [this](const Job& job) {
            m_lesson->setMode(Mode::Watch);
            switchTo(job);
            activateWindow();
            m_workspace->focusScene();
        });
    }
    player().pause();
    const Puzzle& open = *player().job().puzzle;
    m_exercises->offer(open.isWritten() ? m_preferences.lastPuzzle() : open);
    return *m_exercises;
}

void MainWindow::rememberJob()
{
    const Job& job = m_lesson->ownJob();
    m_preferences.remember(*job.puzzle, {player().speed(), player().detail()});
    if (!m_document->isShown() && !job.puzzle->isWritten())
        m_preferences.remember(job);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    m_sidebar->form().flush();
    m_presentation->end();
    player().pause();
    rememberJob();
    if (m_document->isModified()) {
        event->ignore();
        m_filing->whenSafe([this] {
            m_document->close();
            close();
        });
        return;
    }
    m_preferences.rememberLayout("window", saveGeometry());
    for (const QSplitter* splitter : splitters())
        m_preferences.rememberLayout(splitter->objectName(), splitter->saveState());
    QMainWindow::closeEvent(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (event->mimeData()->urls().value(0).isLocalFile())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    event->acceptProposedAction();
    m_filing->openFile(event->mimeData()->urls().value(0).toLocalFile());
}

bool MainWindow::event(QEvent* event)
{
    // This reaches the window only if the focused control has not claimed the key itself.
    if (event->type() == QEvent::ShortcutOverride &&
        needsKey(focusWidget(), static_cast<QKeyEvent*>(event)->key())) {
        event->accept();
        return true;
    }
    return QMainWindow::event(event);
}

} // namespace rs::ui
