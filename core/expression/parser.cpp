#include "core/expression/parser.h"

#include "core/input/characters.h"

#include <algorithm>

namespace rs {
namespace {

/// Advice for a user who has typed an operator from another programming language.
Text adviceOnSign(const std::string& sign)
{
    static const std::map<std::string, std::string> ours{
        {"=", "=="},  {"&&", "and"}, {"&", "and"}, {"||", "or"}, {"|", "or"},  {"!", "not"},
        {"<>", "!="}, {"=<", "<="},  {"=>", ">="}, {"is", "=="}, {"mod", "%"}, {"^", "**"}};
    if (sign == ",")
        return Text::tr("Each expression has its own quotation marks, like [\"x\", \"y\"].");
    return ours.contains(sign) ? Text::tr("Did you mean %1?").with(inQuotes(ours.at(sign)))
                               : Text();
}

Expression emptyExpression(LocatedText source, const Scope& scope)
{
    return {.source = std::move(source), .slotCount = static_cast<int>(scope.names.size())};
}

} // namespace

ExpressionParser::ExpressionParser(Expression& expression, const Scope& scope,
                                   const Declarations& declared, std::size_t begin, std::size_t end)
    : m_expression(expression), m_scope(scope), m_declared(declared),
      m_in{.lexemes =
               lexemesOf(std::string_view(expression.source.text).substr(begin, end - begin)),
           .nameCount = scope.names.size(),
           .definitionCount = declared.definitions.size()}
{
    for (Lexeme& lexeme : m_in.lexemes) {
        lexeme.begin += begin;
        lexeme.end += begin;
    }
    if (scope.namesPeople)
        m_peopleNames = PeopleNames::Preferred;
}

Term ExpressionParser::whole()
{
    Term term = conditional();
    if (ahead().kind != Lexeme::Kind::End)
        expected(Text::tr("a sign like + or ==, “and”, “or”, or the end"));
    return term;
}

bool ExpressionParser::isAt(std::string_view wanted, std::size_t index) const
{
    const Lexeme& lexeme = m_in.lexemes[index];
    if (lexeme.kind == Lexeme::Kind::Sign)
        return lexeme.text == wanted;
    return lexeme.kind == Lexeme::Kind::Word && lexeme.text.size() == wanted.size() &&
           lowerCase(lexeme.text) == wanted;
}

bool ExpressionParser::skip(std::string_view wanted)
{
    const bool matches = isAt(wanted, m_in.next);
    m_in.next += matches ? 1 : 0;
    return matches;
}

std::optional<Op> ExpressionParser::skipAny(Joints joints)
{
    for (const auto& [sign, op] : joints) {
        if (skip(sign))
            return op;
    }
    return std::nullopt;
}

void ExpressionParser::require(std::string_view sign)
{
    if (!skip(sign))
        expected(inQuotes(sign));
}

Error ExpressionParser::errorAt(Text message, std::size_t begin, std::size_t end,
                                ErrorKind errorKind) const
{
    return m_expression.sourceOf(begun(Op::Constant))
        .error(std::move(message), begin, end, errorKind);
}

void ExpressionParser::expected(const Text& wanted) const
{
    const Lexeme& found = ahead();
    const std::string& text = m_expression.sourceOf(begun(Op::Constant)).text;
    const Text message =
        found.kind == Lexeme::Kind::End
            ? Text::tr("Expected %1, but the expression ends.").with(wanted)
            : Text::tr("Expected %1, but found %2.")
                  .with(wanted, inQuotes(text.substr(found.begin, found.end - found.begin)))
                  .then(adviceOnSign(found.text));
    throw errorAt(message, found.begin, found.end);
}

Term ExpressionParser::begun(Op op) const
{
    return {.op = op, .inlined = m_in.inlined, .begin = ahead().begin};
}

Term ExpressionParser::startingWith(Op op, Term first) const
{
    Term term = begun(op);
    term.begin = first.begin;
    term.operands.push_back(std::move(first));
    return term;
}

Term ExpressionParser::finished(Term term)
{
    term.end = m_in.lexemes[m_in.next - 1].end;
    if (m_in.inlined >= 0 && ++m_inlinedTerms > maxInlinedTerms) {
        throw errorAt(Text::tr("With its definitions written out, the expression has more than %1 "
                               "terms, which is the limit.")
                          .with(maxInlinedTerms),
                      term.begin, term.end, ErrorKind::TooLarge);
    }
    return term;
}

Term ExpressionParser::closed(Term term)
{
    return term.operands.size() == 1 ? std::move(term.operands.front()) : finished(std::move(term));
}

void ExpressionParser::descend()
{
    if (++m_depth > maxExpressionDepth) {
        throw errorAt(Text::tr("The expression goes more than %1 levels deep, which is the limit.")
                          .with(maxExpressionDepth),
                      ahead().begin, ahead().end, ErrorKind::TooLarge);
    }
}

Term ExpressionParser::deeper(Part part)
{
    descend();
    Term term = (this->*part)();
    --m_depth;
    return term;
}

/// Parses a chain such as `a + b - c` into one term, so only brackets make a tree deep.
Term ExpressionParser::run(Op op, Joints joints, Part part)
{
    Term term = begun(op);
    term.operands.push_back((this->*part)());
    while (const auto joint = skipAny(joints))
        term.operands.emplace_back((this->*part)()).joint = *joint;
    return closed(std::move(term));
}

Term ExpressionParser::prefixed(Op op, Part part)
{
    Term term = begun(op);
    term.begin = m_in.lexemes[m_in.next - 1].begin;
    term.operands.push_back(deeper(part));
    return finished(std::move(term));
}

Term ExpressionParser::conditional()
{
    Term term = begun(Op::Conditional);
    term.operands.push_back(disjunction());
    if (skip("if")) {
        term.operands.push_back(deeper(&ExpressionParser::disjunction));
        require("else");
        term.operands.push_back(deeper(&ExpressionParser::conditional));
    }
    return closed(std::move(term));
}

Term ExpressionParser::disjunction()
{
    return run(Op::Or, {{"or", Op::Or}}, &ExpressionParser::conjunction);
}

Term ExpressionParser::conjunction()
{
    return run(Op::And, {{"and", Op::And}}, &ExpressionParser::negation);
}

Term ExpressionParser::negation()
{
    return skip("not") ? prefixed(Op::Not, &ExpressionParser::negation) : comparison();
}

std::optional<Op> ExpressionParser::skipComparator()
{
    const auto joint = skipAny({{"==", Op::Equal},
                                {"!=", Op::Unequal},
                                {"<", Op::Less},
                                {"<=", Op::AtMost},
                                {">", Op::Greater},
                                {">=", Op::AtLeast},
                                {"in", Op::In},
                                {"not", Op::NotIn}});
    if (joint == Op::NotIn)
        require("in");
    return joint;
}

Term ExpressionParser::comparison()
{
    Term term = begun(Op::Comparison);
    term.operands.push_back(bitOr());
    while (const auto joint = skipComparator()) {
        // "a == 1 & b == 2" would compare a with 1 & b, which nobody means.
        if (const Term& middle = term.operands.back();
            term.operands.size() > 1 && middle.op == Op::Bitwise && !isAt(")", m_in.next - 2)) {
            throw errorAt(Text::tr("This works on bits, before the comparisons do. Join "
                                   "comparisons with “and” or “or”, or add brackets."),
                          middle.begin, middle.end);
        }
        term.operands.emplace_back(bitOr()).joint = *joint;
    }
    return closed(std::move(term));
}

Term ExpressionParser::bitwise(std::string_view sign, Op joint, Part part)
{
    return m_declared.hasBitwise ? run(Op::Bitwise, {{sign, joint}}, part) : (this->*part)();
}

Term ExpressionParser::bitOr()
{
    return bitwise("|", Op::BitOr, &ExpressionParser::bitXor);
}

Term ExpressionParser::bitXor()
{
    return bitwise("^", Op::BitXor, &ExpressionParser::bitAnd);
}

Term ExpressionParser::bitAnd()
{
    return bitwise("&", Op::BitAnd, &ExpressionParser::sum);
}

Term ExpressionParser::sum()
{
    return run(Op::Sum, {{"+", Op::Plus}, {"-", Op::Minus}}, &ExpressionParser::product);
}

Term ExpressionParser::product()
{
    return run(Op::Product,
               {{"*", Op::Times}, {"/", Op::Over}, {"//", Op::Over}, {"%", Op::Modulo}},
               &ExpressionParser::factor);
}

Term ExpressionParser::factor()
{
    if (skip("-"))
        return prefixed(Op::Negative, &ExpressionParser::factor);
    return skip("+") ? deeper(&ExpressionParser::factor) : power();
}

Term ExpressionParser::power()
{
    Term term = begun(Op::Power);
    term.operands.push_back(postfix());
    if (skip("**"))
        term.operands.emplace_back(deeper(&ExpressionParser::factor)).joint = Op::Power;
    return closed(std::move(term));
}

Expression readExpression(LocatedText source, const Scope& scope, const Declarations& declared,
                          std::size_t begin, std::size_t end)
{
    Expression expression = emptyExpression(std::move(source), scope);
    expression.root = ExpressionParser(expression, scope, declared, begin, end).whole();
    return expression;
}

Expression readBindings(LocatedText source, std::vector<std::string>& names, std::size_t boundCount,
                        const Declarations& declared)
{
    const Scope scope{.names = names, .boundCount = boundCount};
    Expression expression = emptyExpression(std::move(source), scope);
    std::vector<std::string> bound;
    expression.root =
        ExpressionParser(expression, scope, declared, 0, std::string::npos).bindings(bound);
    names.insert(names.end(), bound.begin(), bound.end());
    return expression;
}

void checkDefinitions(const Scope& scope, const Declarations& declared)
{
    for (std::size_t index = 0; index < declared.definitions.size(); ++index) {
        Expression unused = emptyExpression({}, scope);
        static_cast<void>(ExpressionParser(unused, scope, declared, 0, 0).definitionBody(index, 0));
    }
}

} // namespace rs
