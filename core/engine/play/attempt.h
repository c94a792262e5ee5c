// The user's attempt at a puzzle in Play mode, under the same rules as the solver.
#pragma once

#include "core/engine/puzzle/instance.h"
#include "core/engine/run/run_control.h"

#include <array>

namespace rs {

/// Something that the user, or their opponent, does. Each puzzle numbers its own kinds.
struct Action {
    int kind = 0;
    std::array<std::int64_t, 3> operands{};

    [[nodiscard]] int operator[](std::size_t index) const
    {
        return static_cast<int>(operands.at(index));
    }
    bool operator==(const Action&) const = default;
};

/// An action that gets a button.
struct ButtonAction {
    Text label;
    Action action;
};

enum class Tone : std::uint8_t { Plain, Hint, Mistake, Success };

struct Remark {
    Text text;
    Tone tone = Tone::Plain;
};

/// What Play mode shows, and which actions are available, at one moment of an attempt.
struct AttemptView {
    /// Its narration says what has just happened, and its answer how the attempt has ended.
    Snapshot snapshot;
    Tone tone = Tone::Plain;
    std::vector<ButtonAction> buttonActions;
    /// Every move, for a list to choose from, if the scene may not have room for them all.
    std::vector<ButtonAction> listedMoves;
    /// The action that follows automatically, such as the boat landing or the computer's move.
    std::optional<Action> next;
    /// True when it is not the user's turn, even if `next` isn't known yet. Only `buttonActions`
    /// are then accepted.
    bool isWaiting = false;
    /// Text that is too long for the caption: the story so far, or a review.
    std::vector<Remark> remarks;
    bool canHint = true;
    /// Whether to suggest Undo after a mistake.
    bool offersUndo = true;
};

/// The run to open in Watch mode to see the solver continue from an attempt's position.
struct SolverStart {
    /// Only the settings that differ from the attempt's.
    EnteredSettings settings;
    Step step = 0;
    /// The method whose step that is. Empty if it is the same for all.
    std::string algorithm;
};

/// A copy continues independently, which is how moves are undone. Copies may share cached results,
/// so they must all stay on one thread.
class Attempt {
public:
    virtual ~Attempt() = default;

    [[nodiscard]] virtual std::unique_ptr<Attempt> clone() const = 0;

    /// Must be quick. Returns false, and changes nothing, if the rules don't allow the action now.
    virtual bool act(const Action& action) = 0;

    /// Does any slow computation that `view` needs.
    virtual void think(const RunControl& control) = 0;

    /// Must be quick, whether or not `think` has finished.
    [[nodiscard]] virtual AttemptView view() const = 0;

    [[nodiscard]] virtual SolverStart solverStart() const = 0;

    /// Parses a typed move, or throws an `Error`. Called only if `PlayAbility::typing` is set.
    [[nodiscard]] virtual Action read(std::string_view /*typed*/) const { return {}; }

    /// The values of `PlayAbility::options`, which may change at any time.
    Settings options;
    /// Whether to show a hint: one step, with its reason.
    bool wantsHint = false;
};

template <class Self>
class CopyableAttempt : public Attempt {
public:
    [[nodiscard]] std::unique_ptr<Attempt> clone() const final
    {
        return std::make_unique<Self>(static_cast<const Self&>(*this));
    }
};

/// What Play mode needs from a puzzle.
struct PlayAbility {
    /// Tells the user what to do on the scene.
    Text invitation;
    std::vector<Setting> options;
    /// Explains how to type a move, for puzzles that may have too many moves to click.
    Text typing;
    /// Must be quick, and may throw an `Error`. `seed` determines any random choices.
    std::function<std::unique_ptr<Attempt>(const Instance&, std::uint64_t seed)> start;
};

/// An option that is on or off.
[[nodiscard]] inline Setting switchOption(std::string key, Text label, bool isOn)
{
    return {.key = std::move(key),
            .type = Setting::Type::Boolean,
            .label = std::move(label),
            .initial = isOn ? "true" : "false"};
}

} // namespace rs
