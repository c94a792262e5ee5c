#include "ui/window/workspace.h"

#include "ui/files/document.h"
#include "ui/panels/ask_box.h"
#include "ui/panels/code_view.h"
#include "ui/panels/header.h"
#include "ui/panels/look.h"
#include "ui/panels/notes_panel.h"
#include "ui/panels/play_panel.h"
#include "ui/panels/play_stage.h"
#include "ui/panels/race_view.h"
#include "ui/panels/run_stage.h"
#include "ui/panels/timeline_bar.h"
#include "ui/panels/transport.h"

#include <QBoxLayout>
#include <QSplitter>
#include <QStackedWidget>

namespace rs::ui {
namespace {

QWidget* stageCard(Stage* stage, QWidget* below = nullptr)
{
    stage->setMinimumSize(400, 200);
    QFrame* card = makeFrame("card");
    auto* layout = new QVBoxLayout(card);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(stage, 1);
    if (below != nullptr)
        layout->addWidget(below);
    return card;
}

QWidget* titledCard(const QString& title, QWidget* content, const QList<QAction*>& links = {})
{
    auto* heading = new QHBoxLayout;
    heading->setContentsMargins(6, 0, 0, 0);
    heading->addWidget(makeLabel(title, "heading"), 1);
    for (QAction* link : links)
        heading->addWidget(makeButton(link, "link"));

    QFrame* card = makeFrame("card");
    auto* layout = new QVBoxLayout(card);
    layout->setContentsMargins(8, 6, 8, 8);
    layout->setSpacing(2);
    layout->addLayout(heading);
    layout->addWidget(content, 1);
    return card;
}

} // namespace

QSplitter* makeSplitter(const char* name, Qt::Orientation orientation, int handleWidth)
{
    auto* splitter = new QSplitter(orientation);
    splitter->setObjectName(name);
    splitter->setHandleWidth(handleWidth);
    splitter->setChildrenCollapsible(false);
    return splitter;
}

Workspace::Workspace(Lesson& lesson, const RunActions& run, const LessonActions& actions,
                     const QList<QAction*>& extras, Document& document, QMenu* bookmarks)
    : m_lesson(lesson), m_stage(new RunStage(lesson.player, &lesson.quizmaster)),
      m_playStage(new PlayStage(lesson.coach)),
      m_columns(makeSplitter("columns", Qt::Horizontal, 12)),
      m_cards(makeSplitter("cards", Qt::Vertical, 12)), m_pages(new QStackedWidget),
      m_desk(makeSplitter("desk", Qt::Horizontal, 12)),
      m_transport(new Transport(lesson.player, run, bookmarks)),
      m_raceTransport(new Transport(lesson.race, run)), m_raceView(new RaceView(lesson.race, false))
{
    m_header = new Header(lesson, actions, run.landmark, extras);
    for (const Stage* stage : {static_cast<Stage*>(m_stage), m_playStage})
        connect(stage, &Stage::hinted, m_header, &Header::showHint);
    m_pages->addWidget(buildWatching(run, document));
    m_pages->addWidget(buildPlaying(actions));
    m_pages->addWidget(m_raceView);
    m_raceView->setFocusPolicy(Qt::ClickFocus);
    m_raceTransport->setObjectName("raceTransport");

    auto* work = new QVBoxLayout;
    work->setContentsMargins(12, 6, 12, 12);
    work->setSpacing(5);
    work->addWidget(m_header);
    m_desk->addWidget(m_pages);
    work->addWidget(m_desk, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addLayout(work, 1);
    layout->addWidget(m_transport);
    layout->addWidget(m_raceTransport);

    connect(&lesson, &Lesson::modeChanged, this, &Workspace::showMode);
    showMode();
}

void Workspace::addEditor(QWidget* editor, QAction* shown)
{
    m_desk->addWidget(editor);
    editor->hide();
    connect(shown, &QAction::toggled, this, [this, editor](bool isShown) {
        // It takes the cards' place, since there is no room for both.
        m_isEditing = isShown;
        setCardsShown(m_areCardsWanted, m_isRoomShort);
        editor->setVisible(isShown);
        m_desk->setSizes({5800, 4200});
        if (isShown)
            editor->setFocus();
        else
            focusScene();
    });
}

void Workspace::setCardsShown(bool areShown, bool isRoomShort)
{
    m_areCardsWanted = areShown;
    m_isRoomShort = isRoomShort;
    m_side->setVisible(areShown && !m_isEditing);
    m_playPanel->setVisible((areShown || !isRoomShort) && !m_isEditing);
    m_raceView->setChartsShown((areShown || !isRoomShort) && !m_isEditing);
}

QWidget* Workspace::buildWatching(const RunActions& run, Document& document)
{
    m_code = titledCard(tr("Code"), new CodeView(m_lesson.player), {run.over, run.out});
    m_preview = buildPreview();
    auto* notes = new NotesPanel(m_lesson.player);
    connect(notes, &NotesPanel::roomWanted, this, &Workspace::makeRoomForTree);
    for (QWidget* card : {m_code, static_cast<QWidget*>(notes), m_preview})
        m_cards->addWidget(card);
    m_preview->hide();
    m_cards->setMinimumWidth(scaled(260));
    auto* ask = new AskBox(m_lesson.player);
    connect(ask, &AskBox::left, this, &Workspace::focusScene);
    connect(&document, &Document::replaced, ask, &AskBox::clear);
    const auto showBookmarks = [this, notes, &document] {
        notes->showBookmark(document.bookmarkHere());
        m_transport->timeline().setBookmarks(document.bookmarks());
    };
    connect(&document, &Document::changed, this, showBookmarks);
    connect(&m_lesson.player, &Player::positionChanged, this, showBookmarks);
    m_columns->addWidget(stageCard(m_stage, ask));
    if (isTextEnlarged())
        notes->setMinimumHeight(scaled(200));
    m_side = scrollingIfLarge(m_cards);
    m_columns->addWidget(m_side);
    return m_columns;
}

QWidget* Workspace::buildPreview() const
{
    auto* stage = new Stage(Stage::Role::Aside);
    stage->setObjectName("preview");
    stage->setMinimumHeight(190);
    const Player& player = m_lesson.player;
    connect(&player, &Player::jobChanged, stage,
            [stage, &player] { stage->begin(*player.job().puzzle); });
    connect(&player, &Player::nextChanged, stage, [stage, &player] {
        if (const auto& next = player.next())
            stage->exhibit({.picture = next->picture, .snapshot = next, .isLocked = true});
        else
            stage->exhibit({.warning = Text::tr("The next step is too far off to show.")});
    });
    return titledCard(tr("Next step"), stage);
}

QWidget* Workspace::buildPlaying(const LessonActions& actions)
{
    auto* panel = new PlayPanel(m_lesson.coach, actions);

    panel->setMinimumWidth(scaled(250));
    connect(panel, &PlayPanel::committed, this, &Workspace::focusScene);
    auto* page = new QWidget;
    auto* layout = new QHBoxLayout(page);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(12);
    layout->addWidget(stageCard(m_playStage), 73);
    m_playPanel = scrollingIfLarge(panel);
    layout->addWidget(m_playPanel, 27);
    return page;
}

void Workspace::showMode()
{
    const Mode mode = m_lesson.mode();
    m_pages->setCurrentIndex(static_cast<int>(mode));
    m_transport->setVisible(mode == Mode::Watch);
    m_raceTransport->setVisible(mode == Mode::Compare);
    focusScene();
}

void Workspace::focusScene()
{
    std::array<QWidget*, 3>{m_stage, m_playStage, m_raceView}
        .at(m_pages->currentIndex())
        ->setFocus();
}

void Workspace::showNotice(const Text& notice)
{
    m_header->showNotice(notice);
}

QImage Workspace::pictureOfRace() const
{
    return m_raceView->grab().toImage();
}

void Workspace::resetLayout()
{
    // Sizes beyond the room that there is are taken as proportions.
    m_columns->setSizes({7000, 3000});
    m_cards->setSizes({4600, 5400, 5400});
}

void Workspace::makeRoomForTree(bool isWanted)
{
    m_code->setVisible(!isWanted);
    if (isWanted)
        m_usualWidths = m_columns->sizes();
    m_columns->setSizes(isWanted ? QList{4200, 5800} : m_usualWidths);
}

void Workspace::setPreviewing(bool isOn)
{
    // It takes the notes' place, since there is room for only two cards.
    m_cards->widget(1)->setVisible(!isOn);
    m_preview->setVisible(isOn);
    m_lesson.player.setPeeking(isOn);
}

} // namespace rs::ui
