#include "ui/modes/compare/compare_view.h"

#include "core/engine/compare/comparison.h"
#include "ui/i18n/language.h"
#include "ui/modes/compare/chart.h"
#include "ui/modes/compare/compare_charts.h"
#include "ui/modes/compare/lane_heading.h"
#include "ui/modes/watch/watch_stage.h"
#include "ui/style/style.h"
#include "ui/widgets/controls.h"

#include <QGridLayout>

#include <numeric>

namespace rs::ui {
namespace {

/// A method's marker and name, and the work that it has done.
class LaneHeading : public QWidget {
public:
    LaneHeading(const Playback& lane, std::size_t index, Text name)
        : m_lane(lane), m_index(index), m_name(std::move(name))
    {
        connect(&lane, &Playback::snapshotChanged, this, qOverload<>(&QWidget::update));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        Canvas canvas(painter, currentTheme());
        const auto& snapshot = m_lane.snapshot();
        drawLaneHeading(canvas, QRectF(rect()).adjusted(0, 2, 0, 0),
                        std::min(height() * 0.6, width() / 23.0), m_index, m_name,
                        snapshot ? laneFigures(*m_lane.job().puzzle, *snapshot) : Text());
    }

private:
    const Playback& m_lane;
    std::size_t m_index;
    Text m_name;
};

} // namespace

CompareView::CompareView(CompareController& compareController, bool isForAudience)
    : m_controller(compareController),
      m_charts(new CompareCharts(compareController, isForAudience)), m_methods(new QGridLayout),
      m_lanes(new QGridLayout), m_chooser(new QWidget)
{
    m_chooser->setLayout(m_methods);
    m_chooser->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_methods->setContentsMargins(0, 0, 0, 0);
    m_methods->setSpacing(4);
    m_methods->setAlignment(Qt::AlignLeft);
    m_lanes->setSpacing(8);

    auto* columns = new QHBoxLayout;
    columns->addLayout(m_lanes, 73);
    columns->addWidget(m_charts, 27);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(8);
    layout->addWidget(m_chooser);
    layout->addLayout(columns, 1);
    m_chooser->setHidden(isForAudience);

    connect(&compareController, &CompareController::jobChanged, this, &CompareView::rebuild);
    if (compareController.job().puzzle != nullptr)
        rebuild();
}

void CompareView::setChartsShown(bool areShown)
{
    m_hasRoomForCharts = areShown;
    m_charts->setVisible(areShown && !comparesSwitch(m_controller.methods()));
}

void CompareView::listMethods()
{
    const Puzzle& puzzle = *m_controller.job().puzzle;
    if (std::exchange(m_listed, &puzzle) != &puzzle) {
        deleteWidgetsOf(*m_methods);
        m_chips.clear();
        for (const Algorithm& method : puzzle.algorithms) {
            QPushButton* chip = makeButton(localized(method.name), "chip");
            chip->setObjectName(QString::fromStdString("compare-" + method.id));
            chip->setCheckable(true);
            connect(chip, &QPushButton::clicked, this, [this, &method] {
                m_controller.toggle(method);
                listMethods(); // The click toggled the button even if the change was refused.
            });
            m_chips.push_back(chip);
        }
        QPushButton* chip =
            m_chips.emplace_back(makeButton(tr("With and without the announcement"), "chip"));
        chip->setObjectName("compare-switch");
        chip->setCheckable(true);
        connect(chip, &QPushButton::clicked, &m_controller, &CompareController::compareSwitch);
        arrangeChips();
    }
    m_chips.back()->setVisible(hasSwitch(m_controller.job()));
    m_chips.back()->setChecked(comparesSwitch(m_controller.methods()));
    for (std::size_t i = 0; i < puzzle.algorithms.size(); ++i) {
        QPushButton* chip = m_chips[i];
        const Algorithm& method = puzzle.algorithms[i];
        const Text objection = m_controller.objectionTo(method);
        chip->setChecked(m_controller.isCompared(method));
        chip->setEnabled(objection.empty());
        chip->setVisible(puzzle.algorithms.size() > 1);
        chip->setToolTip(
            objection.empty()
                ? tr("Choose two to four methods. A fifth takes the place of the fourth.")
                : plainToolTip(localized(objection)));
    }
}

void CompareView::arrangeChips()
{
    for (QPushButton* chip : m_chips) {
        chip->ensurePolished();
        m_methods->removeWidget(chip);
    }
    // The last chip is for the announcement, which few puzzles have.
    const int count = static_cast<int>(m_chips.size());
    const auto widthIn = [&](int columns) {
        std::vector<int> widths(columns);
        for (int i = 0; i < count; ++i)
            widths[i % columns] = std::max(
                widths[i % columns],
                m_chips[i]->isHidden() && i + 1 == count ? 0 : m_chips[i]->sizeHint().width());
        return std::accumulate(widths.begin(), widths.end(), (columns - 1) * m_methods->spacing());
    };
    int columns = std::max(count, 1);
    for (int rows = 2; columns > 1 && widthIn(columns) > width(); ++rows)
        columns = (count + rows - 1) / rows;
    for (int i = 0; i < count; ++i)
        m_methods->addWidget(m_chips[i], i / columns, i % columns);
}

void CompareView::resizeEvent(QResizeEvent* /*event*/)
{
    arrangeChips();
}

void CompareView::rebuild()
{
    listMethods();
    setChartsShown(m_hasRoomForCharts);
    deleteWidgetsOf(*m_lanes);
    for (std::size_t i = 0; i < m_controller.laneCount(); ++i) {
        QFrame* card = makeFrame("card");
        auto* inside = new QVBoxLayout(card);
        inside->setContentsMargins(0, 0, 0, 0);
        inside->setSpacing(0);
        auto* stage = new WatchStage(m_controller.lane(i));
        auto* heading =
            new LaneHeading(m_controller.lane(i), i, laneName(m_controller.methods(), i));
        heading->setMinimumHeight(scaled(26));
        inside->addWidget(heading, 1);
        inside->addWidget(stage, 12);
        m_lanes->addWidget(card, static_cast<int>(i / 2), static_cast<int>(i % 2));
    }
    if (m_controller.laneCount() < CompareController::fewestLanes) {
        QLabel* note = makeLabel(
            tr("No other method can take these settings. Point at one above to see why."), "muted");
        note->setWordWrap(true);
        note->setFixedWidth(scaled(180));
        m_lanes->addWidget(note, 0, 1);
    }
    m_lanes->setRowStretch(0, 1);
    m_lanes->setRowStretch(1, m_controller.laneCount() > 2 ? 1 : 0);
}

} // namespace rs::ui
