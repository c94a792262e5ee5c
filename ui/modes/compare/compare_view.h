// Compare: the methods' scenes side by side, with the charts beside them.
#pragma once

#include "ui/modes/compare/compare_controller.h"

#include <QWidget>

class QGridLayout;
class QPushButton;

namespace rs::ui {

class CompareView : public QWidget {
    Q_OBJECT

public:
    /// An audience sees no buttons for choosing the methods.
    CompareView(CompareController& compareController, bool isForAudience);

    /// They are never shown for the runs with and without an announcement, which do no work to
    /// chart.
    void setChartsShown(bool areShown);
    void setChooserShown(bool isShown) { m_chooser->setVisible(isShown); }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void rebuild();
    /// Lays out the method buttons, in more rows if they don't fit in one.
    void arrangeChips();
    void listMethods();

    CompareController& m_controller;
    QWidget* m_charts;
    bool m_hasRoomForCharts = true;
    QGridLayout* m_methods;
    QGridLayout* m_lanes;
    QWidget* m_chooser;
    std::vector<QPushButton*> m_chips;
    const Puzzle* m_listed = nullptr;
};

} // namespace rs::ui
