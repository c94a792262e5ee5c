// Compare: the methods' scenes side by side, with the charts beside them.
#pragma once

#include "ui/playback/race.h"

#include <QWidget>

class QGridLayout;

namespace rs::ui {

class RaceView : public QWidget {
    Q_OBJECT

public:
    /// An audience sees no buttons for choosing the methods.
    RaceView(Race& race, bool isForAudience);

private:
    void rebuild();
    void listMethods();

    Race& m_race;
    QGridLayout* m_methods;
    QGridLayout* m_lanes;
    const Puzzle* m_listed = nullptr;
};

} // namespace rs::ui
