// Where the river's animals graze and its boat floats.
#pragma once

#include "core/crossing/river_picture.h"
#include "ui/canvas/canvas.h"

namespace rs::ui {

[[nodiscard]] inline int countOf(river::Herd herd, river::Animal kind)
{
    return kind == river::Animal::Sheep ? herd.sheep : herd.wolves;
}

struct LandscapeLayout {
    LandscapeLayout(const QRectF& room, river::Herd herd)
        : rect(room), horizon(room.top() + 46), all(herd)
    {
    }

    [[nodiscard]] double x(double share) const { return rect.left() + share * rect.width(); }

    [[nodiscard]] QRectF field(river::Bank bank) const
    {
        const bool isNear = bank == river::Bank::Near;
        return {QPointF(x(isNear ? 0.01 : 0.71), horizon + 6),
                QPointF(x(isNear ? 0.29 : 0.99), rect.bottom() - 6)};
    }

    /// How many of a kind are drawn. Too many are a small flock with a number.
    [[nodiscard]] int places(river::Animal kind) const
    {
        return countOf(all, kind) > 30 ? 6 : countOf(all, kind);
    }

    /// Each kind has its own part of the field, sized for all of them, so nobody shuffles about.
    [[nodiscard]] QRectF pen(river::Bank bank, river::Animal kind) const
    {
        const int sheep = places(river::Animal::Sheep);
        const int wolves = places(river::Animal::Wolf);
        const double share = sheep == 0 || wolves == 0
                                 ? std::min(sheep, 1)
                                 : std::clamp(1.0 * sheep / (sheep + wolves), 0.34, 0.66);
        const QRectF whole = field(bank);
        const double split = whole.height() * share;
        return kind == river::Animal::Sheep ? whole.adjusted(0, 0, 0, split - whole.height())
                                            : whole.adjusted(0, split, 0, 0);
    }

    [[nodiscard]] double boatLength() const { return std::min(rect.width() * 0.26, 190.0); }

    /// The middle of the gunwale. `place` is 0 at the near bank and 1 at the far.
    [[nodiscard]] QPointF deck(double place) const
    {
        return {between(x(0.31) + boatLength() / 2, x(0.69) - boatLength() / 2, place),
                between(horizon, rect.bottom(), 0.66)};
    }

    QRectF rect;
    double horizon;
    river::Herd all;
};

} // namespace rs::ui
