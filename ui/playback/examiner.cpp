#include "ui/playback/examiner.h"

#include "core/catalogue.h"
#include "core/engine/stop.h"

#include <QElapsedTimer>

namespace rs::ui {

Examiner::Examiner(QObject* parent) : QObject(parent)
{
    m_thread.setMaxThreadCount(1);
}

Examiner::~Examiner()
{
    m_stop.request_stop();
    m_thread.waitForDone();
}

void Examiner::examine(const Puzzle& puzzle, Format format, std::string text)
{
    m_stop.request_stop();
    m_stop = {};
    m_working = true;
    m_thread.start([this, &puzzle, format, text = std::move(text), token = m_stop.get_token()] {
        Text reason;
        int line = 0;
        try {
            work(puzzle, format, text, token);
        } catch (const Cancelled&) {
            return;
        } catch (const InputError& error) {
            reason = error.text();
            line = error.line;
        } catch (const Error& error) {
            reason = error.text();
        } catch (const std::bad_alloc&) {
            reason = outOfMemory().text();
        }
        post(token, [this, reason, line] {
            if (!reason.empty())
                Q_EMIT refused(reason, line);
            stop();
        });
    });
}

void Examiner::stop()
{
    m_stop.request_stop();
    if (std::exchange(m_working, false))
        Q_EMIT ended();
}

void Examiner::work(const Puzzle& named, Format format, const std::string& text,
                    const std::stop_token& stop)
{
    const Puzzle& puzzle =
        format == Format::Guessed ? guessPuzzle(catalogue(), named, text, stop) : named;
    post(stop, [this, &puzzle] { Q_EMIT recognised(puzzle); });
    const auto paper = std::make_shared<const Paper>(Paper{readCases(puzzle, text, stop)});
    post(stop, [this, paper] { Q_EMIT read(paper); });
    if (!paper->cases.empty())
        markAll(*paper, stop);
}

void Examiner::markAll(const Paper& paper, const std::stop_token& stop)
{
    std::vector<Mark> marks;
    QElapsedTimer sinceReport;
    sinceReport.start();
    const auto report = [&](Step steps) {
        post(stop,
             [this, batch = std::exchange(marks, {}), steps] { Q_EMIT marked(batch, steps); });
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

void Examiner::post(const std::stop_token& stop, const std::function<void()>& news)
{
    QMetaObject::invokeMethod(
        this,
        [stop, news] {
            if (!stop.stop_requested())
                news();
        },
        Qt::QueuedConnection);
}

} // namespace rs::ui
