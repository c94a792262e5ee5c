// The algorithm's pseudocode, with the current line lit. A click on a line sets a breakpoint.
#pragma once

#include "ui/playback/player.h"

#include <QWidget>

namespace rs::ui {

class CodeView : public QWidget {
    Q_OBJECT

public:
    explicit CodeView(Player& player);

    /// Lines count from 1.
    [[nodiscard]] QRectF lineRect(int line) const { return m_lines.at(line - 1).rect; }
    /// 0 while there is no snapshot.
    [[nodiscard]] int litLine() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    struct Line {
        QString words;
        QRectF rect;
        QRectF textRect;
    };

    /// Chooses the largest type in which all the lines fit.
    void fitLines();
    /// Returns the height that the lines take with `spacing` between them.
    double layOut(double spacing);
    [[nodiscard]] int lineAt(QPointF point) const;

    Player& m_player;
    std::vector<Line> m_lines;
    double m_size = 13;
    int m_hovered = 0;
};

} // namespace rs::ui
