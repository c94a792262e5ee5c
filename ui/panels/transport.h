// The bar along the bottom: timeline, playback buttons, level of detail and speed.
#pragma once

#include "ui/panels/controls.h"
#include "ui/panels/glyph_button.h"
#include "ui/panels/run_actions.h"

class QSlider;

namespace rs::ui {

class TimelineBar;

class Transport : public QFrame {
    Q_OBJECT

public:
    /// With a menu of bookmarks, it has a button for that.
    Transport(Playback& player, const RunActions& actions, QMenu* bookmarks = nullptr);

    [[nodiscard]] TimelineBar& timeline() const { return *m_timeline; }

protected:
    /// The menus have the speed and the level of detail too, so those make way if need be.
    void resizeEvent(QResizeEvent* event) override;

private:
    void listDetails();
    void showState();
    void showPosition();

    Playback& m_player;
    TimelineBar* m_timeline;
    GlyphButton* m_play;
    QPushButton* m_position;
    ChoiceBox* m_detail;
    QSlider* m_speed;
    QLabel* m_speedName;
};

} // namespace rs::ui
