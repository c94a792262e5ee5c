// A written knowledge puzzle, as its file describes it: variables, people and statements.
#pragma once

#include "core/engine/puzzle/instance.h"
#include "core/expression/text_template.h"

#include <memory>

namespace rs::knowledge::written {

inline constexpr std::size_t maxVariables = 64;
/// A cell is a variable, or one item of a list of variables.
inline constexpr std::size_t maxCells = 1000;
inline constexpr std::size_t maxPeople = 1000;
inline constexpr std::size_t maxStatements = 1000;

/// A world's value in each cell.
using Values = std::vector<Scalar>;

struct Variable {
    /// The variable's values. If this is empty, they are the `count` numbers starting at `first`.
    std::vector<Scalar> listed;
    Scalar first = 0;
    /// 0 for a range with no end.
    std::uint64_t count = 0;
    /// This variable's spelling of each text that an earlier variable has in another letter case.
    std::map<Scalar, std::string> spellings;
    /// Whether the values were written as true and false.
    bool isTruth = false;
    /// For a list of variables.
    std::optional<std::size_t> length;
    std::size_t firstCell = 0;

    [[nodiscard]] bool isEndless() const { return count == 0; }
    [[nodiscard]] std::size_t cellCount() const { return length.value_or(1); }
    [[nodiscard]] Scalar at(std::uint64_t index) const
    {
        return listed.empty() ? first + static_cast<Scalar>(index) : listed[index];
    }
    [[nodiscard]] std::optional<std::uint64_t> indexOf(Scalar value) const;
};

/// Something that a person is given.
struct Sight {
    /// The people of a list share it.
    std::shared_ptr<const Expression> expression;
    /// The value of `i`, which has the slot after the variables'.
    Scalar index = 0;
};

struct Statement {
    /// The speaker, or nothing for a narrator.
    std::optional<int> who;
    std::string text;
    /// The claim or, if it `tells`, what has its value told.
    Expression claim;
    bool tells = false;
    /// Those who learn the value, unless everybody does.
    std::vector<int> listeners;
    std::optional<Expression> honest;
    /// It is said this many times, or else `until` something holds.
    std::size_t times = 1;
    std::optional<Expression> until;
};

struct Model {
    std::vector<std::string> names;
    std::vector<Variable> variables;
    /// By the name of a variable or a definition.
    std::map<std::string, std::string> labels;
    /// For each cell, its variable.
    std::vector<int> variableAt;

    /// How many combinations of values there are, if they are few enough to list. They are numbered
    /// in the order in which answers are listed.
    std::optional<std::uint32_t> combinations;
    /// For each cell, the difference in combination number between one value and the next.
    std::vector<std::uint32_t> strides;
    /// If the file lists the combinations: row by row, the index of each variable's value.
    std::vector<std::uint32_t> rows;
    /// Two texts in one column of those rows that differ only in letter case, if there are any.
    std::optional<std::pair<Scalar, Scalar>> mixedCase;
    /// If endless ranges have been cut short in order to list them, how many values each has.
    std::optional<std::uint64_t> cutAt;

    std::optional<Expression> where;
    /// The variables that the question is about, in order of declaration.
    std::vector<int> asked;
    std::optional<Values> actual;
    std::optional<SourceSpan> actualPlace;
    std::optional<TextTemplate> conclusion;

    std::vector<std::string> people;
    std::vector<PeopleList> peopleLists;
    std::vector<std::vector<Sight>> sights;

    std::vector<Statement> statements;
    /// The parameter that switches a statement on and off, if there is one.
    std::string switchKey;

    Declarations declared;

    [[nodiscard]] std::size_t cellCount() const { return variableAt.size(); }
    [[nodiscard]] const Variable& variableOf(std::size_t cell) const
    {
        return variables[variableAt[cell]];
    }
    [[nodiscard]] bool isEndless() const;
    /// The list of variables that has an item for each person, if there is one.
    [[nodiscard]] std::optional<int> crowdVariable() const;
    [[nodiscard]] bool hasLists() const { return cellCount() != variables.size(); }
    /// The cell that a term such as `x` or `blue[2]` stands for.
    [[nodiscard]] std::optional<std::size_t> cellOf(const Term& term) const;
    /// The cells that evaluating a term may read, outside its terms about knowledge.
    [[nodiscard]] std::vector<int> cellsRead(const Term& term) const;

    [[nodiscard]] std::uint32_t indexIn(std::uint32_t combination, std::size_t cell) const
    {
        if (!rows.empty())
            return rows[combination * variables.size() + cell];
        return combination / strides[cell] % static_cast<std::uint32_t>(variableOf(cell).count);
    }
    [[nodiscard]] Scalar valueIn(std::uint32_t combination, std::size_t cell) const
    {
        return variableOf(cell).at(indexIn(combination, cell));
    }
    [[nodiscard]] std::string spell(std::size_t cell, Scalar value) const;

    /// Works out the cells and the combinations, after the variables have changed.
    void layOutCells();
};

/// Returns quickly, or throws an `Error`.
[[nodiscard]] std::shared_ptr<const Model> readModel(const Settings& settings,
                                                     const TomlNode& file);

/// Reads `[variables]` or `[worlds]`, and then the parameters and definitions.
void readVariables(const Settings& settings, const TomlNode& file, Model& model);

/// Splits a key such as "blue[n]" into the name and the length. Any other key is only a name.
[[nodiscard]] std::pair<std::string, std::optional<std::size_t>>
readListKey(const TomlNode& node, const Declarations& declared, std::size_t longest);

/// Reads a claim about the model's worlds and people.
[[nodiscard]] Expression readClaim(const Model& model, LocatedText source);

/// Throws an `Error` if listed worlds would need too many bits for a claim's terms about knowledge.
void requireRoomForTables(const Model& model, const Expression& claim);
[[nodiscard]] Error tooManyStatements();

} // namespace rs::knowledge::written
