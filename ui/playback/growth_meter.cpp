#include "ui/playback/growth_meter.h"

#include "core/engine/growth.h"
#include "ui/language.h"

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
    const auto cell = [](const Text& words) {
        return '"' + localized(words).replace('"', QStringLiteral("\"\"")).toStdString() + '"';
    };
    const Yardstick& yardstick = m_jobs.front().puzzle->yardstick;
    std::string text = cell(yardstick.sizeName);
    for (const Job& job : m_jobs)
        text.append(",").append(
            cell(Text::tr("%1: %2").with(job.algorithm->name, yardstick.workName)));
    for (int size = yardstick.smallest; size <= m_size; ++size) {
        text.append("\n").append(std::to_string(size));
        for (const auto& figures : m_figures)
            text.append(",").append(figures.contains(size) ? std::to_string(figures.at(size)) : "");
    }
    return text + "\n";
}

} // namespace rs::ui
