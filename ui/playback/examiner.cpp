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
    const auto report = [&](Step steps) {
        post([this, batch = std::exchange(marks, {}), steps] { Q_EMIT marked(batch, steps); });
        sinceReport.start();
    };
    const auto checkIn = [&](Step steps) {
        throwIfStopped(stop);
        if (sinceReport.hasExpired(80))
            report(steps);
    };
    const auto run = [&](Stepper& stepper) {
        while (!stepper.finished()) {
            stepper.run(stepper.stride());
            checkIn(stepper.position());
        }
    };

    Marker marker(*paper.cases.front().job.puzzle, run, stop);
    for (const Case& each : paper.cases) {
        checkIn(0);
        try {
            marks.push_back({.output = marker.outputFor(each)});
        } catch (const Error& error) {
            marks.push_back({.failure = error.text()});
        }
    }
    report(0);
}

} // namespace rs::ui
