// Draws pictures with the puzzle's scene, animates from one to the next, and turns clicks, drags
// and keys into the actions that the scene defines.
#pragma once

#include "ui/scenes/common/prompt.h"
#include "ui/stage/magnifier.h"
#include "ui/stage/part_cursor.h"

#include <QTimer>
#include <QVariantAnimation>
#include <QWidget>
#include <set>

namespace rs::ui {

struct StageAreas;

struct StageContent {
    /// May be null if there is a prompt or a warning.
    std::shared_ptr<const Picture> picture;
    /// The caption shows the first of these three that is set.
    Text warning;
    std::optional<Prompt> prompt;
    std::shared_ptr<const Snapshot> snapshot;

    /// If there are any spots, or `isLocked` is set, the scene's own parts are disabled.
    std::map<int, SpotMark> spots;
    bool isLocked = false;
    bool hidesAnswer = false;
    /// Whether the arrow keys always move a cursor over the parts. If not, Enter shows that cursor
    /// and Esc hides it.
    bool takesKeys = false;
};

class Stage : public QWidget {
    Q_OBJECT

public:
    enum class Role : std::uint8_t {
        Main,
        /// A preview, or a lane in Compare. It takes no keys, and is not magnified or read out.
        Aside,
    };

    explicit Stage(Role role = Role::Main);

    [[nodiscard]] Role role() const { return m_role; }

    /// Clears the content for a new run, so that nothing is animated from the old picture.
    void begin(const Puzzle& puzzle);
    /// The last one begun.
    [[nodiscard]] const Puzzle* puzzle() const { return m_puzzle; }
    void setContent(StageContent next, std::chrono::milliseconds motion = {});
    [[nodiscard]] const StageContent& content() const { return m_now; }

    [[nodiscard]] bool isMoving() const { return m_motion.state() == QAbstractAnimation::Running; }
    /// Neither animating, nor briefly keeping the last run's picture after `begin`.
    [[nodiscard]] bool isAtRest() const { return !isMoving() && !m_noPictureDelay.isActive(); }

    /// What can be pointed at, in this widget's coordinates.
    [[nodiscard]] std::vector<ScenePart> parts() const;
    /// For screen readers: the parts, then sentences describing the scene, of kind `sentencePart`.
    static constexpr int sentencePart = -2;
    [[nodiscard]] const std::vector<ScenePart>& contents() const;
    /// The part under the keyboard cursor, if that is in use.
    [[nodiscard]] std::optional<PartId> keyCursor() const
    {
        return m_cursor.isByKeys() ? m_view.hover : std::nullopt;
    }
    /// Has the same effect as a click on the part.
    void activate(const ScenePart& part);

    [[nodiscard]] const ViewState& view() const { return m_view; }

    /// Outlines the spots that a variable stands for.
    void light(const std::vector<int>& spots);

    /// Makes this stage follow another's `ViewState::showsAlternativeView`.
    void mirror(const Stage& other);

Q_SIGNALS:
    /// A click on the scene asks for another value of a setting.
    void editRequested(const std::string& key, const std::string& value);
    void acted(const rs::Action& action);
    void spotPicked(int spot);
    void inquired(const rs::Inquiry& inquiry);
    void buttonPressed(int index);
    void viewChanged();

    /// What a click on the part under the pointer would do; empty if there is none.
    void hinted(const rs::Text& hint);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] StageAreas areas() const;
    [[nodiscard]] bool showsSpots() const { return m_now.isLocked || !m_now.spots.empty(); }
    [[nodiscard]] std::vector<ScenePart> spots() const;
    void drawScene(Canvas& canvas, const QRectF& rect) const;
    [[nodiscard]] double magnification() const;
    void moveMagnifier(QPointF to);
    void hover(const std::optional<ScenePart>& part);
    void extendStroke(QPointF to);
    void moveCursor(const std::vector<ScenePart>& all, QPointF direction);
    void dropCursor();
    [[nodiscard]] const Scene& scene() const { return sceneFor(*m_puzzle); }

    Role m_role;
    const Puzzle* m_puzzle = nullptr;
    StageContent m_now;
    std::shared_ptr<const Picture> m_previous;
    QVariantAnimation m_motion;
    ViewState m_view;
    std::set<int> m_lit;
    PartCursor m_cursor;
    Magnifier m_magnifier;
    /// Whether the stage got the focus by Tab, in which case it draws a focus ring.
    bool m_isTabbedTo = false;
    mutable std::optional<std::vector<ScenePart>> m_contents;

    /// Started by `begin`. The "Setting up" message appears only after it has expired.
    QTimer m_noPictureDelay;
    bool m_hasDrawn = false;
};

} // namespace rs::ui
