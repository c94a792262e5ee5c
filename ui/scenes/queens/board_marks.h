// What the solver's board and the user's own draw alike.
#pragma once

#include "ui/scenes/queens/board_layout.h"

namespace rs::ui {

void drawSquares(Canvas& canvas, const BoardGeometry& board);

/// Along the edges, with a row's and a column's lit.
void drawNumbers(Canvas& canvas, const BoardGeometry& board, std::optional<int> row,
                 std::optional<int> column);

/// An arrow that has `grown` some of the way.
void drawAttack(Canvas& canvas, const BoardGeometry& board, queens::Square attacker,
                queens::Square target, double grown);

/// A fixed one stands on a plinth.
void drawQueenOn(Canvas& canvas, QPointF centre, double cell, const QColor& colour, bool isFixed);

} // namespace rs::ui
