// Owns a run's timeline on the worker thread, and reports on it by signals.
#pragma once

#include "core/engine/job.h"
#include "core/engine/tree_replay.h"

#include <QElapsedTimer>
#include <QObject>

#include <QTimer>
#include <atomic>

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
    /// At each of the marks, and at `known`.
    std::vector<Reading> readings;
    Reading reading;
};

/// A move, as the worker is asked to make it.
struct Errand {
    struct Level {
        Gauge gauge;
        std::uint64_t amount;
    };

    Move move;
    /// Whether it ends early at a step that has a question.
    bool stopsToAsk = false;
    /// If set, it goes to this reading instead.
    std::optional<Level> level;
    /// What is asked of the step that it arrives at.
    Inquiry inquiry;
};

/// How far a move has got, and what there is to see there.
struct Report {
    Errand errand;
    Arrival arrival = Arrival::Arrived;
    std::shared_ptr<const Snapshot> snapshot;
    /// About what follows that step, while predicting.
    std::shared_ptr<const Question> question;
};

class Worker : public QObject {
    Q_OBJECT

public:
    /// Running ahead rests after `runAhead`, since some runs never end.
    explicit Worker(std::chrono::milliseconds runAhead);

    /// Drops the last run for a new one, and begins to run ahead in it.
    void start(RunId run, const Job& job, const std::stop_token& stop);

    void setPredicting(bool isOn) { m_isPredicting = isOn; }
    /// For any thread to call. Gives up a step that is `labouring`; the run goes on when asked to.
    void interrupt() { m_isInterrupted = true; }

    /// Each spends a few milliseconds, and answers with its signal unless the run has ended.
    void travel(RunId run, Errand errand);
    void peek(RunId run, Move move);
    void growTree(RunId run, Step step, const Unfolded& unfolded);

Q_SIGNALS:
    void progress(rs::ui::RunId run, const rs::ui::Progress& progress);
    void found(rs::ui::RunId run, const std::vector<rs::Find>& finds);
    void snapshotReady(rs::ui::RunId run, const rs::ui::Report& report);
    /// These two are null if the time ran out. A peek hands back what is left of its move.
    void peeked(rs::ui::RunId run, const rs::Move& rest,
                const std::shared_ptr<const rs::Snapshot>& snapshot);
    void treeReady(rs::ui::RunId run, const std::shared_ptr<const rs::Tree>& tree);
    /// What a long step is busy with; empty when it is over.
    void labouring(rs::ui::RunId run, const rs::Text& labour);
    void failed(rs::ui::RunId run, const std::shared_ptr<const rs::Error>& error);

private:
    void runAhead();
    void reportProgress();
    [[nodiscard]] Arrival advanceForAWhile(Errand& errand);
    [[nodiscard]] Arrival advance(Errand& errand);
    [[nodiscard]] std::shared_ptr<const Question> questionAt(Step step);

    /// Does `work` unless the run has been stopped, and ends the run if it throws.
    /// Returns false if it is interrupted.
    bool guarded(const std::function<void()>& work);
    void hear(const Text& labour);

    RunId m_run = 0;
    std::stop_token m_stop;
    std::unique_ptr<Timeline> m_timeline;
    std::optional<TreeReplay> m_treeReplay;
    const Puzzle* m_puzzle = nullptr;
    bool m_isPredicting = false;
    /// The last step that a question was sought for.
    std::optional<Step> m_askedAt;
    std::shared_ptr<const Question> m_question;
    Step m_reported = 0;

    QTimer* m_idle;
    std::chrono::milliseconds m_runAhead;
    QElapsedTimer m_sinceStart;
    QElapsedTimer m_sinceReport;
    QElapsedTimer m_sinceLabour;
    bool m_isLabouring = false;
    std::atomic<bool> m_isInterrupted = false;
};

} // namespace rs::ui
