// The slides of methods that are compared side by side.
#include "core/engine/run/stop.h"
#include "ui/export/slide_deck.h"

namespace rs::ui {
namespace {

class ComparisonSlides final : public SlideSource {
public:
    ComparisonSlides(const Job& job, std::vector<const Algorithm*> methods, Measure measure,
                     const StepRange& range, std::size_t mostSlides, const ExportControl& control)
        : m_job(job), m_methods(methodsToCompare(job, std::move(methods))), m_measure(measure),
          m_to(range.to.value_or(lastStep))
    {
        runLanes(control);
        Step furthest = 0;
        for (const auto& timeline : m_timelines)
            furthest = std::max(furthest, timeline->reading().on(measure));
        const Step to = std::min(m_to, furthest);
        const Step from = mostSlides == 1 ? to : std::min(range.from.value_or(0), to);
        const Step gaps = std::min<Step>(to - from, mostSlides - 1);
        for (Step gap = 0; gap < gaps; ++gap)
            m_levels.push_back(from + (to - from) * gap / gaps);
        m_levels.push_back(to);
    }

    [[nodiscard]] std::size_t size() const override { return m_levels.size(); }

    [[nodiscard]] Slide slideAt(std::size_t index, const ExportControl& control) override
    {
        if (m_timelines.empty())
            runLanes(control);
        const auto& comparison = m_job.puzzle->abilities.get<CompareAbility>();
        if (m_growth.empty())
            measureGrowth(comparison, control);
        Slide slide{.title = m_job.description().title, .job = &m_job};
        Chart work{Text::tr("key moments reached")};
        for (std::size_t lane = 0; lane < m_methods.size(); ++lane) {
            Timeline& timeline = *m_timelines[lane];
            const Step step =
                timeline.locate(m_measure, m_levels[index]).value_or(timeline.known());
            slide.lanes.push_back({laneName(m_methods, lane), timeline.at(step).snapshot()});
            work.series.push_back(
                workSeries(timeline.marks(), timeline.readings(), &slide.lanes.back().snapshot));
        }
        slide.charts = {{Text::tr("Work so far, in %1").with(comparison.workName), work},
                        {Text::tr("Work by size, in %1 (log scale)").with(comparison.workName),
                         growthChart(comparison, m_growth)}};
        if (comparesSwitch(m_methods))
            slide.charts.clear();
        else if (!comparison.settingsFor)
            slide.charts.pop_back();
        return slide;
    }

    void release() override { m_timelines.clear(); }

private:
    void runLanes(const ExportControl& control)
    {
        for (const Algorithm* method : m_methods) {
            auto timeline = std::make_unique<Timeline>(
                control.start(laneJob(m_job, m_methods, m_timelines.size())),
                method->eventsAt(Detail::Key));
            while (!timeline->complete() && timeline->reading().on(m_measure) <= m_to) {
                throwIfStopped(control.stop);
                if (timeline->known() > Storyboard::maxSearched) {
                    throw Error(
                        Text::tr("This run goes on for more than %1 steps, which is too long to "
                                 "show whole. Say at which step to stop.")
                            .with(Storyboard::maxSearched),
                        {}, ErrorKind::TooLarge);
                }
                timeline->extend();
                control.report(Text::tr("Solving: %1 steps").with(timeline->known()), std::nullopt);
            }
            requireAnswer(timeline->at(timeline->known()));
            m_timelines.push_back(std::move(timeline));
        }
    }

    void measureGrowth(const CompareAbility& comparison, const ExportControl& control)
    {
        for (const Algorithm* method : m_methods) {
            const Job job = changed(m_job, {}, method->id);
            std::map<int, std::uint64_t>& figures = m_growth.emplace_back();
            for (int size = comparison.smallest; size <= comparison.largest; ++size) {
                control.report(Text::tr("Measuring size %1…").with(size), std::nullopt);
                const auto work = workAtSize(job, size, control.stop);
                if (!work)
                    break;
                figures[size] = *work;
            }
        }
    }

    const Job& m_job;
    std::vector<const Algorithm*> m_methods;
    Measure m_measure;
    Step m_to;
    std::vector<Step> m_levels;
    std::vector<std::unique_ptr<Timeline>> m_timelines;
    std::vector<std::map<int, std::uint64_t>> m_growth;
};

} // namespace

std::unique_ptr<SlideSource> comparisonSlides(const Job& job, std::vector<const Algorithm*> methods,
                                              Measure measure, const StepRange& range,
                                              std::size_t mostSlides, const ExportControl& control)
{
    return std::make_unique<ComparisonSlides>(job, std::move(methods), measure, range, mostSlides,
                                              control);
}

} // namespace rs::ui
