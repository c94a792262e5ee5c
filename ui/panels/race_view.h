// Compare: the methods' scenes side by side, with the charts beside them.
#pragma once

#include "ui/playback/race.h"

#include <QWidget>

class QGridLayout;
class QPushButton;

namespace rs::ui {

class RaceView : public QWidget {
    Q_OBJECT

public:
    /// An audience sees no buttons for choosing the methods.
    RaceView(Race& race, bool isForAudience);

    void setChartsShown(bool areShown) { m_charts->setVisible(areShown); }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void rebuild();
    /// In two rows if they don't fit in one.
    void arrangeChips();
    void listMethods();

    Race& m_race;
    QWidget* m_charts;
    QGridLayout* m_methods;
    QGridLayout* m_lanes;
    std::vector<QPushButton*> m_chips;
    const Puzzle* m_listed = nullptr;
};

} // namespace rs::ui
