#include "ui/panels/race_charts.h"

#include "ui/language.h"
#include "ui/panels/controls.h"
#include "ui/panels/look.h"
#include "ui/scenes/chart.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>

namespace rs::ui {
namespace {

/// Each lane's work at its key moments, up to the step that it shows.
Chart liveChart(Race& race)
{
    Chart chart{Text::tr("key moments reached")};
    for (std::size_t i = 0; i < race.laneCount(); ++i) {
        const Player& lane = race.lane(i);
        const Progress& progress = lane.progress();
        std::vector<QPointF>& points = chart.series.emplace_back().points = {{0, 0}};
        const auto add = [&](std::uint64_t moments, std::uint64_t work) {
            points.emplace_back(static_cast<double>(moments), static_cast<double>(work));
        };
        std::uint64_t moments = 0;
        for (std::size_t mark = 0;
             mark < progress.marks.size() && progress.marks[mark] <= lane.position(); ++mark) {
            moments = progress.readings[mark].keyMoments;
            add(moments, progress.readings[mark].work);
        }
        if (lane.snapshot())
            add(moments, lane.snapshot()->work);
    }
    return chart;
}

Chart growthChart(Race& race)
{
    const Yardstick& yardstick = race.job().puzzle->yardstick;
    Chart chart{.across = yardstick.sizeName,
                .left = static_cast<double>(yardstick.smallest),
                .right = static_cast<double>(yardstick.largest),
                .isLogarithmic = true};
    for (const auto& figures : race.growth().figures()) {
        Chart::Series& series = chart.series.emplace_back();
        for (const auto& [size, work] : figures)
            series.points.emplace_back(size, static_cast<double>(work));
    }
    return chart;
}

class ChartView : public QWidget {
public:
    ChartView(Race& race, Chart (*chartOf)(Race&)) : m_race(race), m_chartOf(chartOf) {}

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        Canvas canvas(painter, currentTheme());
        const double scale = std::clamp(width() / 330.0, 1.0, 2.5);
        const Canvas::Layer layer(canvas, 1, {}, {scale, scale});
        drawChart(canvas, {0, 0, width() / scale, height() / scale}, m_chartOf(m_race));
    }

private:
    Race& m_race;
    Chart (*m_chartOf)(Race&);
};

} // namespace

RaceCharts::RaceCharts(Race& race)
    : m_race(race), m_liveTitle(makeLabel({}, "heading")), m_growthTitle(makeLabel({}, "heading")),
      m_status(makeLabel({}, "field")), m_stop(makeButton(tr("Stop"), "link")),
      m_copy(makeButton(tr("Copy as CSV"), "link"))
{
    auto* live = new ChartView(race, liveChart);
    auto* growth = new ChartView(race, growthChart);
    m_copy->setObjectName("copyCsv");
    m_status->setWordWrap(true);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(8);
    const auto addCard = [&](QLabel* title, QWidget* chart) {
        QFrame* card = makeFrame("card");
        auto* inside = new QVBoxLayout(card);
        inside->setContentsMargins(10, 8, 6, 4);
        inside->setSpacing(0);
        title->setWordWrap(true);
        inside->addWidget(title);
        inside->addWidget(chart, 1);
        layout->addWidget(card, 1);
        return inside;
    };
    addCard(m_liveTitle, live);
    auto* footer = new QHBoxLayout;
    footer->addWidget(m_status, 1);
    footer->addWidget(m_stop);
    footer->addWidget(m_copy);
    addCard(m_growthTitle, growth)->addLayout(footer);

    for (const auto signal : {&Race::positionChanged, &Race::progressChanged, &Race::jobChanged})
        connect(&race, signal, live, qOverload<>(&QWidget::update));
    connect(&race.growth(), &GrowthMeter::changed, growth, qOverload<>(&QWidget::update));
    connect(&race.growth(), &GrowthMeter::changed, this, &RaceCharts::describe);
    connect(m_stop, &QPushButton::clicked, &race.growth(), &GrowthMeter::stop);
    connect(m_copy, &QPushButton::clicked, this, [this] {
        QApplication::clipboard()->setText(QString::fromStdString(m_race.growth().csv()));
        m_status->setText(tr("Copied."));
    });
    describe();
}

void RaceCharts::describe()
{
    if (m_race.job().puzzle == nullptr)
        return;
    const Text& unit = m_race.job().puzzle->yardstick.workName;
    const GrowthMeter& growth = m_race.growth();
    m_liveTitle->setText(localized(Text::tr("Work so far, in %1").with(unit)));
    m_growthTitle->setText(localized(Text::tr("Work by size, in %1 (log scale)").with(unit)));
    const bool hasGaps = std::ranges::any_of(
        growth.figures(), [&](const auto& figures) { return !figures.contains(growth.size()); });
    const QString outcome = hasGaps ? tr("A line ends where it took too long.") : QString();
    m_status->setText(growth.isWorking() ? tr("Measuring size %1…").arg(growth.size()) : outcome);
    m_stop->setVisible(growth.isWorking());
    m_copy->setVisible(!growth.isWorking());
}

} // namespace rs::ui
