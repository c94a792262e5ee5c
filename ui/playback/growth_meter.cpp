#include "ui/playback/growth_meter.h"

#include "core/engine/growth.h"

#include <set>

namespace rs::ui {

GrowthMeter::GrowthMeter(QObject* parent) : QObject(parent)
{
    connect(&m_background, &Background::ended, this, &GrowthMeter::changed);
}

void GrowthMeter::measure(const std::vector<Job>& jobs)
{
    m_jobs = jobs;
    m_figures.assign(jobs.size(), {});
    const Yardstick& yardstick = jobs.front().puzzle->yardstick;
    m_size = yardstick.smallest;
    m_background.start(
        [this, jobs, &yardstick](const std::stop_token& stop, const Background::Post& post) {
            std::set<std::size_t> givenUp;
            for (int size = yardstick.smallest; size <= yardstick.largest; ++size) {
                for (std::size_t i = 0; i < jobs.size(); ++i) {
                    const auto work =
                        givenUp.contains(i) ? std::nullopt : workAtSize(jobs[i], size, stop);
                    if (!work)
                        givenUp.insert(i);
                    post([this, i, size, work] {
                        m_size = size;
                        if (work)
                            m_figures[i][size] = *work;
                        Q_EMIT changed();
                    });
                }
            }
        });
    Q_EMIT changed();
}

std::string GrowthMeter::csv() const
{
    std::string text = "size";
    for (const Job& job : m_jobs)
        text.append(",").append(job.algorithm->id);
    for (int size = m_jobs.front().puzzle->yardstick.smallest; size <= m_size; ++size) {
        text.append("\n").append(std::to_string(size));
        for (const auto& figures : m_figures)
            text.append(",").append(figures.contains(size) ? std::to_string(figures.at(size)) : "");
    }
    return text + "\n";
}

} // namespace rs::ui
