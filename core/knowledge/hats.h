// The hat puzzle: who can name the colour of their own hat, and when?
#pragma once

#include "core/engine/puzzle.h"
#include "core/knowledge/hat_game.h"

namespace rs::hats {

struct HatsPicture : Picture {
    explicit HatsPicture(Party people) : party(std::move(people)) {}

    /// Whether a card has been struck out by now.
    [[nodiscard]] bool isStruck(std::size_t card) const
    {
        return (*beat.cards)[card].struckAt <= step;
    }

    Party party;
    Step step = 0;
    Beat beat;
    std::uint64_t lineUpCount = 0;
    /// For each person, the round in which they have spoken, or 0.
    std::vector<int> spokeIn;
};

[[nodiscard]] Puzzle puzzle();

/// The stepper of the one algorithm.
[[nodiscard]] std::unique_ptr<Stepper> startRounds(const Settings& settings,
                                                   const std::stop_token& stop);

} // namespace rs::hats
