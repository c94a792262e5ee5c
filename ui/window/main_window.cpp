#include "ui/window/main_window.h"

#include "core/catalogue.h"
#include "ui/language.h"
#include "ui/panels/code_view.h"
#include "ui/panels/header.h"
#include "ui/panels/look.h"
#include "ui/panels/notes_panel.h"
#include "ui/panels/settings_form.h"
#include "ui/panels/sidebar.h"
#include "ui/panels/stage.h"
#include "ui/panels/transport.h"
#include "ui/window/dialogs.h"
#include "ui/window/exercise_dialog.h"

#include <QAbstractSlider>
#include <QActionGroup>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QMenuBar>
#include <QScreen>
#include <QSplitter>
#include <QTabBar>

namespace rs::ui {
namespace {

QSplitter* makeSplitter(const char* name, Qt::Orientation orientation, int handleWidth)
{
    auto* splitter = new QSplitter(orientation);
    splitter->setObjectName(name);
    splitter->setHandleWidth(handleWidth);
    splitter->setChildrenCollapsible(false);
    return splitter;
}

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
    : m_preferences(preferences), m_player(new Player(this)),
      m_actions(new RunActions(*m_player, this)), m_sidebar(new Sidebar),
      m_stage(new Stage(*m_player)), m_outer(makeSplitter("outer", Qt::Horizontal, 1)),
      m_columns(makeSplitter("columns", Qt::Horizontal, 12)),
      m_cards(makeSplitter("cards", Qt::Vertical, 12))
{
    applyTheme(preferences.theme());
    setCentralWidget(buildPanels());
    buildMenus();

    connect(m_sidebar, &Sidebar::puzzleChosen, this, &MainWindow::choosePuzzle);
    connect(m_sidebar, &Sidebar::committed, this, [this] {
        // Somebody who is working through the form with Tab keeps their place in it.
        if (qobject_cast<QComboBox*>(focusWidget()) == nullptr)
            m_stage->setFocus();
    });
    connect(m_sidebar, &Sidebar::jobEdited, this, [this](const Job& edited) {
        m_player->load(edited);
        rememberJob();
    });
    connect(m_stage, &Stage::editRequested, this,
            [this](const std::string& key, const std::string& value) {
                m_sidebar->form().edit(key, value);
            });
    connect(m_actions, &RunActions::aboutToRun, this, [this] {
        m_sidebar->form().flush();
        if (m_sidebar->form().isAncestorOf(focusWidget()))
            m_stage->setFocus();
    });

    if (!restoreGeometry(preferences.layout("window")))
        // The frame is not known yet, so leave room for a tall title bar.
        resize(QSize(1366, 768).boundedTo(screen()->availableSize() - QSize(4, 40)));
    resetLayout();
    for (QSplitter* splitter : {m_outer, m_columns, m_cards})
        splitter->restoreState(preferences.layout(splitter->objectName()));
    open(job ? *job : preferences.lastJob(preferences.lastPuzzle()));
    m_stage->setFocus();
}

QWidget* MainWindow::buildCodeCard()
{
    auto* heading = new QHBoxLayout;
    heading->setContentsMargins(6, 0, 0, 0);
    heading->addWidget(makeLabel(tr("Code"), "heading"), 1);
    heading->addWidget(makeButton(m_actions->over, "link"));
    heading->addWidget(makeButton(m_actions->out, "link"));

    QFrame* card = makeFrame("card");
    auto* layout = new QVBoxLayout(card);
    layout->setContentsMargins(8, 6, 8, 8);
    layout->setSpacing(2);
    layout->addLayout(heading);
    layout->addWidget(new CodeView(*m_player), 1);
    return card;
}

QWidget* MainWindow::buildPanels()
{
    QFrame* stageCard = makeFrame("card");
    auto* stageLayout = new QVBoxLayout(stageCard);
    stageLayout->setContentsMargins(0, 0, 0, 0);
    stageLayout->addWidget(m_stage);

    m_cards->addWidget(buildCodeCard());
    m_cards->addWidget(new NotesPanel(*m_player));
    m_cards->setMinimumWidth(260);
    m_columns->addWidget(stageCard);
    m_columns->addWidget(m_cards);

    auto* work = new QVBoxLayout;
    work->setContentsMargins(12, 6, 12, 12);
    work->setSpacing(8);
    auto* header = new Header(*m_player, *m_actions);
    connect(m_stage, &Stage::hinted, header, &Header::showHint);
    work->addWidget(header);
    work->addWidget(m_columns, 1);

    auto* right = new QWidget;
    auto* rightLayout = new QVBoxLayout(right);
    rightLayout->setContentsMargins(0, 0, 0, 0);
    rightLayout->setSpacing(0);
    rightLayout->addLayout(work, 1);
    rightLayout->addWidget(new Transport(*m_player, *m_actions));

    m_outer->addWidget(m_sidebar);
    m_outer->addWidget(right);
    m_outer->setStretchFactor(1, 1);
    return m_outer;
}

void MainWindow::resetLayout()
{
    // Sizes beyond the room that there is are taken as proportions.
    m_outer->setSizes({208, width() - 208});
    m_columns->setSizes({7000, 3000});
    m_cards->setSizes({4800, 5200});
}

void MainWindow::buildMenus()
{
    QMenu* file = menuBar()->addMenu(tr("&File"));
    file->addAction(tr("&Exercise input…"), Qt::CTRL | Qt::Key_J, this,
                    [this] { offerExercises(); });
    file->addAction(tr("&Open exercise input…"), QKeySequence::Open, this,
                    [this] { offerExercises().askForFile(); });
    file->addAction(tr("&Paste exercise input"), QKeySequence::Paste, this,
                    [this] { offerExercises().paste(); });
    file->addSeparator();
    file->addAction(tr("&Save picture…"), Qt::CTRL | Qt::Key_E, this, [this] {
        m_player->pause();
        if (m_player->snapshot())
            askToSavePicture(this, m_player->job(), m_player->snapshot());
    });
    file->addSeparator();
    file->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);

