// A model's possible worlds, through the stages of a conversation. They may be listed or held
// symbolically; everything that explains, draws or asks about them uses only this interface.
#pragma once

#include "core/puzzles/knowledge/big_count.h"
#include "core/puzzles/knowledge/possible_worlds.h"
#include "core/puzzles/knowledge/sets/set.h"
#include "core/puzzles/knowledge/written/model.h"

namespace rs::knowledge::written {

inline constexpr std::size_t maxAnswers = 1000;

/// A moment of the conversation: a statement, and a turn within it.
struct StrikeTime {
    static constexpr int lastTurn = 63;

    constexpr StrikeTime(int statement, int turn)
        : order(static_cast<std::uint16_t>(statement * (lastTurn + 1) + turn))
    {
    }
    [[nodiscard]] int statement() const { return order / (lastTurn + 1); }
    auto operator<=>(const StrikeTime&) const = default;

    std::uint16_t order;
};
inline constexpr StrikeTime never(maxStatements + 1, 0);
static_assert(never > StrikeTime(maxStatements, StrikeTime::lastTurn), "order has overflowed");

/// The stage at which a term's operands are evaluated.
[[nodiscard]] int stageWithin(const Term& term, int stage);

/// The items of a list that is written out item by item, or null.
[[nodiscard]] const std::vector<Term>* writtenItems(const Term& term);

/// An expression at one stage. Each function takes one of its terms, with the stage at which that
/// is evaluated, and worlds of that stage. It throws an `Error` if evaluation fails in one of them.
class Evaluation {
public:
    virtual ~Evaluation() = default;

    [[nodiscard]] virtual Set whereTrue(const Term& term, int stage, const Set& within) = 0;
    /// Where the term has the same value as in `world`.
    [[nodiscard]] virtual Set whereSame(const Term& term, int stage, World world,
                                        const Set& within) = 0;
    [[nodiscard]] virtual bool holds(const Term& term, int stage, World world) = 0;
    /// The value or, if that is a list, all the numbers and texts in it.
    [[nodiscard]] virtual Values valuesIn(const Term& term, int stage, World world) = 0;
};

/// Worlds that a statement strikes out in one step.
struct StruckGroup {
    BigCount size;
    BigCount left;
    World example = 0;
};

struct RemainingAnswers {
    /// The first `maxAnswers`. Only the values of the variables that are asked for mean anything.
    std::vector<Values> listed;
    BigCount count;
};

struct WorldList;

/// The worlds of stage k are those that remain after the first k statements. Any function may be
/// cancelled, by a stop request or by an exception from `onProgress`, and then called again.
class Worlds {
public:
    Worlds() = default;
    Worlds(const Worlds&) = delete;
    Worlds& operator=(const Worlds&) = delete;
    virtual ~Worlds() = default;

    [[nodiscard]] virtual const std::shared_ptr<const Model>& model() const = 0;
    /// Null unless the worlds are listed.
    [[nodiscard]] virtual const WorldList* list() const { return nullptr; }

    [[nodiscard]] virtual Set at(int stage) = 0;
    [[nodiscard]] virtual Set only(World world) = 0;
    [[nodiscard]] virtual bool contains(const Set& set, World world) const = 0;
    [[nodiscard]] virtual BigCount count(const Set& set) = 0;
    /// All the members in order or, if there are more than `most`, a sample that has the first.
    [[nodiscard]] virtual std::vector<World> sample(const Set& set, std::size_t most) = 0;
    [[nodiscard]] World firstOf(const Set& set) { return sample(set, 1).front(); }

    [[nodiscard]] virtual Values valuesOf(World world) const = 0;
    /// The world of stage 0 with these values, if there is one.
    [[nodiscard]] virtual std::optional<World> find(const Values& values) = 0;
    /// Whether `world` is a number that `sample` or `find` may have given.
    [[nodiscard]] virtual bool isWorld(World world) const = 0;
    /// For each cell, its value if that is the same in every member.
    [[nodiscard]] virtual std::vector<std::optional<Scalar>> agreedValues(const Set& set) = 0;
    /// For a list of variables with two values, element k says whether exactly k of them have the
    /// second in some member. Empty if that can't be told.
    [[nodiscard]] virtual std::vector<bool> totals(const Set& set, int variable) = 0;

    /// The worlds of a stage that some member of `set` looks like, to these people together.
    [[nodiscard]] virtual Set alike(const std::vector<int>& people, const Set& set, int stage) = 0;
    /// The worlds of a stage that some member of `set` looks like, to any one of these people.
    [[nodiscard]] virtual Set oneDoubtFrom(const std::vector<int>& people, const Set& set,
                                           int stage);
    /// The worlds of a stage that a chain of these people's doubts leads to from `set`.
    [[nodiscard]] virtual Set connected(const std::vector<int>& people, const Set& set,
                                        int stage) = 0;
    /// `expression` must outlive the result.
    [[nodiscard]] virtual std::unique_ptr<Evaluation> evaluate(const Expression& expression,
                                                               int stage) = 0;

    /// From the stage of this statement on, its listeners see what it tells.
    virtual void tell(int number, const Statement& statement) = 0;
    /// Makes the stage after a statement. If the worlds are examined `oneByOne`, each has its turn.
    /// Otherwise those that go are divided into groups, which are returned.
    virtual std::vector<StruckGroup> announce(int number, const Set& kept,
                                              std::span<const World> oneByOne,
                                              std::optional<int> speaker) = 0;
    [[nodiscard]] virtual StrikeTime strikeTimeOf(World world) const = 0;

    /// Also throws an `Error` if anybody's view can't be evaluated, even if nothing has needed it.
    [[nodiscard]] virtual RemainingAnswers answers(int stage) = 0;
};

/// Is called often during long work, with the fraction of it that is done if that is known.
using WorkListener = std::function<void(std::optional<double>)>;

[[nodiscard]] std::unique_ptr<Worlds> listedWorlds(std::shared_ptr<const Model> model,
                                                   const std::stop_token& stop,
                                                   const WorkListener& onProgress);
[[nodiscard]] std::unique_ptr<Worlds> worldsAsDiagrams(std::shared_ptr<const Model> model,
                                                       const WorkListener& onProgress);
[[nodiscard]] std::unique_ptr<Worlds> worldsAsAutomata(std::shared_ptr<const Model> model,
                                                       const WorkListener& onProgress);

} // namespace rs::knowledge::written
