// The middle of the window, with a page for each mode, and the transport below it.
#pragma once

#include "ui/panels/lesson_actions.h"
#include "ui/panels/run_actions.h"

#include <QWidget>

class QSplitter;
class QStackedWidget;

namespace rs::ui {

class Document;
class Header;
class RaceView;
class RunStage;
class Stage;
class Transport;

class Workspace : public QWidget {
    Q_OBJECT

public:
    /// `extras` get a button each in the header.
    Workspace(Lesson& lesson, const RunActions& run, const LessonActions& actions,
              const QList<QAction*>& extras, Document& document, QMenu* bookmarks);

    /// Gives `editor` a place beside the scene, which it takes while `shown` is checked.
    void addEditor(QWidget* editor, QAction* shown);

    [[nodiscard]] RunStage& stage() { return *m_stage; }
    /// Gives the keyboard to the current mode's scene.
    void focusScene();

    /// The scene beside the cards, and one card above another.
    [[nodiscard]] std::array<QSplitter*, 2> splitters() const { return {m_columns, m_cards}; }
    void resetLayout();
    /// Where room is short, Play's panel and Compare's charts go with the cards.
    void setCardsShown(bool areShown, bool isRoomShort);

    /// Whether the teacher sees the next step beside the one that the audience sees.
    void setPreviewing(bool isOn);

    /// Has the header say it, for a few seconds.
    void showNotice(const Text& notice);
    [[nodiscard]] QImage pictureOfRace() const;

private:
    QWidget* buildWatching(const RunActions& run, Document& document);
    QWidget* buildPlaying(const LessonActions& actions);
    [[nodiscard]] QWidget* buildPreview() const;
    void makeRoomForTree(bool isWanted);
    void showMode();

    Lesson& m_lesson;
    RunStage* m_stage;
    Stage* m_playStage;
    QSplitter* m_columns;
    QSplitter* m_cards;
    Header* m_header = nullptr;
    QWidget* m_code = nullptr;
    QWidget* m_preview = nullptr;
    QStackedWidget* m_pages;
    /// The pages beside the editor.
    QSplitter* m_desk;
    QWidget* m_playPanel = nullptr;
    Transport* m_transport;
    QWidget* m_raceTransport;
    /// The columns' widths before the tree took more.
    QList<int> m_usualWidths;
    QWidget* m_side = nullptr;
    RaceView* m_raceView;
    bool m_areCardsWanted = true;
    bool m_isRoomShort = false;
    bool m_isEditing = false;
};

/// If its sizes are remembered, that is under `name`.
[[nodiscard]] QSplitter* makeSplitter(const char* name, Qt::Orientation orientation,
                                      int handleWidth);

} // namespace rs::ui
