// The bar along the bottom: timeline, playback buttons, level of detail and speed.
#pragma once

#include "ui/panels/controls.h"
#include "ui/panels/run_actions.h"

class QSlider;

namespace rs::ui {

class Transport : public QFrame {
    Q_OBJECT

public:
    Transport(Playback& player, const RunActions& actions);

private:
    void listDetails();
    void showState();
    void showPosition();

    Playback& m_player;
    GlyphButton* m_play;
    QPushButton* m_position;
    ChoiceBox* m_detail;
    QSlider* m_speed;
    QLabel* m_speedName;
};

} // namespace rs::ui
