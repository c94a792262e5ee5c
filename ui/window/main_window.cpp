#include "ui/window/main_window.h"

#include "ui/editor/source_text.h"
#include "ui/exercises/exercise_dialog.h"
#include "ui/files/bundled.h"
#include "ui/i18n/language.h"
#include "ui/programs/check_dialog.h"
#include "ui/programs/toolchain.h"
#include "ui/widgets/dialogs.h"

#include <QAbstractButton>
#include <QAbstractSlider>
#include <QApplication>
#include <QCloseEvent>
#include <QFileInfo>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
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
    : m_preferences(preferences), m_modes(new ModeController(this)),
      m_document(new Document(*m_modes, this)),
      m_lesson(new LessonController(*m_modes, *m_document, this)),
      m_text(new SourceText(*m_document, this)),
      m_files(new FileController(*m_document, preferences, this)),
      m_follower(new FollowController(*m_modes, this))
{
    setAcceptDrops(true);
    // The frame is not known yet, so leave room for a tall title bar.
    const QRect room = screen()->availableGeometry().adjusted(2, 38, -2, -2);
    const QSize usual = QSize(1366, 768).boundedTo(room.size());
    if (!restoreGeometry(preferences.layout("window"))) {
        resize(usual);
        // Windows would put it part of the way down a small screen, and so over the edge.
        if (usual != QSize(1366, 768))
            move(screen()->availableGeometry().topLeft());
    } else if (QGuiApplication::screenAt(geometry().center()) == nullptr) {
        setGeometry({room.topLeft(), usual});
    }
    buildContents(preferences.displayOptions());
    m_contents->open(job ? *job : preferences.lastJob(preferences.lastPuzzle()));
    m_contents->focusScene();
    trackCourse();
}

void MainWindow::trackCourse()
{
    // The lesson has opened at its start by now, but that has not been recorded yet.
    const auto recorded = std::make_shared<std::optional<CourseProgress>>();
    connect(m_document, &Document::replaced, this, [recorded] { recorded->reset(); });
    connect(m_document, &Document::shown, this, [this, recorded] {
        if (!m_lesson->isCourse() || *recorded)
            return;
        const CourseProgress saved = m_preferences.progress(m_document->bundledId());
        m_lesson->restore(saved.bookmark, saved.results);
        *recorded = saved;
    });
    connect(m_lesson, &LessonController::changed, this, [this, recorded] {
        const auto index = m_lesson->index();
        if (!*recorded || !index || !m_lesson->isCourse())
            return;
        const bool isAtEnd = !m_lesson->canGoForward();
        // A finished lesson starts from the beginning next time.
        const CourseProgress now{isAtEnd ? 0 : *index, (*recorded)->isFinished || isAtEnd,
                                 m_lesson->results()};
        if (std::exchange(*recorded, now) != now)
            m_preferences.remember(m_document->bundledId(), now);
    });
}

void MainWindow::resume()
{
    const std::optional<LastPlace> place = m_preferences.lastPlace();
    if (!place) {
        m_contents->showStartPage();
        return;
    }
    if (QFileInfo(place->path).isFile())
        m_files->openFile(place->path);
    else if (std::ranges::count(bundledIds(), place->bundledId) > 0)
        m_files->openBundled(place->bundledId);
    if (place->bookmark && *place->bookmark < m_lesson->bookmarks().size())
        m_lesson->visit(*place->bookmark);
}

MainWindow::~MainWindow()
{
    delete m_contents; // It refers to the `ModeController`, so it must be destroyed first.
}

void MainWindow::buildContents(const DisplayOptions& chosen)
{
    setDisplayOptions(chosen);
    applyTheme(m_preferences.theme());
    m_contents = new WindowContents(*m_modes, *m_document, *m_lesson, *m_text, *m_files,
                                    *m_follower, m_preferences, *menuBar());
    setCentralWidget(m_contents);
    // Queued, since rebuilding deletes the menu that emits the signal.
    connect(m_contents, &WindowContents::outdated, this, &MainWindow::rebuildContents,
            Qt::QueuedConnection);
}

void MainWindow::rebuildContents()
{
    // Wait for any dialog opened meanwhile, since it reports back to the old contents.
    if (QApplication::activeModalWidget() != nullptr) {
        QTimer::singleShot(100, this, &MainWindow::rebuildContents);
        return;
    }
    const bool wasEditing = m_contents->editing().isChecked();
    const bool wasPresenting = presentation().audience() != nullptr;
    const bool wasAtStart = m_contents->showsStartPage();
    const bool wasPlaying = playback().isPlaying();
    const auto exercise =
        m_contents->hasExercises() ? m_contents->exercises().input() : ExerciseDialog::Input();
    m_contents->saveSession();
    delete m_contents;
    qDeleteAll(menuBar()->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    DisplayOptions chosen = m_preferences.displayOptions();
    chosen.magnifies = displayOptions().magnifies; // The preferences don't keep that.
    buildContents(chosen);
    m_contents->show();
    m_modes->notifyAgain();
    m_document->retranslate();
    Q_EMIT m_document->changed();
    m_contents->focusScene();
    m_contents->editing().setChecked(wasEditing);
    if (!exercise.text.empty())
        m_contents->exercises().restore(exercise);
    if (wasAtStart)
        m_contents->showStartPage();
    if (wasPresenting)
        presentation().start();
    if (wasPlaying)
        playback().play();
}

void MainWindow::saveBeforeExit()
{
    m_contents->saveSession();
    m_files->keepDraft();
    m_preferences.rememberLayout("window", saveGeometry());
    m_preferences.flush();
}

void MainWindow::reportFault(const Error& error)
{
    m_files->keepDraft();
    // An error that recurs on every repaint must not open a new box each time.
    if (findChild<QMessageBox*>(QStringLiteral("fault")) != nullptr)
        return;
    QMessageBox* box =
        question(this, "fault", tr("That could not be done"), localized(error.caption()));
    box->addButton(QMessageBox::Ok);
    box->open();
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    m_contents->saveSession();
    if (m_files->hasUnsavedWork()) {
        event->ignore();
        m_files->whenSafe([this] {
            m_document->close();
            close();
        });
        return;
    }
    m_preferences.rememberLayout("window", saveGeometry());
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
    if (const QStringList paths = droppedPaths(*event);
        !paths.isEmpty() && std::ranges::all_of(paths, isSourceFile))
        m_contents->checking().check(m_contents->likeliestExercise(), paths);
    else
        m_files->openFile(paths.value(0));
}

bool MainWindow::event(QEvent* event)
{
    // This reaches the window only if the focused control has not claimed the key itself.
    if (event->type() == QEvent::ShortcutOverride &&
        needsKey(focusWidget(), static_cast<QKeyEvent*>(event)->key())) {
        event->accept();
        return true;
    }
    // Outside a dialog, Qt's buttons take only Space, but people press Enter too.
    if (auto* button = qobject_cast<QAbstractButton*>(focusWidget());
        button != nullptr && event->type() == QEvent::KeyPress) {
        if (const int key = static_cast<QKeyEvent*>(event)->key();
            key == Qt::Key_Return || key == Qt::Key_Enter) {
            button->click();
            return true;
        }
    }
    return QMainWindow::event(event);
}

} // namespace rs::ui
