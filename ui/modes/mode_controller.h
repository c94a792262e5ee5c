// Holds the open job and the current mode. The main window and the audience's window both show it.
#pragma once

#include "core/engine/compare/comparison.h"
#include "core/lesson/bookmark.h"
#include "ui/modes/compare/compare_controller.h"
#include "ui/modes/play/play_controller.h"
#include "ui/modes/predict/predict_controller.h"

namespace rs::ui {

/// `Slide` is a lesson's slide of text. The last job stays loaded behind it.
enum class Mode : std::uint8_t { Watch, Play, Compare, Slide };

class ModeController : public QObject {
    Q_OBJECT

public:
    explicit ModeController(QObject* parent = nullptr);

    /// Applies a change made in the settings form. It can be undone.
    void edit(const Job& job);
    /// Opens another job, emits `opened` so that the form follows, and clears the undo history.
    void open(const Job& job);
    [[nodiscard]] const Job& job() const { return playback.job(); }

    /// What is on screen, as a bookmark would keep it.
    [[nodiscard]] Moment moment() const;
    /// Puts a moment on screen. `known` is its snapshot, if that has been made beforehand.
    void show(const Moment& moment, const std::shared_ptr<const Snapshot>& known = {});

    /// Whether `job` is a position handed over by "Solve from here". If so, `ownJob` is the job
    /// that was being played.
    [[nodiscard]] bool isSolvingFromPlay() const
    {
        return m_solvingFrom && m_solvingFrom->hasSameInstance(job());
    }
    [[nodiscard]] const Job& ownJob() const
    {
        return isSolvingFromPlay() ? playController.job() : job();
    }

    [[nodiscard]] Mode mode() const { return m_mode; }
    [[nodiscard]] bool canCompare() const { return rs::canCompare(job()); }
    /// False for a user's own program, which can only be watched, and is never saved.
    [[nodiscard]] bool isPuzzle() const { return !playback.listing().isRecorded; }
    void setMode(Mode mode);
    /// The playback that the transport bar controls; null in Play mode.
    [[nodiscard]] AbstractPlayback* activePlayback();

    /// An undoable change. Calls alternately undo it and redo it.
    using Toggle = std::function<void()>;
    /// A change to the lesson can still be undone after another job has been opened.
    void keepLessonChange(Toggle change);
    void forgetLessonChanges();

    /// In Play mode, these undo and redo moves. Otherwise they apply to changes of the job,
    /// restoring the step as well, and to changes to the lesson.
    [[nodiscard]] bool canUndo() const;
    [[nodiscard]] bool canRedo() const;
    void undo();
    void redo();
    [[nodiscard]] bool undoesMoves() const
    {
        return m_mode == Mode::Play && !m_isLessonChangeLatest &&
               (playController.canUndo() || playController.canRedo());
    }

    /// Emits the state signals again, to initialise newly built widgets.
    void notifyAgain();

    Playback playback;
    PredictController predictController;
    PlayController playController;
    CompareController compareController;

Q_SIGNALS:
    void opened(const rs::Job& job);
    void modeChanged();
    void undoChanged();

private:
    struct Place {
        Job job;
        Step step = 0;
    };

    struct Change {
        Toggle toggle;
        bool isToLesson = false;
    };

    void keepForUndo(Change change);
    [[nodiscard]] bool canApply(const std::vector<Change>& stack) const
    {
        return !stack.empty() && (m_mode != Mode::Play || stack.back().isToLesson);
    }
    void forgetChanges(bool toLesson);
    void keepJobForUndo();
    void load(const Job& job);
    void reopen(const Job& job);
    void loadIntoMode();
    void applyHistory(std::vector<Change>& from, std::vector<Change>& to);
    void solveFrom(const SolverStart& solverStart);

    Mode m_mode = Mode::Watch;
    std::vector<Change> m_undoStack;
    std::vector<Change> m_redoStack;
    /// Whether the lesson has been changed since the last move in Play.
    bool m_isLessonChangeLatest = false;
    /// The job that Play handed to Watch. While it is open, going back to Play resumes the attempt.
    std::optional<Job> m_solvingFrom;
};

} // namespace rs::ui
