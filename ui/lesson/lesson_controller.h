// Goes through the open lesson: which bookmark is on screen, what the clicker does next, and how
// its questions have been answered.
#pragma once

#include "ui/lesson/document.h"
#include "ui/lesson/snapshot_cache.h"
#include "ui/lesson/sweep.h"

namespace rs::ui {

class LessonController : public QObject {
    Q_OBJECT

public:
    /// For each question that has been answered, by its bookmark's index, whether that was right.
    using Results = std::map<std::size_t, bool>;

    LessonController(ModeController& modes, Document& document, QObject* parent);

    [[nodiscard]] std::span<const Bookmark> bookmarks() const { return m_document.bookmarks(); }
    [[nodiscard]] const SnapshotCache& snapshots() const { return m_snapshots; }

    /// The bookmark whose puzzle is on screen since it was visited. In a file of format 1, whose
    /// bookmarks only mark steps of one run, it is the one at the step on screen.
    [[nodiscard]] std::optional<std::size_t> index() const;
    [[nodiscard]] const Bookmark* current() const;
    /// The one that editing applies to: that on screen, or else the last one visited.
    [[nodiscard]] std::optional<std::size_t> selected() const
    {
        const auto shown = index();
        return shown || !m_index || *m_index >= bookmarks().size() ? shown : m_index;
    }
    /// The bookmark that keeps exactly what is on screen.
    [[nodiscard]] std::optional<std::size_t> indexOfScreen() const;
    /// Whether a job is that of the last bookmark visited, and so not one that the user set up.
    [[nodiscard]] bool hasVisited(const Job& job) const
    {
        return m_index && m_visited.moment.job && m_visited.moment.job->hasSameRun(job);
    }
    /// Whether the clicker goes through the lesson, and not just through the run.
    [[nodiscard]] bool isLeading() const { return m_document.format() > 1 && index(); }

    void visit(std::size_t index);
    /// Makes it the `selected` one, and leaves the screen as it is.
    void select(std::size_t index);
    /// Back to the last one visited, or to the first.
    void resume();
    void skip(Direction direction);

    /// The clicker: through the bookmark's range, then its question's answer, then the next
    /// bookmark.
    void forward();
    void back();
    /// Whether a press is still playing its stretch. Another press skips the rest.
    [[nodiscard]] bool isSweeping() const { return m_sweep.isRunning(); }
    [[nodiscard]] bool canGoForward() const;
    [[nodiscard]] bool isCourse() const;
    [[nodiscard]] bool canGoBack() const;
    [[nodiscard]] bool isAtEndOfRange() const;
    /// The bookmark that follows the current one, or null.
    [[nodiscard]] const Bookmark* upcoming() const;

    /// A question is put once its bookmark's range has been played. Otherwise this is null.
    [[nodiscard]] const TeacherQuestion* question() const;
    /// In the course, a question with choices has to be answered before going on, unless it is
    /// being presented: a clicker has no number keys.
    [[nodiscard]] bool awaitsAnswer() const;
    void setPresented(bool isPresented);
    [[nodiscard]] bool isRevealed() const { return m_isRevealed; }
    [[nodiscard]] std::optional<int> choice() const { return m_choice; }
    void answer(int choice);
    [[nodiscard]] const Results& results() const { return m_results; }
    /// Goes through the questions that were answered wrongly, and then to the last bookmark.
    void retryMissed();
    void restore(std::size_t index, Results results);

    /// Replaces the lesson's bookmarks, of which the one at `shown` is then taken to be on screen.
    /// Returns false if the change is refused.
    bool edit(const std::vector<Bookmark>& bookmarks, std::optional<std::size_t> shown);

Q_SIGNALS:
    void visited();
    /// The clicker has been pressed at the very end.
    void finished();
    /// Anything that the functions above return may have changed.
    void changed();

private:
    void visitAt(std::size_t index, Step step);
    void followPlayback();
    void followDocument();
    [[nodiscard]] std::optional<Step> sweepTarget(Stride every, Step limit) const;
    void advance(Step limit, Direction direction);
    [[nodiscard]] std::optional<std::size_t> nextIndex() const;
    [[nodiscard]] bool isInOwnMode() const;
    [[nodiscard]] Step position() const;

    ModeController& m_modes;
    Document& m_document;
    SnapshotCache m_snapshots;
    Sweep m_sweep;
    /// The last one visited, and a copy by which to find it again after an edit.
    std::optional<std::size_t> m_index;
    Bookmark m_visited;
    bool m_isRevealed = false;
    std::optional<int> m_choice;
    Results m_results;
    bool m_isRetrying = false;
    bool m_isPresented = false;
    bool m_isNewDocument = false;
};

} // namespace rs::ui
