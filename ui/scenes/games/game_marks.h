// What the scenes of all the games draw alike: the players, N and P, whose turn it is, and the
// result.
#pragma once

#include "core/games/game.h"
#include "ui/canvas/canvas.h"

namespace rs::ui {

/// N is blue and P is amber, as text and as a ground for text.
[[nodiscard]] QColor inkOf(const Theme& theme, games::Outcome outcome);
[[nodiscard]] QColor groundOf(const Theme& theme, games::Outcome outcome);
[[nodiscard]] QString letterOf(games::Outcome outcome);

/// The letter in a disc for N and in a square for P, or a question mark.
void drawOutcome(Canvas& canvas, QPointF centre, double size, games::Outcome outcome);

/// Player 1 is black and Player 2 is white.
[[nodiscard]] QColor colourOf(const Theme& theme, games::Player player);
void drawPiece(Canvas& canvas, const QRectF& rect, double radius, games::Player player,
               const QString& label);
void drawPlayer(Canvas& canvas, QPointF centre, double size, games::Player player);

void drawHeading(Canvas& canvas, const QRectF& rect, const Text& heading);

struct Turn {
    games::Player mover = 1;
    games::Outcome outcome = games::Outcome::Unknown;
    /// Set once the game has been played to its end.
    std::optional<games::Player> winner;
};

/// Who is to move, and how they stand: side by side in a wide rectangle, or else one above the
/// other.
void drawTurn(Canvas& canvas, const QRectF& rect, const Turn& turn);

/// A list of moves, of which only those that there is room for are named.
struct MoveList {
    std::size_t count = 0;
    std::function<Text(std::size_t)> nameOf;
};

/// The winning first moves, and the best line so far. In a wide rectangle each gets one row.
void drawResult(Canvas& canvas, const QRectF& rect, const MoveList& winning, const MoveList& line,
                bool decided);

template <class Game>
void drawTurn(Canvas& canvas, const QRectF& rect, const games::GamePicture<Game>& picture)
{
    drawTurn(canvas, rect,
             Turn{picture.mover(), picture.outcome,
                  picture.act == games::Finish ? picture.winner : std::nullopt});
}

/// `nameOf` gives a move's name in a word or three.
template <class Game, class Namer>
void drawResult(Canvas& canvas, const QRectF& rect, const games::GamePicture<Game>& picture,
                const Namer& nameOf)
{
    drawResult(canvas, rect,
               {picture.winning.size(), [&](std::size_t i) { return nameOf(picture.winning[i]); }},
               {picture.winner ? picture.path.size() : 0,
                [&](std::size_t i) { return nameOf(picture.path[i]); }},
               picture.winner.has_value());
}

} // namespace rs::ui
