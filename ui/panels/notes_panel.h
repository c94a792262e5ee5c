// The card beside the scene with the story, the method's idea, the solutions and the counters.
#pragma once

#include "ui/playback/player.h"

#include <QFrame>

class QLabel;
class QTabWidget;

namespace rs::ui {

class Gallery;

class NotesPanel : public QFrame {
    Q_OBJECT

public:
    explicit NotesPanel(Player& player);

private:
    QLabel* addTextTab(const QString& title);
    void addGalleryTab();
    void describeJob();
    void describeFinds();

    Player& m_player;
    QTabWidget* m_tabs;
    QLabel* m_story;
    QLabel* m_idea;
    Gallery* m_gallery;
    QLabel* m_tally;
    int m_galleryTab = 0;
    /// Whether the user has picked a tab, which is then left alone.
    bool m_tabWasChosen = false;
};

} // namespace rs::ui
