// The expressions of written puzzles, as trees.
#pragma once

#include "core/expression/declarations.h"

#include <string_view>

namespace rs {

enum class Op : std::uint8_t {
    Constant,
    Name,
    /// A name that a comprehension or a definition binds.
    Local,
    /// A bound that a slice leaves out.
    Omitted,
    // Chains of operands. Each after the first has its operator in `joint`.
    Sum,
    Product,
    Bitwise,
    Power,
    Comparison,
    // The operators within a chain.
    Plus,
    Minus,
    Times,
    Over,
    Modulo,
    BitAnd,
    BitXor,
    BitOr,
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
    In,
    NotIn,
    // The rest have their operands in order.
    List,
    Negative,
    Not,
    And,
    Or,
    Implies,
    Abs,
    Min,
    Max,
    Conditional, ///< The value if true, the condition, and the value if false.
    Index,
    Slice,         ///< The list, the two bounds and the step.
    Comprehension, ///< Its `For` and `If` clauses, and then the item.
    For,           ///< The list, and the name or list of names to bind.
    If,
    /// A comprehension that has been written out. Each operand is an item, or an `If` that has a
    /// condition and then more such operands.
    Unrolled,
    /// A use of a definition: the arguments, which go into locals from `slot` on, and the body.
    Call,
    /// A use of a definition that depends on nothing but its one or two arguments. Its values for
    /// small numbers are kept in the table with the index `value`.
    Tabulated,
    /// A use with no arguments. Its value is kept in `slot` of a cache, until the names change.
    Cached,
    Length,
    Total,
    All,
    Any,
    Sorted,
    Reversed,
    Range,
    Count,
    IndexOf,
    Replace,
    Swap,
    Distinct,
    Combinations,
    // These depend on other worlds, so the caller must compute them beforehand, into their slots.
    Knows,
    KnowsThat,
    Common,
    Distributed,
    Initially,
    Before,
};

struct Term {
    Op op = Op::Constant;
    Op joint = Op::Constant;
    /// A constant's value, the person who knows, or an index into `Expression::groups`.
    Scalar value = 0;
    /// Where evaluation finds the value of a name, or of a term about knowledge.
    int slot = 0;
    std::vector<Term> operands;
    /// The term's byte range in the source or, if `inlined` is not -1, in that inlined definition.
    int inlined = -1;
    std::size_t begin = 0;
    std::size_t end = 0;

    [[nodiscard]] bool isAboutKnowledge() const { return op >= Op::Knows; }
    /// Whether this term or any subterm is about knowledge.
    [[nodiscard]] bool involvesKnowledge() const;
    /// The slots that evaluating this term reads, in ascending order.
    [[nodiscard]] std::vector<int> slotsRead() const;
};

struct Expression {
    LocatedText source;
    Term root;
    /// The names have the first slots, in their order.
    int slotCount = 0;
    int localCount = 0;
    /// The sources of the definitions that it uses.
    std::vector<LocatedText> inlined;
    /// The people of each `Common` and `Distributed` term.
    std::vector<std::vector<int>> groups;

    [[nodiscard]] const LocatedText& sourceOf(const Term& term) const
    {
        return term.inlined < 0 ? source : inlined[static_cast<std::size_t>(term.inlined)];
    }
    /// The term's source text, on one line.
    [[nodiscard]] std::string spelling(const Term& term) const;
};

/// Until `expandKnowledge` has run, a person is a value: this, plus their index.
inline constexpr Scalar firstPerson = Scalar{1} << 62;
/// The `value` of a term about knowledge whose first operand still has to say who knows.
inline constexpr Scalar unresolvedPerson = -1;

/// People who are declared together, as in "Islander[n]".
struct PeopleList {
    std::string name;
    int first = 0;
    int count = 0;
};

struct Scope {
    std::span<const std::string> names;
    /// None where terms about knowledge are not allowed.
    std::optional<std::span<const std::string>> people;
    /// How many of the last names are a move's own, and so are hidden from definitions.
    std::size_t boundCount = 0;
    std::span<const PeopleList> peopleLists;
    /// Whether the whole expression stands for people.
    bool namesPeople = false;
};

inline constexpr int maxExpressionDepth = 200;
/// The most terms in an expression, with its definitions written out.
inline constexpr int maxInlinedTerms = 100'000;

/// Parses an expression, or throws an `Error` that points at the mistake. With a range, only those
/// bytes of the source are the expression.
[[nodiscard]] Expression readExpression(LocatedText source, const Scope& scope,
                                        const Declarations& declared, std::size_t begin = 0,
                                        std::size_t end = std::string::npos);

/// Parses "a, b in pairs if a < b" into the clauses of a comprehension with no item. The names that
/// it binds are appended to `names`, whose last `boundCount` are hidden from definitions.
[[nodiscard]] Expression readBindings(LocatedText source, std::vector<std::string>& names,
                                      std::size_t boundCount, const Declarations& declared);

/// Throws an `Error` if any definition, used or not, has a mistake.
void checkDefinitions(const Scope& scope, const Declarations& declared);

/// The index of a name that a user has declared. An exact match is preferred, and then one in any
/// letter case.
[[nodiscard]] std::size_t readDeclaredName(std::string_view typed,
                                           std::span<const std::string> names);

} // namespace rs
