// Shows the player's snapshot through its puzzle's scene, animates between steps, and passes
// clicks to the scene.
#pragma once

#include "ui/playback/player.h"
#include "ui/scenes/scene.h"

#include <QVariantAnimation>
#include <QWidget>

namespace rs::ui {

class Stage : public QWidget {
    Q_OBJECT

public:
    explicit Stage(Player& player);

    /// What can be pointed at, in this widget's coordinates.
    [[nodiscard]] std::vector<Part> parts() const;
    [[nodiscard]] const ViewState& view() const { return m_view; }

Q_SIGNALS:
    /// A click on the scene asks for another value of a setting.
    void editRequested(const std::string& key, const std::string& value);

    /// What a click on the part under the pointer would do; empty if there is none.
    void hinted(const rs::Text& hint);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void forgetRun();
    void takeSnapshot(std::chrono::milliseconds motion);
    void hover(const std::optional<Part>& part);
    void extendStroke(QPointF to);
    void click(PartId part, QPointF pointer);
    [[nodiscard]] std::optional<Part> partAt(QPointF point) const;
    [[nodiscard]] const Scene& scene() const { return sceneFor(*m_player.job().puzzle); }

    Player& m_player;
    const Puzzle* m_puzzle = nullptr;
    /// Both are of the player's current run, or null.
    std::shared_ptr<const Snapshot> m_previous;
    std::shared_ptr<const Snapshot> m_shown;
    QVariantAnimation m_motion;
    ViewState m_view;
    /// Where the pointer last was, in a stroke.
    QPointF m_strokeEnd;
    Text m_failure;
    /// Runs from a new job until it is worth saying that its picture is not there yet.
    QTimer m_grace;
    bool m_hasDrawn = false;
};

} // namespace rs::ui
