// Applies a model's statements in turn, and records what each does to the worlds.
#pragma once

#include "core/engine/run/progress.h"
#include "core/puzzles/knowledge/elimination.h"
#include "core/puzzles/knowledge/thought.h"
#include "core/puzzles/knowledge/written/worlds.h"

#include <deque>

namespace rs::knowledge::written {

static_assert(maxCards <= StrikeTime::lastTurn, "each card takes a turn");

struct Explanation {
    Text reason;
    /// The other worlds that `reason` mentions.
    std::vector<World> witnesses;
};

struct WorldVerdict {
    World world = 0;
    bool isRuledOut = false;
    Explanation why;
};

/// One thing that a person is given, and its value in some world.
struct Given {
    const Expression* expression = nullptr;
    Scalar personIndex = 0;
    Values values;
};

/// How the worlds are held. Only tests and benchmarks choose for themselves.
enum class Storage : std::uint8_t { Best, List, Diagrams, Automata };

/// A copy of a model in which each range has `sizeOf(variable)` values, or no end if that is 0.
[[nodiscard]] std::shared_ptr<Model>
withRanges(const Model& model, const std::function<std::uint64_t(const Variable&)>& sizeOf);

class Conversation final : public EliminationSource {
public:
    Conversation(std::shared_ptr<const Model> model, std::stop_token stop,
                 Storage storage = Storage::Best);

    [[nodiscard]] BigCount initialCount() override { return worlds().count(worlds().at(0)); }
    /// A statement is evaluated in full before its `Say` step, so that its later steps are quick.
    void extendRecord() override;
    /// Returns the number of the last statement.
    int runToEnd();

    ProgressListener listener;
    /// Names the current work in progress reports.
    Text activity;
    /// Another conversation, whose work is reported and cancelled as part of this one.
    [[nodiscard]] std::unique_ptr<Conversation> aside(std::shared_ptr<const Model> model,
                                                      Storage storage);

    [[nodiscard]] Worlds& worlds();
    /// Its endless ranges may have been cut short; see `Model::cutAt`.
    [[nodiscard]] const Model& model() { return *worlds().model(); }
    [[nodiscard]] std::optional<World> actual();
    /// How many worlds are shown when there are more than `maxCards`.
    [[nodiscard]] std::size_t sampleSize() const { return m_model->cellCount() > 16 ? 6 : 12; }
    /// Empty unless the people are a crowd, each with one of two values.
    [[nodiscard]] Ladder ladderOf(const Set& set);

    /// The functions below concern statements that have been made, which count from 1.
    [[nodiscard]] const Statement& statement(int number) const
    {
        return *m_heard.at(number - 1).statement;
    }
    /// How many more there would have been, had any world been left.
    [[nodiscard]] std::size_t unsaidCount() const;
    /// The verdicts on the worlds that are shown.
    [[nodiscard]] const std::vector<WorldVerdict>& verdictsOn(int number);
    /// The verdict on any world that was still possible when the statement was made.
    [[nodiscard]] WorldVerdict verdictOn(World world, int number);
    [[nodiscard]] Evaluation& evaluationOf(int number);
    /// What a statement that `tells` in public has told.
    [[nodiscard]] const Values& toldBy(int number);
    /// What a person has seen, and been told by the end of a stage, if `world` is the real one.
    [[nodiscard]] std::vector<Given> givenTo(int person, World world, int stage);

private:
    struct Heard {
        const Statement* statement = nullptr;
        /// How many times it has been said, with this one.
        std::size_t times = 1;
        /// The worlds that have steps of their own.
        std::vector<World> examined;
        std::optional<std::vector<WorldVerdict>> verdicts;
        std::optional<Values> told;
        /// Kept for a statement that tells some people only.
        std::shared_ptr<Evaluation> evaluation;
    };

    [[nodiscard]] std::unique_ptr<Worlds> open();
    [[nodiscard]] bool suits(Storage storage);
    [[nodiscard]] World requireActual(int stage);
    [[nodiscard]] Evaluation& evaluate(const Statement& statement, int stage);
    /// The worlds that remain if the statement is made next, unless it has been made often enough.
    [[nodiscard]] std::optional<Set> effectOf(const Statement& statement, std::size_t times);
    void say(Heard heard, const Set& kept);
    [[nodiscard]] WorldVerdict explained(World world, int number, const Statement& statement);
    [[nodiscard]] std::vector<WorldVerdict> explainShown(int number, const Heard& heard);

    std::shared_ptr<const Model> m_model;
    std::stop_token m_stop;
    Storage m_storage;
    /// It comes before every member that holds a set.
    std::unique_ptr<Worlds> m_worlds;
    std::optional<std::optional<World>> m_actual;
    std::deque<Heard> m_heard;
    /// A cache of the most recently evaluated statement, and the stage before it.
    std::shared_ptr<Evaluation> m_evaluation;
    std::pair<const Statement*, int> m_evaluated;
};

} // namespace rs::knowledge::written
