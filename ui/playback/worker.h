// Owns a run's timeline on the worker thread, and reports on it by signals.
#pragma once

#include "core/engine/job.h"
#include "core/engine/timeline.h"

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

#include <chrono>

namespace rs::ui {

/// Every signal names its run, so that one which is no longer wanted can be dropped.
using RunId = quint64;

/// How much of a run has been computed.
struct Progress {
    Step known = 0;
    bool complete = false;
    std::vector<Step> marks;
    /// The step of the puzzle's `Landmark`, once the run has come to it.
    std::optional<Step> landmark;
};

/// How far a move has got, and what there is to see there.
struct Report {
    Move move;
    Arrival arrival = Arrival::Arrived;
    std::shared_ptr<const Snapshot> snapshot;
};

class Worker : public QObject {
    Q_OBJECT

public:
    /// Running ahead rests after `runAhead`, since some runs never end.
    explicit Worker(std::chrono::milliseconds runAhead);

    /// Drops the last run for a new one, and begins to run ahead in it.
    void start(RunId run, const Job& job, const std::stop_token& stop);

    /// Spends a few milliseconds on `move`, and always answers with `snapshotReady`.
    void travel(RunId run, Move move);

Q_SIGNALS:
    void progress(rs::ui::RunId run, const rs::ui::Progress& progress);
    void found(rs::ui::RunId run, const std::vector<rs::Find>& finds);
    void snapshotReady(rs::ui::RunId run, const rs::ui::Report& report);
    void failed(rs::ui::RunId run, const rs::Text& reason);

private:
    void runAhead();
    void reportProgress();

    /// Does `work` unless the run has been stopped, and ends the run if it throws.
    void guarded(const std::function<void()>& work);

    RunId m_run = 0;
    std::stop_token m_stop;
    std::unique_ptr<Timeline> m_timeline;
    const Puzzle* m_puzzle = nullptr;
    Step m_reported = 0;

    QTimer* m_idle;
    std::chrono::milliseconds m_runAhead;
    QElapsedTimer m_sinceStart;
    QElapsedTimer m_sinceReport;
};

} // namespace rs::ui
