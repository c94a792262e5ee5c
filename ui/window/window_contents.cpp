#include "ui/window/window_contents.h"

#include "core/puzzles/catalogue.h"
#include "ui/editor/editor_panel.h"
#include "ui/exercises/exercise_dialog.h"
#include "ui/export/export_actions.h"
#include "ui/lesson/bookmark_menu.h"
#include "ui/lesson/file_actions.h"
#include "ui/modes/mode_actions.h"
#include "ui/modes/present/presentation.h"
#include "ui/modes/watch/watch_stage.h"
#include "ui/playback/playback_actions.h"
#include "ui/preferences/view_menu.h"
#include "ui/programs/check_dialog.h"
#include "ui/programs/code_actions.h"
#include "ui/programs/follow_controller.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/window/keys_dialog.h"
#include "ui/window/manual_dialog.h"
#include "ui/window/settings_form.h"
#include "ui/window/sidebar.h"
#include "ui/window/start_page.h"
#include "ui/window/workspace.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QMenuBar>
#include <QSplitter>

namespace rs::ui {
namespace {

/// Splitter sizes are remembered separately for each text size.
QString layoutNameOf(const QSplitter& splitter)
{
    return splitter.objectName() + QString::number(displayOptions().textSize);
}

} // namespace

WindowContents::WindowContents(ModeController& modes, Document& document, LessonController& lesson,
                               SourceText& text, FileController& fileController,
                               FollowController& follower, Preferences& preferences,
                               QMenuBar& menus)
    : QWidget(menus.parentWidget()), m_preferences(preferences), m_modes(&modes),
      m_document(&document), m_lesson(&lesson),
      m_fileActions(new FileActions(modes, document, fileController, this)),
      m_bookmarks(new BookmarkMenu(modes, document, lesson, fileController, this)),
      m_view(new ViewMenu(preferences, this)),
      m_codeActions(new CodeActions(modes.playback, preferences, *m_view->code, this)),
      m_follower(&follower),
      m_exportActions(new ExportActions(
          modes,
          {.view = [this] { return m_workspace->stage().view(); },
           .lesson = [&document] { return std::pair(document.name(), document.bookmarks()); },
           .folder = [this] { return m_files->usualFolder(); }},
          this)),
      m_playbackActions(new PlaybackActions(modes.playback, this)),
      m_modeActions(new ModeActions(modes, this)),
      m_presentation(new Presentation(modes, lesson, this)),
      m_sidebar(new Sidebar(document,
                            {m_fileActions->gallery, m_fileActions->newMenu, m_fileActions->edit})),
      m_workspace(new Workspace(
          modes, *m_playbackActions, *m_modeActions,
          {{m_exportActions->open, m_presentation->present}, m_view->code, m_codeActions}, document,
          lesson, *m_bookmarks)),
      m_outer(makeSplitter("outer", Qt::Horizontal, 1)), m_files(&fileController)
{
    m_outer->addWidget(m_sidebar);
    m_outer->addWidget(m_workspace);
    m_outer->setStretchFactor(1, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(m_outer);
    // The panels are hidden when space is short, so they must not set the window's minimum size.
    setMinimumSize(800, 560);
    buildMenus(menus);
    connectPanels();
    connectLesson();
    connectPrograms();
    connectDocument(text, fileController);
    connect(m_view, &ViewMenu::outdated, this, &WindowContents::outdated);
    connect(m_view, &ViewMenu::panelsChanged, this, &WindowContents::arrangePanels);
    connect(m_fileActions->edit, &QAction::toggled, this, &WindowContents::arrangePanels);
    connect(m_workspace, &Workspace::classPanelChanged, this, &WindowContents::arrangePanels);
    connect(m_view, &ViewMenu::resetWanted, this, &WindowContents::resetLayout);

    connect(&modes.playback, &Playback::jobChanged, this, &WindowContents::updateTitle);
    connect(&modes, &ModeController::modeChanged, this, &WindowContents::updateTitle);
    connect(&document, &Document::changed, this, &WindowContents::updateTitle);

    resetLayout();
    for (QSplitter* splitter : splitters())
        splitter->restoreState(preferences.layout(layoutNameOf(*splitter)));
}

WindowContents::~WindowContents()
{
    // These use the actions, so they must be destroyed first.
    delete m_presentation;
    delete m_outer;
}

QAction& WindowContents::editing() const
{
    return *m_fileActions->edit;
}

void WindowContents::focusScene()
{
    m_workspace->focusScene();
}

void WindowContents::showStartPage()
{
    if (m_startPage != nullptr)
        return;
    if (AbstractPlayback* active = m_modes->activePlayback())
        active->pause();
    QString shown =
        m_preferences.lastPlace() ? localized(m_modes->job().description().title) : QString();
    if (m_document->isShown() || m_lesson->index())
        shown = m_document->name();
    if (isInCourse() && !m_lesson->canGoForward())
        shown.clear();
    auto* page = new StartPage(m_preferences, shown, this);
    connect(page, &StartPage::continued, this, &WindowContents::leaveStartPage);
    connect(page, &StartPage::lessonChosen, this,
            [this](const std::string& id) { m_files->openBundled(id); });
    connect(page, &StartPage::puzzleChosen, this, [this](const Puzzle& puzzle) {
        choosePuzzle(puzzle);
        if (m_lesson->isCourse()) // Or else the user's first bookmark would join it.
            m_document->close();
    });
    connect(page, &StartPage::galleryWanted, m_fileActions->gallery, &QAction::trigger);
    connect(page, &StartPage::fileWanted, m_fileActions->open, &QAction::trigger);
    m_startPage = page;
    m_outer->hide();
    layout()->addWidget(page);
    page->setFocus();
    updateTitle();
}

void WindowContents::leaveStartPage()
{
    if (m_startPage == nullptr)
        return;
    m_startPage->hide();
    std::exchange(m_startPage, nullptr)->deleteLater();
    m_outer->show();
    updateTitle();
    m_workspace->focusScene();
}

void WindowContents::updateTitle()
{
    if (m_modes->job().puzzle == nullptr)
        return;
    QString title =
        m_document->isLesson() ? m_document->name() : localized(m_modes->job().description().title);
    // Qt treats a single [*] as the placeholder for the unsaved-changes mark.
    title = title.simplified().replace("[*]", "[*][*]");
    if (m_document->isLesson() && m_document->isModified())
        title += QStringLiteral(" •");
    window()->setWindowTitle(m_startPage != nullptr ? QStringLiteral("Riddlescope")
                                                    : tr("%1 – Riddlescope").arg(title));
}

bool WindowContents::isInCourse() const
{
    return m_lesson->index() && m_lesson->isCourse();
}

void WindowContents::saveSession()
{
    m_sidebar->form().flush();
    m_presentation->end();
    if (m_document->isShown() || m_lesson->index())
        m_preferences.remember(LastPlace{m_document->path(), m_document->bundledId(),
                                         m_lesson->isLeading() ? m_lesson->index() : std::nullopt});
    else if (m_document->exists() || m_startPage == nullptr)
        m_preferences.remember(LastPlace());
    // A pending jump is left to run, or saving would record the step that it had reached so far.
    if (playback().isPlaying())
        playback().pause();
    rememberJob();
    for (const QSplitter* splitter : splitters())
        m_preferences.rememberLayout(layoutNameOf(*splitter), splitter->saveState());
}

void WindowContents::resizeEvent(QResizeEvent* /*event*/)
{
    arrangePanels();
}

void WindowContents::arrangePanels()
{
    const bool isRoomShort = width() < 480 + scaled(480);
    const auto [hasSidebar, hasCards] = m_view->panels(isRoomShort);
    m_workspace->setStudying(m_isInCourse);
    const bool isCrowded = (isRoomShort && editing().isChecked()) ||
                           (m_workspace->hasClassPanel() && width() < scaled(1100));
    // The reason why a program can't be followed is shown nowhere else.
    const bool hasFailure = m_follower->isActive() && !m_follower->failure().empty();
    const bool isStudying = m_isInCourse && !m_follower->isActive();
    m_sidebar->setVisible((hasSidebar && !isStudying && !isCrowded) || hasFailure);
    m_workspace->setCardsShown(hasCards, isRoomShort);
}

void WindowContents::connectPanels()
{
    const auto edit = [this](const std::string& key, const std::string& value) {
        // Another instance would take the student out of the lesson.
        if (m_isInCourse)
            m_workspace->showNotice(Text::tr("In the course, the puzzle stays as it is."));
        else
            m_sidebar->form().edit(key, value);
    };
    const auto finishTyping = [this] {
        m_document->flush();
        m_sidebar->form().flush();
        if (m_sidebar->form().isAncestorOf(window()->focusWidget()))
            m_workspace->focusScene();
    };
    connect(m_sidebar, &Sidebar::puzzleChosen, this, &WindowContents::choosePuzzle);
    connect(m_sidebar, &Sidebar::committed, this, [this] {
        // A user who is tabbing through the form keeps their place in it.
        if (qobject_cast<QComboBox*>(window()->focusWidget()) == nullptr)
            m_workspace->focusScene();
    });
    connect(m_sidebar, &Sidebar::jobEdited, this, [this](const Job& edited) {
        m_modes->edit(edited);
        rememberJob();
    });
    connect(&m_workspace->stage(), &Stage::editRequested, this, edit);
    connect(m_playbackActions, &PlaybackActions::aboutToRun, this, finishTyping);
    connect(m_modeActions, &ModeActions::aboutToRun, this, finishTyping);
    connect(m_playbackActions, &PlaybackActions::aboutToRun, this, &WindowContents::leaveStartPage);
    connect(m_modeActions, &ModeActions::aboutToRun, this, &WindowContents::leaveStartPage);
    connect(m_modes, &ModeController::opened, this, &WindowContents::leaveStartPage);
    connect(m_exportActions, &ExportActions::copied, m_workspace, &Workspace::showNotice);
    connect(m_fileActions, &FileActions::aboutToRun, this, finishTyping);
    m_playbackActions->setInterceptor([this] { return m_presentation->unblank(); });

    connect(m_modes, &ModeController::opened, this, [this](const Job& job) {
        m_sidebar->showJob(job);
        m_sidebar->form().setMode(m_modes->mode());
    });
    connect(m_modes, &ModeController::modeChanged, this, [this] {
        m_playbackActions->setPlayback(m_modes->activePlayback());
        m_sidebar->form().setMode(m_modes->mode());
    });
    connect(m_presentation, &Presentation::started, this, [this, edit, finishTyping] {
        finishTyping();
        WatchStage& shown = m_presentation->audience()->stage();
        shown.mirror(m_workspace->stage());
        m_workspace->stage().mirror(shown);
        connect(&shown, &Stage::editRequested, this, edit);
    });
    connect(m_presentation, &Presentation::changed, this, [this] {
        assignClicker();
        m_lesson->setPresented(m_presentation->audience() != nullptr);
        m_workspace->setPreviewing(m_presentation->hasOwnScreen());
    });
}

void WindowContents::connectLesson()
{
    // The first press after the screen has been blanked only brings the picture back.
    connect(m_bookmarks->forward, &QAction::triggered, this, [this] {
        if (!m_presentation->unblank())
            m_lesson->forward();
    });
    connect(m_bookmarks->back, &QAction::triggered, this, [this] {
        if (!m_presentation->unblank())
            m_lesson->back();
    });
    connect(m_lesson, &LessonController::visited, this, &WindowContents::resumeWatching);
    connect(m_lesson, &LessonController::changed, this, [this] {
        if (m_isLessonLeading != m_lesson->isLeading())
            assignClicker();
        if (std::exchange(m_isInCourse, isInCourse()) != isInCourse())
            arrangePanels();
    });
    for (const auto signal : {&Document::shown, &Document::replaced})
        connect(m_document, signal, this, &WindowContents::leaveStartPage);
    connect(m_lesson, &LessonController::visited, this, &WindowContents::leaveStartPage);
    connect(m_lesson, &LessonController::finished, this, [this] {
        if (m_isInCourse && m_presentation->audience() == nullptr)
            showStartPage();
    });
}

void WindowContents::assignClicker()
{
    const bool isPresenting = m_presentation->audience() != nullptr;
    m_isLessonLeading = m_lesson->isLeading();
    m_playbackActions->setPresenting(isPresenting, m_isLessonLeading);
    m_modeActions->setPresenting(isPresenting && !m_isLessonLeading);
}

void WindowContents::connectDocument(SourceText& text, const FileController& fileController)
{
    m_workspace->addEditor(new EditorPanel(*m_document, text,
                                           {m_fileActions->edit, m_fileActions->save,
                                            m_fileActions->reference, m_fileActions->rewrite}),
                           m_fileActions->edit);
    connect(m_sidebar, &Sidebar::documentChosen, this, [this] {
        if (!m_document->isShown())
            m_document->show();
    });
    connect(&fileController, &FileController::puzzleBorrowed, this, &WindowContents::switchTo);
    connect(&fileController, &FileController::noticed, m_workspace, &Workspace::showNotice);
    connect(m_document, &Document::aboutToShow, this, &WindowContents::rememberJob);
    connect(m_document, &Document::shown, this, [this] {
        resumeWatching();
        if (!m_fileActions->edit->isChecked())
            m_workspace->focusScene();
    });
}

std::array<QSplitter*, 3> WindowContents::splitters() const
{
    return {m_outer, m_workspace->splitters().front(), m_workspace->splitters().back()};
}

void WindowContents::resetLayout()
{
    m_outer->setSizes({scaled(208), window()->width() - scaled(208)});
    m_workspace->resetLayout();
}

void WindowContents::buildMenus(QMenuBar& menus)
{
    fillFileMenu(*menus.addMenu(tr("&File")));

    QMenu* puzzles = menus.addMenu(tr("&Puzzle"));
    QString family;
    for (const Puzzle& puzzle : catalogue()) {
        if (std::exchange(family, localized(puzzle.family)) != family)
            puzzles->addSection(family);
        const auto key = static_cast<Qt::Key>(Qt::Key_1 + (&puzzle - catalogue().data()));
        puzzles->addAction(localized(puzzle.name),
                           key <= Qt::Key_9 ? QKeySequence(Qt::CTRL | key) : QKeySequence(), this,
                           [this, &puzzle] { choosePuzzle(puzzle); });
    }
    puzzles->addSeparator();
    puzzles->addAction(tr("More, from the gallery…"), m_fileActions->gallery, &QAction::trigger);

    QMenu* modes = menus.addMenu(tr("&Mode"));
    m_modeActions->fill(*modes);
    QMenu* run = menus.addMenu(tr("&Run"));
    m_playbackActions->fill(*run);
    menus.addMenu(m_bookmarks);
    m_presentation->fill(*menus.addMenu(tr("Pre&sent")));
    m_view->insertMenu(m_view->actions().value(m_view->actions().indexOf(m_view->code) + 1),
                       m_codeActions);
    menus.addMenu(m_view);

    QMenu* help = menus.addMenu(tr("&Help"));
    QAction* keys = help->addAction(tr("&Keys"), this,
                                    [this, &menus] { showKeys(activeWindowOr(this), menus); });
    keys->setShortcuts({Qt::Key_Question, Qt::Key_F1});
    help->addAction(makeAction(this, "manual", tr("&Manual"), {Qt::CTRL | Qt::Key_F1},
                               [this] { showManual(this); }));
    help->addAction(m_fileActions->reference);
    help->addAction(tr("&About Riddlescope"), this, [this] { showAbout(this); });
    m_presentation->share(puzzles->actions() + modes->actions() + run->actions() +
                          QList{keys, m_codeActions->nextLanguage, m_exportActions->copy,
                                m_bookmarks->next, m_bookmarks->previous, m_bookmarks->forward,
                                m_bookmarks->back});
}

void WindowContents::fillFileMenu(QMenu& menu)
{
    menu.addAction(makeAction(this, "startPage", tr("Start pa&ge"), {Qt::ALT | Qt::Key_Home},
                              [this] { showStartPage(); }));
    menu.addSeparator();
    m_fileActions->fill(menu);
    menu.addSeparator();
    menu.addAction(makeAction(this, "checkProgram", tr("Chec&k a program…"), {Qt::CTRL | Qt::Key_K},
                              [this] { checking().offer(likeliestExercise()); }));
    menu.addAction(tr("Fo&llow a queens program…"), Qt::CTRL | Qt::SHIFT | Qt::Key_K, this, [this] {
        askForProgram(this, tr("Run a queens program, and follow it"),
                      [this](const QString& path) { m_follower->follow({path}); });
    });
    menu.addAction(tr("&Exercise input…"), Qt::CTRL | Qt::Key_J, this,
                   [this] { offerExercises(); });
    menu.addAction(tr("Open e&xercise input…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O, this,
                   [this] { offerExercises().askForFile(); });
    menu.addAction(tr("Paste exercise &input"), QKeySequence::Paste, this,
                   [this] { offerExercises().paste(); });
    menu.addSeparator();
    menu.addActions({m_exportActions->open, m_exportActions->copy, m_fileActions->homework});
    menu.addSeparator();
    menu.addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, [this] { window()->close(); });
}

void WindowContents::choosePuzzle(const Puzzle& puzzle)
{
    leaveStartPage();
    if (&puzzle != playback().job().puzzle || m_document->isShown() || m_follower->isActive() ||
        m_modes->mode() == Mode::Slide)
        switchTo(m_preferences.lastJob(puzzle));
    // A user who is arrowing through the list keeps their place in it.
    if (qobject_cast<QComboBox*>(window()->focusWidget()) == nullptr)
        m_workspace->focusScene();
}

void WindowContents::switchTo(const Job& job)
{
    m_sidebar->form().flush();
    rememberJob();
    m_document->setAside();
    open(job);
    rememberJob();
}

void WindowContents::open(const Job& job)
{
    m_modes->open(job);
    resumeWatching();
}

void WindowContents::resumeWatching()
{
    const WatchPreferences watching = m_preferences.watching(*playback().job().puzzle);
    playback().setSpeed(watching.speed);
    playback().setDetail(watching.detail);
}

ExerciseDialog& WindowContents::exercises()
{
    if (m_exercises == nullptr) {
        m_exercises = new ExerciseDialog(this);
        connect(m_exercises, &ExerciseDialog::caseChosen, this, [this](const Job& job) {
            m_modes->setMode(Mode::Watch);
            switchTo(job);
            activateWindow();
            m_workspace->focusScene();
        });
    }
    return *m_exercises;
}

const Puzzle& WindowContents::likeliestExercise() const
{
    const Puzzle& open = *playback().job().puzzle;
    const Puzzle& builtIn = open.isWritten() ? m_preferences.lastPuzzle() : open;
    return builtIn.abilities.has<ExerciseFormat>() ? builtIn
                                                   : puzzlesWith<ExerciseFormat>().front().get();
}

ExerciseDialog& WindowContents::offerExercises()
{
    playback().pause();
    exercises().offer(likeliestExercise());
    return *m_exercises;
}

void WindowContents::rememberJob()
{
    const Job& job = m_modes->ownJob();
    m_preferences.remember(*job.puzzle, {playback().speed(), playback().detail()});
    if (!m_document->isShown() && !job.puzzle->isWritten() && m_modes->isPuzzle() &&
        !m_lesson->hasVisited(job))
        m_preferences.remember(job);
}

} // namespace rs::ui
