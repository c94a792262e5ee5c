// Plays one run: turns playback commands into seeks for the worker, and holds the current snapshot.
#pragma once

#include "ui/playback/abstract_playback.h"
#include "ui/playback/breakpoints.h"
#include "ui/playback/next_step_preview.h"
#include "ui/playback/seek_queue.h"

namespace rs::ui {

class Playback : public AbstractPlayback {
    Q_OBJECT

public:
    explicit Playback(QObject* parent = nullptr,
                      std::chrono::milliseconds runAhead = std::chrono::seconds(5));

    /// Cancels whatever was running, and shows `job` at step 0.
    /// Given a snapshot of one of its steps, it shows that at once, while the worker catches up.
    void load(const Job& job, std::shared_ptr<const Snapshot> known = {});
    /// Cancels the run and frees its memory. Only `load` may be called afterwards.
    void unload();

    [[nodiscard]] const Job& job() const { return m_job; }
    /// Null from `load` until the run's first picture.
    [[nodiscard]] const std::shared_ptr<const Snapshot>& snapshot() const { return m_snapshot; }
    /// The solutions found so far, including those ahead of the current step.
    [[nodiscard]] const std::vector<FoundSolution>& solutions() const { return m_foundSolutions; }
    /// Why the run has failed, if it has.
    [[nodiscard]] const Text& failure() const { return m_failure; }
    [[nodiscard]] Step position() const override { return m_snapshot ? m_snapshot->step : 0; }
    /// The target of a `goTo` that is pending or was cut short by a failure; otherwise `position`.
    [[nodiscard]] Step destination() const { return m_destination.value_or(position()); }
    [[nodiscard]] const RunProgress& progress() const override { return m_progress; }
    [[nodiscard]] std::span<const Step> marks() const override;
    [[nodiscard]] Text statusText() const override;

    [[nodiscard]] bool isPlaying() const override { return m_clock.isRunning(); }
    [[nodiscard]] bool isBusy() const override { return m_isBusy; }
    /// Whether every request has been answered.
    [[nodiscard]] bool isSettled() const { return !m_seeks.isInFlight() && !m_seeks.hasWaiting(); }

    /// The worker's progress message during a single long step; otherwise empty.
    [[nodiscard]] const Text& activity() const { return m_activity; }

    void play() override;
    void pause() override;

    /// Takes one step at the current level of detail.
    void step(Direction direction) override;
    void skipToKeyMoment(Direction direction) override;
    /// One step at `detail` towards `limit`, and no further than that.
    void stepTowards(Step limit, Detail detail);
    /// `stepOver` goes to the next step that is no deeper than the current one, and `stepOut` to
    /// the next step that is shallower.
    void stepOver();
    void stepOut();
    void goTo(Step target) override;
    /// Goes to the first event of a kind, or to the end if there is none.
    void goToFirst(EventKind kind);
    /// Makes a seek that doesn't depend on the current position.
    void jump(const SeekRequest& seekRequest, std::chrono::milliseconds motion = {});

    [[nodiscard]] double speed() const override { return m_clock.speed(); }
    void setSpeed(double stepsPerSecond) override;
    [[nodiscard]] std::vector<Text> strides() const override;
    [[nodiscard]] int stride() const override { return static_cast<int>(m_detail); }
    void setStride(int index) override { setDetail(static_cast<Detail>(index)); }
    [[nodiscard]] Detail detail() const { return m_detail; }
    void setDetail(Detail detail);

    /// The job's code, in the chosen language if it comes in that.
    [[nodiscard]] const Listing& listing() const { return m_listing; }
    void setCodeLanguage(CodeLanguage language);
    /// Has every stage of this run light some spots of its scene.
    void pointAt(const std::vector<int>& spots) { Q_EMIT pointed(spots); }

    /// Breakpoints last until the method or the code changes.
    [[nodiscard]] const Breakpoints& breakpoints() const { return m_breakpoints; }
    /// Whether a breakpoint is why playback stopped here.
    [[nodiscard]] bool isAtBreakpoint() const { return m_atBreakpoint; }
    void toggleBreakpoint(int line);
    void clearBreakpoints();

    /// While predicting, a forward seek from a step that has a question emits `questionReached`
    /// instead, until `passQuestion` is called.
    [[nodiscard]] bool isPredicting() const { return m_predicting; }
    void setPredicting(bool isOn);
    [[nodiscard]] const std::shared_ptr<const Question>& question() const { return m_question; }
    void passQuestion() { m_passed.insert(position()); }

    /// A claim is evaluated at every step from now on. The subject is explained until the step
    /// changes.
    void tryClaim(const std::string& claim);
    void askAbout(const Inquiry& inquiry);
    /// What is asked at every step.
    [[nodiscard]] const Inquiry& inquiry() const { return m_inquiry; }
    void setInquiry(const Inquiry& inquiry);

    [[nodiscard]] const NextStepPreview& preview() const { return m_preview; }
    void setPreviewing(bool isOn) { m_preview.setEnabled(isOn); }

    /// Answered by `treeReady`, unless the run changes first.
    void askForTree(Step step, const UnfoldedNodes& unfolded, const QObject* asker);

Q_SIGNALS:
    void inquiryChanged();
    /// `motion` is how long the change should take to draw; zero for a jump.
    void snapshotChanged(std::chrono::milliseconds motion);
    /// Emitted once by `load`, before `jobChanged`, which may be emitted again for new widgets.
    void loaded();
    void listingChanged();
    void pointed(const std::vector<int>& spots);
    void failed(const rs::Error& error);
    void questionReached();
    /// Null if the tree is unfinished; call `askForTree` again to continue.
    void treeReady(const std::shared_ptr<const rs::Tree>& tree, const QObject* asker);

private:
    void enqueue(SeekQueue::Entry entry);
    /// Seeks to the current step again, to fetch its question, the verdict on the claim, or the
    /// explanation of `subject`.
    void revisit(const Inquiry& inquiry = {});
    void dispatch();
    void send(SeekRequest seekRequest);
    [[nodiscard]] SeekRequest fromHere(Seek seek, const Snapshot& now) const;
    void receive(const SeekReport& report);
    void show(const SeekReport& report, std::chrono::milliseconds motion);
    void tick();
    void setPlayState(bool playing, bool busy);
    void breakpointsChanged();
    void updateListing();
    void fail(const std::shared_ptr<const Error>& error);
    void showActivity(const Text& activity);
    [[nodiscard]] Seek seekBy(Detail detail, Direction direction) const;
    [[nodiscard]] EventSet breakEvents() const { return m_breakpoints.eventsIn(m_listing); }

    SolverThread m_solver;
    SeekQueue m_seeks;
    PlaybackClock m_clock{1};
    Breakpoints m_breakpoints;
    NextStepPreview m_preview{*this, m_solver};

    // What is known of the run.
    Job m_job;
    Listing m_listing;
    std::shared_ptr<const Snapshot> m_snapshot;
    RunProgress m_progress;
    std::vector<FoundSolution> m_foundSolutions;
    Text m_failure;
    Text m_activity;

    std::optional<Step> m_destination;
    bool m_isBusy = false;
    /// Whether the worker has yet to reach the snapshot that `load` was given.
    bool m_isCatchingUp = false;
    bool m_atBreakpoint = false;
    Detail m_detail = Detail::Fine;
    CodeLanguage m_codeLanguage = CodeLanguage::Pseudocode;
    Inquiry m_inquiry;

    bool m_predicting = false;
    std::shared_ptr<const Question> m_question;
    std::set<Step> m_passed;
};

} // namespace rs::ui
