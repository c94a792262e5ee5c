// Reads and answers an exercise's input on a thread of its own.
#pragma once

#include "core/engine/judging.h"
#include "ui/playback/background.h"

namespace rs::ui {

/// The cases of one input.
struct Paper {
    std::vector<Case> cases;
};

/// The expected output for a case, or why there is none.
struct Mark {
    std::string output;
    Text failure;
};

/// Whether to keep to the puzzle that is named, or to go by the look of the input.
enum class Format : std::uint8_t { AsNamed, Guessed };

/// Every call returns at once. Signals are emitted on this object's thread, and only for the last
/// input.
class Examiner : public QObject {
    Q_OBJECT

public:
    explicit Examiner(QObject* parent = nullptr);

    void examine(const Puzzle& puzzle, Format format, std::string text);
    void stop() { m_background.stop(); }
    [[nodiscard]] bool isWorking() const { return m_background.isWorking(); }

Q_SIGNALS:
    void recognised(const rs::Puzzle& puzzle);
    void read(const std::shared_ptr<const rs::ui::Paper>& paper);
    /// The next few marks in order, and how far the case after them has got.
    void marked(const std::vector<rs::ui::Mark>& marks, const rs::Text& labour);
    /// `line` is 0 if no line is to blame.
    void refused(const rs::Text& reason, int line);
    /// After the last mark, a refusal or `stop`.
    void ended();

private:
    /// Runs on the worker thread.
    void markAll(const Paper& paper, const std::stop_token& stop, const Background::Post& post);

    Background m_background;
};

} // namespace rs::ui
