// The current step's counters, side by side.
#pragma once

#include "ui/playback/player.h"

#include <QWidget>

namespace rs::ui {

class CountersView : public QWidget {
    Q_OBJECT

public:
    explicit CountersView(const Player& player);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Player& m_player;
};

} // namespace rs::ui
