#include "ui/playback/examiner.h"

#include "core/catalogue.h"
#include "core/engine/stop.h"

#include <QElapsedTimer>

namespace rs::ui {

Examiner::Examiner(QObject* parent) : QObject(parent)
{
    connect(&m_background, &Background::ended, this, [this](const Text& failure) {
        if (!failure.empty())
            Q_EMIT refused(failure, 0);
        Q_EMIT ended();
    });
}

void Examiner::examine(const Puzzle& puzzle, Format format, std::string text)
{
    m_background.start([this, &puzzle, format, text = std::move(text)](
                           const std::stop_token& stop, const Background::Post& post) {
        const Puzzle& found =
            format == Format::Guessed ? guessPuzzle(catalogue(), puzzle, text, stop) : puzzle;
        post([this, &found] { Q_EMIT recognised(found); });
        try {
            const auto paper = std::make_shared<const Paper>(Paper{readCases(found, text, stop)});
            post([this, paper] { Q_EMIT read(paper); });
            if (!paper->cases.empty())
                markAll(*paper, stop, post);
        } catch (const InputError& error) {
            post([this, error] { Q_EMIT refused(error.text(), error.line); });
        }
    });
}

void Examiner::markAll(const Paper& paper, const std::stop_token& stop,
                       const Background::Post& post)
{
    std::vector<Mark> marks;
    QElapsedTimer sinceReport;
    sinceReport.start();
    const auto report = [&](const Text& labour) {
        post([this, batch = std::exchange(marks, {}), labour] { Q_EMIT marked(batch, labour); });
        sinceReport.start();
    };
    const auto isReportDue = [&] {
        throwIfStopped(stop);
        return sinceReport.hasExpired(80);
    };
    const auto run = [&](Stepper& stepper) {
        stepper.reportTo([&](const Text& labour) {
            if (isReportDue())
                report(labour);
        });
        while (!stepper.finished()) {
            stepper.run(stepper.stride());
            if (isReportDue())
                report(Text::tr("Step %1").with(stepper.position()));
        }
    };

    Marker marker(*paper.cases.front().job.puzzle, run, stop);
    for (const Case& each : paper.cases) {
        if (isReportDue())
            report({});
        try {
            marks.push_back({.output = marker.outputFor(each)});
        } catch (const Error& error) {
            marks.push_back({.failure = error.text()});
        }
    }
    report({});
}

} // namespace rs::ui
