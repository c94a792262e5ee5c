// The hat puzzle: who can name the colour of their own hat, and when?
#pragma once

#include "core/engine/homework/homework.h"
#include "core/engine/inquiry/inquiry.h"
#include "core/engine/play/attempt.h"
#include "core/engine/predict/question.h"
#include "core/engine/puzzle/puzzle.h"
#include "core/programs/checking/check_ability.h"
#include "core/programs/listings/listing_ability.h"
#include "core/puzzles/knowledge/hats/game.h"

namespace rs::hats {

/// The user's actions in Play mode.
enum PlayAction : std::uint8_t {
    Sit,     ///< Takes a person's place.
    Shuffle, ///< Deals the hats again at random.
    Call,    ///< Names a colour.
    Pass,    ///< Keeps silent, or listens while others are asked.
    Pick,    ///< Picks a line-up to strike out, or lets it stay after all.
    Blame,   ///< Names the person whose reply rules it out.
    CheckStrikes,
    SkipStrikes,
};

/// What the user may see in Play mode.
struct PlayOverlay {
    /// The person whose place the user has taken. Until one is chosen, no hat is shown.
    std::optional<int> seat;
    /// Whether to outline the line-ups that fit what that person sees.
    bool isHinted = false;
    /// Whether the game is over, so that every hat is shown.
    bool isOver = false;
    /// Whether the user is striking out line-ups, and the card for which they are asked why.
    bool isStriking = false;
    std::optional<std::size_t> picked;
};

/// For each person, the colours that they think each person may wear.
using KnownHats = std::vector<std::vector<ColourSet>>;

struct HatsPicture : Picture {
    explicit HatsPicture(HatSetup people) : setup(std::move(people)), real(setup.hats) {}

    /// Whether a card has been struck out by now.
    [[nodiscard]] bool isStruck(std::size_t card) const
    {
        return (*hatStep.cards)[card].struckAt <= step;
    }

    HatSetup setup;
    Step step = 0;
    HatStep hatStep;
    BigCount lineUpCount;
    /// Empty if the line-ups are shown as cards.
    knowledge::Ladder ladder;
    /// Null for a crowd.
    std::shared_ptr<const KnownHats> knownHats;
    /// For each person, the round in which they have spoken, or 0.
    std::vector<int> spokeIn;
    std::optional<PlayOverlay> overlay;

    /// What the user has asked; the line-up that is real, or supposed to be; the thoughts within
    /// thoughts; and for each card, whether the innermost of those allows it.
    Inquiry inquiry;
    LineUp real;
    std::vector<knowledge::Thought> thoughts;
    std::vector<bool> isImagined;
};

/// What one person, or each of several who are alike, works out in one round.
struct Deduction {
    People people;
    bool knows = false;
    Text reason;
    Reasoning reasoning;
};

/// Advances a stepper from between two rounds to the next round's `Say`, or to the finish. Returns
/// what each person who is asked works out on the way.
[[nodiscard]] std::vector<Deduction> runRound(Stepper& stepper, const RunControl& control);

[[nodiscard]] Puzzle puzzle();
[[nodiscard]] PlayAbility playAbility();
[[nodiscard]] HomeworkAbility homeworkAbility();
[[nodiscard]] CheckAbility checkAbility();
[[nodiscard]] ListingAbility listingAbility();
[[nodiscard]] PredictAbility predictAbility();

[[nodiscard]] std::unique_ptr<Stepper> startRounds(std::shared_ptr<HatGame> game);
/// Whether the method `counts` can take this setup, and it is too large for `eliminate` to be
/// quick.
[[nodiscard]] bool isBestCounted(const HatSetup& setup);

} // namespace rs::hats
