// The part of the parser that reads operands: literals, names, lists, comprehensions and calls.
#include "core/expression/parser.h"
#include "core/input/characters.h"
#include "core/input/readers.h"

#include <algorithm>
#include <ranges>

namespace rs {
namespace {

struct BuiltInFunction {
    std::string name;
    Op op;
    /// How many operands it takes, not counting a person.
    std::size_t fewest;
    std::size_t most;
    std::string usage;
};

const std::vector<BuiltInFunction>& functions()
{
    constexpr std::size_t any = std::numeric_limits<std::size_t>::max();
    static const std::vector<BuiltInFunction> all{
        {"knows", Op::Knows, 1, any, "knows(Ann, x)"},
        {"knows_that", Op::KnowsThat, 1, 1, "knows_that(Ann, x > 1)"},
        {"common", Op::Common, 1, 2, "common(x > 1, [Ann, Ben])"},
        {"distributed", Op::Distributed, 1, 2, "distributed(x > 1, [Ann, Ben])"},
        {"initially", Op::Initially, 1, 1, "initially(knows(Ann, x))"},
        {"before", Op::Before, 1, 1, "before(knows(Ann, x))"},
        {"implies", Op::Implies, 2, 2, "implies(x > 1, y > 1)"},
        {"abs", Op::Abs, 1, 1, "abs(x - y)"},
        {"min", Op::Min, 1, any, "min(x, y)"},
        {"max", Op::Max, 1, any, "max(x, y)"},
        {"len", Op::Length, 1, 1, "len(x)"},
        {"sum", Op::Total, 1, 1, "sum([x, y])"},
        {"all", Op::All, 1, 1, "all(v > 0 for v in x)"},
        {"any", Op::Any, 1, 1, "any(v > 0 for v in x)"},
        {"sorted", Op::Sorted, 1, 1, "sorted(x)"},
        {"reversed", Op::Reversed, 1, 1, "reversed(x)"},
        {"range", Op::Range, 1, 3, "range(1, n + 1)"},
        {"replace", Op::Replace, 3, 3, "replace(x, i, v)"},
        {"swap", Op::Swap, 3, 3, "swap(x, i, j)"},
        {"distinct", Op::Distinct, 1, 1, "distinct(x)"},
        {"combinations", Op::Combinations, 2, 2, "combinations(x, 2)"},
    };
    return all;
}

Text wrongCount(const std::string& name, const std::string& usage)
{
    return Text::tr("%1 has the wrong number of items in its brackets.")
        .with(inQuotes(name))
        .then(Text::tr("Write it like %1.").with(usage));
}

std::string usageOf(const Definition& definition)
{
    std::string usage = definition.name;
    for (const std::string& argument : definition.arguments)
        usage.append(&argument == definition.arguments.data() ? "(" : ", ").append(argument);
    return definition.arguments.empty() ? usage : usage + ")";
}

} // namespace

Term ExpressionParser::postfix()
{
    const int depth = m_depth;
    const std::size_t begin = ahead().begin;
    Term term = atom();
    while (isAt("[", m_in.next) || isAt(".", m_in.next)) {
        descend();
        term = skip("[") ? subscript(std::move(term)) : method(std::move(term));
        term.begin = begin;
    }
    m_depth = depth;
    return term;
}

Term ExpressionParser::subscript(Term list)
{
    const auto bound = [this] {
        if (!isAt(":", m_in.next) && !isAt("]", m_in.next))
            return deeper(&ExpressionParser::conditional);
        return begun(Op::Omitted);
    };
    Term term = startingWith(Op::Index, std::move(list));
    if (isAt("]", m_in.next))
        expected(Text::tr("a number, a name, a text or a bracket"));
    term.operands.push_back(bound());
    if (skip(":")) {
        term.op = Op::Slice;
        term.operands.push_back(bound());
        term.operands.push_back(skip(":") ? bound() : begun(Op::Omitted));
    }
    require("]");
    return finished(std::move(term));
}

Term ExpressionParser::method(Term list)
{
    require(".");
    const auto op = skipAny({{"count", Op::Count}, {"index", Op::IndexOf}});
    if (!op)
        expected(Text::oneOf({inQuotes("count"), inQuotes("index")}));
    Term term = startingWith(*op, std::move(list));
    require("(");
    term.operands.push_back(deeper(&ExpressionParser::conditional));
    require(")");
    return finished(std::move(term));
}

Term ExpressionParser::atom()
{
    if (isAt("(", m_in.next) || isAt("[", m_in.next))
        return bracketed(isAt("(", m_in.next) ? ")" : "]");
    if (std::optional<Term> person = personNamed())
        return std::move(*person);
    Term term = begun(Op::Constant);
    if (skip("true")) {
        term.value = 1;
    } else if (skip("false")) {
        term.value = 0;
    } else if (ahead().kind == Lexeme::Kind::Number) {
        term.value = take([](const std::string& digits) {
            return readInteger(digits, 0, std::numeric_limits<Scalar>::max());
        });
    } else if (ahead().kind == Lexeme::Kind::Text) {
        term.value =
            take([this](const std::string& text) { return m_declared.texts.valueOf(text); });
    } else if (ahead().kind == Lexeme::Kind::UnclosedText) {
        throw errorAt(Text::tr("This text has no closing quotation mark. Write it like 'red'."),
                      ahead().begin, ahead().end);
    } else if (ahead().kind != Lexeme::Kind::Word || isKeyword(ahead().text)) {
        expected(Text::tr("a number, a name, a text or a bracket"));
    } else {
        return isAt("(", m_in.next + 1) ? call() : named();
    }
    return finished(std::move(term));
}

/// A list, a comprehension, or one expression in round brackets. A tuple is a list.
Term ExpressionParser::bracketed(std::string_view closing)
{
    Term term = begun(Op::List);
    ++m_in.next;
    const bool isComprehension = comprehensionAhead().has_value();
    term.operands = listUpTo(closing);
    const bool isGrouping = closing == ")" && !isAt(",", m_in.next - 2);
    if (isComprehension) {
        term.operands.front().begin = term.begin;
        return finished(std::move(term.operands.front()));
    }
    return isGrouping ? closed(std::move(term)) : finished(std::move(term));
}

std::vector<Term> ExpressionParser::listUpTo(std::string_view closing)
{
    std::vector<Term> items;
    if (const auto firstFor = comprehensionAhead()) {
        descend();
        items.push_back(comprehension(*firstFor));
        --m_depth;
        require(closing);
        return items;
    }
    while (!skip(closing)) {
        items.push_back(deeper(&ExpressionParser::conditional));
        if (skip(closing))
            break;
        if (!skip(","))
            expected(Text::oneOf({inQuotes(","), inQuotes(closing)}));
    }
    return items;
}

/// The index of the `for` that follows the first item in these brackets, if there is one.
std::optional<std::size_t> ExpressionParser::comprehensionAhead() const
{
    int depth = 0;
    for (std::size_t index = m_in.next; index + 1 < m_in.lexemes.size(); ++index) {
        depth += isAt("(", index) || isAt("[", index) ? 1 : 0;
        depth -= isAt(")", index) || isAt("]", index) ? 1 : 0;
        if (depth < 0 || depth > maxExpressionDepth || (depth == 0 && isAt(",", index)))
            break;
        // A variable may be called "for", but then no name follows it.
        const Lexeme& after = m_in.lexemes[index + 1];
        const bool bindsName = (after.kind == Lexeme::Kind::Word && !isKeyword(after.text)) ||
                               isAt("(", index + 1) || isAt("[", index + 1);
        if (depth == 0 && index > m_in.next && bindsName && isAt("for", index))
            return index;
    }
    return std::nullopt;
}

/// The clauses are read first, since they bind the names that the item uses.
Term ExpressionParser::comprehension(std::size_t firstFor)
{
    Term term = begun(Op::Comprehension);
    const std::size_t outerNames = m_in.bound.size();
    const int depth = m_depth;
    const std::size_t item = std::exchange(m_in.next, firstFor);
    while (skip("for"))
        clauses(term, Op::Local);
    const std::size_t end = std::exchange(m_in.next, item);
    term.operands.push_back(conditional());
    if (m_in.next != firstFor)
        expected(inQuotes("for"));
    m_in.next = end;
    m_in.bound.resize(outerNames);
    m_depth = depth;
    return finished(std::move(term));
}

/// Reads "v in x", and any "if" after it.
void ExpressionParser::clauses(Term& into, Op binding)
{
    descend();
    Term loop = begun(Op::For);
    const std::size_t outerNames = m_in.bound.size();
    Term names = pattern(binding);
    // The list can't use the names that it binds.
    const std::vector<BoundName> bound = m_in.bound;
    m_in.bound.resize(outerNames);
    require("in");
    loop.operands.push_back(withPeople(std::max(m_peopleNames, PeopleNames::Allowed),
                                       [this] { return deeper(&ExpressionParser::disjunction); }));
    loop.operands.push_back(std::move(names));
    into.operands.push_back(finished(std::move(loop)));
    m_in.bound = bound;
    while (skip("if")) {
        descend();
        into.operands.push_back(prefixed(Op::If, &ExpressionParser::disjunction));
    }
}

Term ExpressionParser::pattern(Op binding)
{
    Term term = begun(Op::List);
    for (bool isMore = true; isMore; isMore = skip(",")) {
        if (const bool isRound = skip("("); isRound || skip("[")) {
            descend();
            term.operands.push_back(pattern(binding));
            --m_depth;
            require(isRound ? ")" : "]");
            continue;
        }
        if (ahead().kind != Lexeme::Kind::Word || isKeyword(ahead().text))
            expected(Text::tr("a name, as in “v in x”"));
        Term name = begun(binding);
        name.slot = binding == Op::Local ? m_expression.localCount++ : m_expression.slotCount++;
        m_in.bound.push_back({m_in.lexemes[m_in.next++].text, binding, name.slot});
        term.operands.push_back(finished(std::move(name)));
    }
    return closed(std::move(term));
}

Term ExpressionParser::bindings(std::vector<std::string>& bound)
{
    Term term = begun(Op::Comprehension);
    skip("for");
    for (bool isMore = true; isMore; isMore = skip("for"))
        clauses(term, Op::Name);
    if (ahead().kind != Lexeme::Kind::End)
        expected(Text::tr("“if”, “for”, or the end"));
    std::ranges::transform(m_in.bound, std::back_inserter(bound), &BoundName::name);
    return finished(std::move(term));
}

/// The exact spelling of a name that can be used here, or an `Error`.
std::string ExpressionParser::declaredName(const std::string& typed) const
{
    const auto names = m_scope.names.first(m_in.nameCount);
    std::vector<std::string> known(names.begin(), names.end());
    const auto add = std::back_inserter(known);
    std::ranges::transform(m_in.bound, add, &BoundName::name);
    std::ranges::transform(m_declared.parameters, add, &Parameter::name);
    std::ranges::transform(std::span(m_declared.definitions).first(m_in.definitionCount), add,
                           &Definition::name);
    try {
        return known[readDeclaredName(typed, known)];
    } catch (const Error&) {
        if (m_scope.people && std::ranges::count(*m_scope.people, typed) > 0) {
            throw Error(Text::tr("%1 is a person. Say what they know like this: knows(%2, %3).")
                            .with(inQuotes(typed), typed, m_scope.names.front()));
        }
        if (m_peopleNames == PeopleNames::Preferred && m_scope.peopleLists.empty())
            static_cast<void>(readDeclaredName(typed, *m_scope.people));
        if (std::ranges::count(m_declared.definitions, typed, &Definition::name) > 0)
            throw Error(Text::tr("%1 must be defined above this, and can’t use itself.")
                            .with(inQuotes(typed)));
        if (!m_declared.texts.contains(typed))
            throw;
        throw Error(Text::tr("%1 is a text, so it needs quotation marks: '%2'. If it is all of a "
                             "value, write \"'%2'\".")
                        .with(inQuotes(typed), typed));
    }
}

Term ExpressionParser::named()
{
    Term term = begun(Op::Name);
    const auto names = m_scope.names.first(m_in.nameCount);
    const std::string name = take([&](const std::string& typed) {
        return std::ranges::count(names, typed) > 0 ? typed : declaredName(typed);
    });
    const auto bound =
        std::ranges::find(m_in.bound.rbegin(), m_in.bound.rend(), name, &BoundName::name);
    const auto variable = std::find(names.rbegin(), names.rend(), name);
    const auto parameter = std::ranges::find(m_declared.parameters, name, &Parameter::name);
    if (bound != m_in.bound.rend()) {
        term.op = bound->op;
        term.slot = bound->slot;
    } else if (variable != names.rend()) {
        term.slot = static_cast<int>(names.rend() - variable) - 1;
    } else if (parameter != m_declared.parameters.end()) {
        term.op = Op::Constant;
        term.value = parameter->value;
    } else {
        const auto definition = std::ranges::find(m_declared.definitions, name, &Definition::name);
        return useOf(definition - m_declared.definitions.begin(), std::move(term));
    }
    return finished(std::move(term));
}

Term ExpressionParser::call()
{
    const Lexeme name = ahead();
    Term term = begun(Op::Call);
    std::vector<std::string> known;
    std::ranges::transform(std::span(m_declared.definitions).first(m_in.definitionCount),
                           std::back_inserter(known), &Definition::name);
    for (const BuiltInFunction& function : functions()) {
        if (std::ranges::count(known, function.name) == 0)
            known.push_back(function.name);
    }
    const std::size_t index = take([&](const std::string& typed) {
        if (std::ranges::count(known, typed) == 0 &&
            std::ranges::count(m_declared.definitions, typed, &Definition::name) > 0)
            static_cast<void>(declaredName(typed));
        return readDeclaredName(typed, known);
    });
    require("(");
    if (index < m_in.definitionCount) {
        term.operands = withPeople(std::max(m_peopleNames, PeopleNames::Allowed),
                                   [this] { return listUpTo(")"); });
        return useOf(index, std::move(term));
    }
    const BuiltInFunction& function =
        *std::ranges::find(functions(), known[index], &BuiltInFunction::name);
    term.op = function.op;
    if (term.isAboutKnowledge() && !m_scope.people) {
        throw errorAt(Text::tr("%1 is about knowledge, so it can stand only in a claim.")
                          .with(inQuotes(name.text)),
                      name.begin, name.end);
    }
    if (term.isAboutKnowledge())
        term = knowledgeCall(std::move(term), Text::tr("Write it like %1.").with(function.usage));
    else
        term.operands = listUpTo(")");
    const std::size_t count = term.operands.size() - (term.value == unresolvedPerson ? 1 : 0);
    if (count < function.fewest || count > function.most)
        throw errorAt(wrongCount(name.text, function.usage), name.begin, name.end);
    return finished(std::move(term));
}

/// Gives the term its slot, and reads the rest of its brackets.
Term ExpressionParser::knowledgeCall(Term term, const Text& usage)
{
    term.slot = m_expression.slotCount++;
    const auto people = [this] {
        return withPeople(PeopleNames::Preferred,
                          [this] { return deeper(&ExpressionParser::conditional); });
    };
    if (term.op == Op::Common || term.op == Op::Distributed) {
        if (!isAt(")", m_in.next))
            term.operands.push_back(deeper(&ExpressionParser::conditional));
        if (skip(",") && !isAt(")", m_in.next))
            term.operands.push_back(people());
        require(")");
        return term;
    }
    if (term.op == Op::Knows || term.op == Op::KnowsThat) {
        if (ahead().kind != Lexeme::Kind::Word && ahead().kind != Lexeme::Kind::Text)
            expected(Text::tr("the name of a person"));
        if (isAt("[", m_in.next + 1) || isAt("(", m_in.next + 1) ||
            std::ranges::count(m_in.bound, ahead().text, &BoundName::name) > 0 ||
            std::ranges::count(m_scope.peopleLists, ahead().text, &PeopleList::name) > 0) {
            term.value = unresolvedPerson;
            term.operands.push_back(people());
        } else {
            term.value = static_cast<Scalar>(take([this](const std::string& person) {
                return readDeclaredName(person, *m_scope.people);
            }));
        }
        if (!skip(","))
            throw errorAt(Text::tr("After the person come a comma and what is known.").then(usage),
                          ahead().begin, ahead().end);
    }
    std::ranges::move(withPeople(PeopleNames::Refused, [this] { return listUpTo(")"); }),
                      std::back_inserter(term.operands));
    return term;
}

/// A person, or a list of people, if one is named next.
std::optional<Term> ExpressionParser::personNamed()
{
    const std::string& typed = ahead().text;
    const bool isWord = ahead().kind == Lexeme::Kind::Word;
    if (!m_scope.people || (!isWord && ahead().kind != Lexeme::Kind::Text) ||
        std::ranges::count(m_in.bound, typed, &BoundName::name) > 0)
        return std::nullopt;
    const bool isTaken =
        isWord ? std::ranges::count(m_scope.names, typed) > 0 ||
                     std::ranges::count(m_declared.parameters, typed, &Parameter::name) > 0
               : m_declared.texts.contains(typed);
    if (isTaken && m_peopleNames != PeopleNames::Preferred)
        return std::nullopt;

    const auto isMeant = [&](const std::string& name) {
        return name == typed || (!isTaken && m_peopleNames == PeopleNames::Preferred &&
                                 comparableName(name) == comparableName(typed));
    };
    Term term = begun(Op::Constant);
    const auto list = std::ranges::find_if(m_scope.peopleLists, isMeant, &PeopleList::name);
    if (list != m_scope.peopleLists.end()) {
        term.op = Op::Range;
        for (const int end : {list->first, list->first + list->count})
            term.operands.emplace_back(begun(Op::Constant)).value = firstPerson + end;
    } else if (const auto person = std::ranges::find_if(*m_scope.people, isMeant);
               person != m_scope.people->end() && m_peopleNames != PeopleNames::Refused) {
        term.value = firstPerson + (person - m_scope.people->begin());
    } else {
        return std::nullopt;
    }
    ++m_in.next;
    return finished(std::move(term));
}

/// `term` has the arguments.
Term ExpressionParser::useOf(std::size_t definition, Term term)
{
    const Definition& used = m_declared.definitions[definition];
    term = finished(std::move(term));
    if (term.operands.size() != used.arguments.size())
        throw errorAt(wrongCount(used.name, usageOf(used)), term.begin, term.end);
    term.slot = m_expression.localCount;
    m_expression.localCount += static_cast<int>(used.arguments.size());
    descend();
    term.operands.push_back(definitionBody(definition, term.slot));
    --m_depth;
    term.op = used.arguments.empty() && !term.involvesKnowledge() ? Op::Cached : Op::Call;
    if (term.op == Op::Cached)
        term.slot = static_cast<int>(definition);
    return term;
}

Term ExpressionParser::definitionBody(std::size_t index, int firstLocal)
{
    const Definition& definition = m_declared.definitions[index];
    std::vector<LocatedText>& sources = m_expression.inlined;
    const auto known = std::ranges::find_if(sources, [&](const LocatedText& source) {
        return source.whole == definition.body.whole && source.text == definition.body.text;
    });
    Input input{.inlined = static_cast<int>(known - sources.begin()),
                .lexemes = lexemesOf(definition.body.text),
                .nameCount = m_scope.names.size() - m_scope.boundCount,
                .definitionCount = index};
    if (known == sources.end())
        sources.push_back(definition.body);
    for (const std::string& argument : definition.arguments)
        input.bound.push_back({argument, Op::Local, firstLocal++});
    std::swap(m_in, input);
    Term body = withPeople(PeopleNames::Allowed, [this] { return whole(); });
    std::swap(m_in, input);
    return body;
}

} // namespace rs