    QMenu* puzzles = menuBar()->addMenu(tr("&Puzzle"));
    for (const Puzzle& puzzle : catalogue()) {
        const auto key = static_cast<Qt::Key>(Qt::Key_1 + puzzles->actions().size());
        puzzles->addAction(localized(puzzle.name), Qt::CTRL | key, this,
                           [this, &puzzle] { choosePuzzle(puzzle); });
    }

    m_actions->fill(*menuBar()->addMenu(tr("&Run")));

    QMenu* view = menuBar()->addMenu(tr("&View"));
    auto* themeGroup = new QActionGroup(this);
    for (const Theme& theme : themes()) {
        QAction* action = view->addAction(localized(theme.name), this, [this, &theme] {
            applyTheme(theme);
            m_preferences.remember(theme);
        });
        action->setObjectName(QString::fromStdString(theme.id));
        action->setCheckable(true);
        action->setChecked(&theme == &currentTheme());
        themeGroup->addAction(action);
    }
    view->addSeparator();
    const auto addSwitch = [&](const QString& text, Qt::Key key, QWidget* panel) {
        QAction* action = view->addAction(text, key);
        action->setCheckable(true);
        action->setChecked(true);
        connect(action, &QAction::toggled, this, [this, panel](bool shown) {
            panel->setVisible(shown);
            m_preferences.rememberLayout(panel->objectName() + "Hidden", shown ? "" : "yes");
        });
        action->setChecked(m_preferences.layout(panel->objectName() + "Hidden").isEmpty());
        return action;
    };
    const std::array switches{addSwitch(tr("&Puzzles and settings"), Qt::Key_F8, m_sidebar),
                              addSwitch(tr("&Code and story"), Qt::Key_F9, m_cards)};
    view->addAction(tr("&Reset the layout"), this, [this, switches] {
        for (QAction* action : switches)
            action->setChecked(true);
        resetLayout();
    });

    QMenu* help = menuBar()->addMenu(tr("&Help"));
    help->addAction(tr("&About Riddlescope"), this, [this] { showAbout(this); });
}

void MainWindow::choosePuzzle(const Puzzle& puzzle)
{
    if (&puzzle != m_player->job().puzzle)
        switchTo(m_preferences.lastJob(puzzle));
    m_stage->setFocus();
}

void MainWindow::switchTo(const Job& job)
{
    m_sidebar->form().flush();
    rememberJob();
    open(job);
    rememberJob();
}

void MainWindow::open(const Job& job)
{
    const Watching watching = m_preferences.watching(*job.puzzle);
    m_sidebar->showJob(job);
    m_player->load(job);
    m_player->setSpeed(watching.speed);
    m_player->setDetail(watching.detail);
}

ExerciseDialog& MainWindow::offerExercises()
{
    if (m_exercises == nullptr) {
        m_exercises = new ExerciseDialog(this);
        connect(m_exercises, &ExerciseDialog::caseChosen, this, [this](const Job& job) {
            switchTo(job);
            activateWindow();
            m_stage->setFocus();
        });
    }
    m_player->pause();
    m_exercises->offer(*m_player->job().puzzle);
    return *m_exercises;
}

void MainWindow::rememberJob()
{
    m_preferences.remember(m_player->job(), {m_player->speed(), m_player->detail()});
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    m_sidebar->form().flush();
    m_player->pause();
    rememberJob();
    m_preferences.rememberLayout("window", saveGeometry());
    for (const QSplitter* splitter : {m_outer, m_columns, m_cards})
        m_preferences.rememberLayout(splitter->objectName(), splitter->saveState());
    QMainWindow::closeEvent(event);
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
