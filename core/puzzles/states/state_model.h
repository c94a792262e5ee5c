// The part of a file that written searches and games share: variables, moves and pictures.
#pragma once

#include "core/engine/puzzle/settings.h"
#include "core/expression/expression.h"
#include "core/expression/text_template.h"
#include "core/puzzles/states/figure.h"
#include "core/toml/toml_tree.h"

namespace rs::states {

inline constexpr std::size_t maxVariables = 64;
inline constexpr std::size_t maxMoveRules = 200;
inline constexpr std::size_t maxParts = 100;

struct Assignment {
    std::size_t variable = 0;
    Expression value;
};

/// A `[[move]]`, which stands for one move for each binding of its `for` clauses.
struct MoveRule {
    TextTemplate name;
    std::vector<Expression> clauses;
    /// The state's names, and then those that the clauses bind.
    std::vector<std::string> names;
    std::optional<Expression> when;
    std::optional<Expression> cost;
    /// The one table of `set`, or those of `leaves`.
    std::vector<std::vector<Assignment>> outcomes;
};

/// A `[[show]]`.
struct FigureRule {
    FigureKind kind = FigureKind::Row;
    Expression value;
    /// By key, such as "width".
    std::map<std::string, Expression> details;
};

struct StateModel {
    Declarations declared;
    /// The variables and then, in a game, `turn`.
    std::vector<std::string> names;
    /// What each variable is called on screen.
    std::vector<std::string> labels;
    /// A value for each name. A sum of games has several.
    std::vector<std::vector<Scalar>> starts;
    std::vector<MoveRule> moves;
    std::vector<FigureRule> figures;
    std::optional<TextTemplate> conclusion;
    /// Whether `turn` is one of the values that make up a state.
    bool keepsTurn = false;
    bool leavesParts = false;
    /// The most that any expression needs.
    int slotCount = 0;
    int localCount = 0;

    [[nodiscard]] std::size_t variableCount() const { return labels.size(); }
};

enum class Family : std::uint8_t { Search, Game };

/// Fills in a model. Everything throws an `Error` that points into the file.
class StateModelReader {
public:
    StateModelReader(const Settings& settings, const TomlNode& file, Family family,
                     StateModel& model);

    /// Reads one of the family's own expressions, such as the goal.
    [[nodiscard]] Expression expression(const TomlNode& node)
    {
        return expression(node, m_model.names);
    }

private:
    void declareTexts(const TomlNode& node, bool isCondition);
    void readStarts();
    [[nodiscard]] std::vector<Scalar> readStart(const TomlNode& table);
    void overrideStarts(const std::string& literal);
    void readMove(const TomlNode& table);
    [[nodiscard]] std::vector<Assignment> readAssignments(const TomlNode& table,
                                                          const MoveRule& move);
    void readFigure(const TomlNode& table);
    void fixLengths();
    [[nodiscard]] Expression expression(const TomlNode& node, std::span<const std::string> names);
    [[nodiscard]] TextTemplate readTemplate(const TomlNode& node,
                                            std::span<const std::string> names);
    [[nodiscard]] Scope scopeOf(std::span<const std::string> names) const;
    [[nodiscard]] Expression compiled(Expression expression);

    const TomlNode& m_file;
    Family m_family;
    StateModel& m_model;
    /// By variable, for the lists whose length no move changes.
    std::map<int, std::size_t> m_fixedLengths;
};

/// Throws an `Error` if a file has too many tables or entries called `what`.
void requireAtMost(std::span<const TomlNode> nodes, std::size_t most, const char* what);

/// The setting that replaces `[start]`, for "Solve from here": a list of values for each part.
inline constexpr const char* startFromKey = "start_from";
[[nodiscard]] Setting startFromSetting();

/// The keys of a file that `StateModelReader` reads, and then `own`.
[[nodiscard]] std::vector<std::string> withStateTables(std::vector<std::string> own);

} // namespace rs::states
