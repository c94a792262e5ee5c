// The two charts of Compare: the work so far, and work against size.
#pragma once

#include "ui/playback/race.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace rs::ui {

class RaceCharts : public QWidget {
    Q_OBJECT

public:
    explicit RaceCharts(Race& race);

private:
    void describe();

    Race& m_race;
    QLabel* m_liveTitle;
    QLabel* m_growthTitle;
    QLabel* m_status;
    QPushButton* m_stop;
    QPushButton* m_copy;
};

} // namespace rs::ui
