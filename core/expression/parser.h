// Reads an expression by recursive descent, with Python's precedence. The operators are in
// parser.cpp; names, calls and lists are in parser_operands.cpp.
#pragma once

#include "core/expression/expression.h"
#include "core/expression/lexer.h"

namespace rs {

class ExpressionParser {
public:
    /// Reads the bytes from `begin` to `end` of the expression's source.
    ExpressionParser(Expression& expression, const Scope& scope, const Declarations& declared,
                     std::size_t begin, std::size_t end);

    [[nodiscard]] Term whole();
    /// Reads clauses whose names get slots of their own, and appends those names.
    [[nodiscard]] Term bindings(std::vector<std::string>& bound);
    /// Reads a definition with its arguments in locals from `firstLocal` on.
    [[nodiscard]] Term definitionBody(std::size_t index, int firstLocal);

private:
    using Joints = std::initializer_list<std::pair<std::string_view, Op>>;
    using Part = Term (ExpressionParser::*)();

    /// A person may have the same name as a variable, so it depends on the place which is meant.
    enum class PeopleNames : std::uint8_t { Refused, Allowed, Preferred };

    struct BoundName {
        std::string name;
        Op op;
        int slot;
    };

    /// The text that is being read: the expression's own, or a definition's.
    struct Input {
        int inlined = -1;
        std::vector<Lexeme> lexemes;
        std::size_t next = 0;
        /// The innermost is last.
        std::vector<BoundName> bound;
        std::size_t nameCount = 0;
        std::size_t definitionCount = 0;
    };

    [[nodiscard]] const Lexeme& ahead() const { return m_in.lexemes[m_in.next]; }
    [[nodiscard]] bool isAt(std::string_view wanted, std::size_t index) const;
    bool skip(std::string_view wanted);
    std::optional<Op> skipAny(Joints joints);
    void require(std::string_view sign);
    [[noreturn]] void expected(const Text& wanted) const;
    [[nodiscard]] Error errorAt(Text message, std::size_t begin, std::size_t end,
                                ErrorKind errorKind = ErrorKind::BadInput) const;

    /// Consumes the next lexeme and passes it to `reader`. Any `Error` is made to point at it.
    template <class Reader>
    auto take(const Reader& reader)
    {
        const Lexeme& lexeme = m_in.lexemes[m_in.next++];
        try {
            return reader(lexeme.text);
        } catch (const Error& error) {
            throw errorAt(error.text(), lexeme.begin, lexeme.end);
        }
    }

    [[nodiscard]] Term begun(Op op) const;
    /// A term whose first operand has already been read.
    [[nodiscard]] Term startingWith(Op op, Term first) const;
    [[nodiscard]] Term finished(Term term);
    [[nodiscard]] Term closed(Term term);
    void descend();
    Term deeper(Part part);
    Term run(Op op, Joints joints, Part part);
    Term prefixed(Op op, Part part);

    Term conditional();
    Term disjunction();
    Term conjunction();
    Term negation();
    Term comparison();
    std::optional<Op> skipComparator();
    Term bitOr();
    Term bitXor();
    Term bitAnd();
    Term bitwise(std::string_view sign, Op joint, Part part);
    Term sum();
    Term product();
    Term factor();
    Term power();

    Term postfix();
    Term subscript(Term list);
    Term method(Term list);
    Term atom();
    Term bracketed(std::string_view closing);
    std::vector<Term> listUpTo(std::string_view closing);
    [[nodiscard]] std::optional<std::size_t> comprehensionAhead() const;
    Term comprehension(std::size_t firstFor);
    void clauses(Term& into, Op binding);
    Term pattern(Op binding);
    Term named();
    [[nodiscard]] std::string declaredName(const std::string& typed) const;
    Term call();
    Term knowledgeCall(Term term, const Text& usage);
    [[nodiscard]] std::optional<Term> personNamed();
    /// Reads a part in which people's names may stand, if `naming` allows.
    template <class Read>
    auto withPeople(PeopleNames naming, const Read& read)
    {
        const PeopleNames outer = std::exchange(m_peopleNames, naming);
        auto result = read();
        m_peopleNames = outer;
        return result;
    }
    Term useOf(std::size_t definition, Term term);

    Expression& m_expression;
    const Scope& m_scope;
    const Declarations& m_declared;
    Input m_in;
    PeopleNames m_peopleNames = PeopleNames::Refused;
    int m_depth = 0;
    int m_inlinedTerms = 0;
};

} // namespace rs
