// Playback as the widgets see it. Every call returns at once: the work is the worker thread's.
#pragma once

#include "ui/playback/worker.h"

#include <QThread>

#include <algorithm>
#include <deque>
#include <limits>

namespace rs::ui {

inline constexpr double flatOut = std::numeric_limits<double>::infinity();

/// The speeds on offer, in steps per second.
inline constexpr std::array speeds{0.5,  1.0,   2.0, 4.0, 8.0, 15.0, 30.0,
                                   60.0, 250.0, 1e3, 1e4, 1e5, 1e6,  flatOut};

/// The index in `speeds` of a speed, or of the next faster one.
[[nodiscard]] inline int notchOf(double speed)
{
    return static_cast<int>(std::ranges::lower_bound(speeds, speed) - speeds.begin());
}

enum class Direction : std::uint8_t { Back, Forward };

class Player : public QObject {
    Q_OBJECT

public:
    explicit Player(QObject* parent = nullptr,
                    std::chrono::milliseconds runAhead = std::chrono::seconds(5));
    ~Player() override;

    /// Cancels whatever was running, and shows `job` at step 0.
    void load(const Job& job);

    [[nodiscard]] const Job& job() const { return m_job; }
    /// Null from `load` until the run's first picture.
    [[nodiscard]] const std::shared_ptr<const Snapshot>& snapshot() const { return m_snapshot; }
    [[nodiscard]] Step position() const { return m_snapshot ? m_snapshot->step : 0; }
    [[nodiscard]] const Progress& progress() const { return m_progress; }

    [[nodiscard]] bool isPlaying() const { return m_playing; }
    /// Whether a move is taking long enough to need showing, and stopping.
    [[nodiscard]] bool isBusy() const { return m_busy; }
    /// Whether every request has been answered.
    [[nodiscard]] bool isSettled() const { return !m_inFlight && m_requests.empty(); }

    void play();
    /// Also stops a long move where it has got to.
    void pause();
    void togglePlay();

    /// One step at the level of detail.
    void step(Direction direction);
    void skipToKeyMoment(Direction direction);
    /// To the next step that is no deeper than this one, or that is shallower.
    void stepOver();
    void stepOut();
    /// A step past the end means the end.
    void goTo(Step target);
    /// To the first event of a kind, or the end if there is none.
    void goToFirst(EventKind kind);

    [[nodiscard]] double speed() const { return m_speed; }
    void setSpeed(double stepsPerSecond);
    [[nodiscard]] Detail detail() const { return m_detail; }
    void setDetail(Detail detail);

    /// Lines count from 1. Breakpoints last until the algorithm changes.
    [[nodiscard]] bool hasBreakpoint(int line) const { return ((m_breakLines >> line) & 1U) != 0; }
    [[nodiscard]] bool hasBreakpoints() const { return m_breakLines != 0; }
    /// Whether a breakpoint is why playback stopped here.
    [[nodiscard]] bool isAtBreakpoint() const { return m_atBreakpoint; }
    void toggleBreakpoint(int line);
    void clearBreakpoints();

Q_SIGNALS:
    void jobChanged();
    /// `motion` is how long the change should take to draw; zero for a jump.
    void snapshotChanged(std::chrono::milliseconds motion);
    void progressChanged();
    void found(const std::vector<rs::Find>& finds);
    /// Playing, busy, settled, speed, detail or breakpoints.
    void stateChanged();
    void failed(const rs::Text& reason);

private:
    struct Request {
        /// Worked out only when its turn comes, from the step that is then on show.
        std::function<Move(const Snapshot&)> move;
        std::chrono::milliseconds motion{0};
    };

    void enqueue(Request request);
    void jump(const Move& move);
    void dispatch();
    void send(const Move& move);
    void receive(const Report& report);
    void show(const Report& report, std::chrono::milliseconds motion);
    void tick();
    void setActivity(bool playing, bool busy);
    [[nodiscard]] Move moveAt(Detail detail, Direction direction) const;
    [[nodiscard]] EventSet breakpoints() const;

    QThread m_thread;
    Worker* m_worker;
    RunId m_run = 0;
    std::stop_source m_stop;
    bool m_failed = false;

    Job m_job;
    std::shared_ptr<const Snapshot> m_snapshot;
    Progress m_progress;

    /// One move is with the worker at a time; the others wait here.
    std::deque<Request> m_requests;
    bool m_inFlight = false;
    bool m_abandoned = false;
    std::chrono::milliseconds m_motion{0};
    QElapsedTimer m_sinceSent;

    QTimer m_metronome;
    bool m_playing = false;
    bool m_busy = false;
    bool m_atBreakpoint = false;
    double m_speed = 1;
    Detail m_detail = Detail::Fine;
    std::uint32_t m_breakLines = 0;
};

} // namespace rs::ui
