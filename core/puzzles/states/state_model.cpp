#include "core/puzzles/states/state_model.h"

#include "core/engine/puzzle/parameters.h"
#include "core/expression/evaluator.h"
#include "core/expression/lexer.h"
#include "core/input/characters.h"
#include "core/input/readers.h"
#include "core/puzzles/states/state_space.h"

namespace rs::states {
namespace {

using Kind = TomlNode::Kind;

/// Declares the texts in an expression. In a condition, one that is only compared with something is
/// left out, so that a misspelt one is reported.
void declareTextsIn(std::string_view expression, bool isCondition, DeclaredTexts& texts)
{
    const std::vector<Lexeme> lexemes = lexemesOf(expression);
    const auto compares = [&](std::size_t index) {
        return index < lexemes.size() && lexemes[index].kind == Lexeme::Kind::Sign &&
               (lexemes[index].text == "==" || lexemes[index].text == "!=");
    };
    for (std::size_t i = 0; i < lexemes.size(); ++i) {
        const std::string& text = lexemes[i].text;
        const bool isCompared = compares(i - 1) || compares(i + 1);
        if (lexemes[i].kind == Lexeme::Kind::Text &&
            (text.empty() || !isCompared || (!isCondition && !texts.contains(text))))
            texts.declare(text);
    }
}

TomlNode parsedStarts(std::string_view typed)
{
    try {
        if (TomlNode root = readToml("starts = " + std::string(typed)); root.items.size() == 1)
            return std::move(root.items.front());
    } catch (const Error& error) {
        throw Error(error.text(), startFromKey);
    }
    throw Error(Text::tr("Write one list of values for the state, like [[1, 2]]."), startFromKey);
}

/// Whether the term is the variable in `slot`, perhaps with some items replaced or swapped.
bool keepsLengthOf(int slot, const Term& term)
{
    if (term.op == Op::Replace || term.op == Op::Swap)
        return keepsLengthOf(slot, term.operands.front());
    return term.op == Op::Name && term.slot == slot;
}

void substituteLengths(Term& term, const std::map<int, std::size_t>& lengths)
{
    if (term.op == Op::Length && term.operands.front().op == Op::Name &&
        lengths.contains(term.operands.front().slot)) {
        term.op = Op::Constant;
        term.value = static_cast<Scalar>(lengths.at(term.operands.front().slot));
        term.operands.clear();
    }
    for (Term& operand : term.operands)
        substituteLengths(operand, lengths);
}

} // namespace

void requireAtMost(std::span<const TomlNode> nodes, std::size_t most, const char* what)
{
    if (nodes.size() > most) {
        throw nodes[most].error(
            Text::tr("[%1] can have up to %2 entries.").with(std::string(what), most),
            ErrorKind::TooLarge);
    }
}

StateModelReader::StateModelReader(const Settings& settings, const TomlNode& file, Family family,
                                   StateModel& model)
    : m_file(file), m_family(family), m_model(model)
{
    if (const TomlNode& format = file.require("format", "format = 2"); format.text == "1")
        throw format.error(Text::tr("This kind of puzzle needs format = 2."));
    const TomlNode& start = file.require("start", "[start]");
    if (start.list().empty() || start.list().front().entries().empty())
        throw start.error(Text::tr("The start has no variables. Add a line like: count = 0"));
    requireAtMost(start.list().front().entries(), maxVariables, "start");
    for (const TomlNode& variable : start.list().front().entries()) {
        requireName(variable);
        if (family == Family::Game && variable.key == "turn")
            throw Error(Text::tr("“turn” is kept for you: it is 0 for the first player and 1 for "
                                 "the second. Leave it out of the start."))
                .at(variable.keyPlace);
        model.names.push_back(variable.key);
    }
    model.labels = model.names;
    if (family == Family::Game)
        model.names.emplace_back("turn");
    model.declared.hasStrictTruth = false;
    readDeclarations(file, settings, model.names, model.declared);
    for (const char* key : {"start", "move", "define", "show", "estimates", "conclusion", "end"}) {
        if (const TomlNode* node = file.find(key))
            declareTexts(*node, false);
    }
    if (const TomlNode* goal = file.find("goal"))
        declareTexts(*goal, true);
    checkDefinitions({model.names}, model.declared);

    std::vector<std::string> labelled = model.labels;
    if (const TomlNode* estimates = file.find("estimates"))
        std::ranges::transform(estimates->entries(), std::back_inserter(labelled), &TomlNode::key);
    checkLabels(file, model.declared, labelled);
    for (std::string& label : model.labels)
        label = labelFor(file, label);
    readStarts();
    if (const std::string& literal = settings.at(startFromKey); !literal.empty())
        overrideStarts(literal);
    const std::span<const TomlNode> moves = file.require("move", "[[move]]").list();
    requireAtMost(moves, maxMoveRules, "[move]");
    for (const TomlNode& table : moves)
        readMove(table);
    fixLengths();
    requireAtMost(file.listAt("show"), 4, "[show]");
    for (const TomlNode& table : file.listAt("show"))
        readFigure(table);
    if (const TomlNode* conclusion = file.find("conclusion"))
        model.conclusion = readTemplate(*conclusion, model.names);
}

void StateModelReader::declareTexts(const TomlNode& node, bool isCondition)
{
    const std::string key = lowerCase(node.key);
    if (node.kind == Kind::Text && (key == "name" || key == "conclusion")) {
        for (std::size_t open = node.text.find('{'); open != std::string::npos;
             open = node.text.find('{', open + 1)) {
            const std::size_t close = node.text.find_first_of("{}", open + 1);
            declareTextsIn(std::string_view(node.text).substr(open + 1, close - open - 1), false,
                           m_model.declared.texts);
        }
    }
    if (node.kind == Kind::Text)
        declareTextsIn(node.text, isCondition || key == "when", m_model.declared.texts);
    // The strings in an array are texts themselves, except in a list of `for` clauses.
    const bool isData = node.kind == Kind::List && key != "for" && !node.items.empty() &&
                        node.items.front().kind != Kind::Table;
    if (isData)
        static_cast<void>(constantOf(node, m_model.declared));
    for (const TomlNode& item : isData ? std::span<const TomlNode>() : node.items)
        declareTexts(item, isCondition);
}

Scope StateModelReader::scopeOf(std::span<const std::string> names) const
{
    return {.names = names,
            .boundCount = names.size() - std::min(names.size(), m_model.names.size())};
}

Expression StateModelReader::compiled(Expression expression)
{
    m_model.slotCount = std::max(m_model.slotCount, expression.slotCount);
    m_model.localCount = std::max(m_model.localCount, expression.localCount);
    const std::vector<int> read = expression.root.slotsRead();
    if (m_family == Family::Game &&
        std::ranges::binary_search(read, static_cast<int>(m_model.variableCount())))
        m_model.keepsTurn = true;
    substituteLengths(expression.root, m_fixedLengths);
    foldConstants(expression, m_model.declared);
    return expression;
}

Expression StateModelReader::expression(const TomlNode& node, std::span<const std::string> names)
{
    if (node.kind == Kind::Text)
        return compiled(readExpression(node.locatedText(), scopeOf(names), m_model.declared));
    Expression constant{.source = {literalOf(node), node.place}};
    constant.root = {.value = constantOf(node, m_model.declared),
                     .end = constant.source.text.size()};
    return constant;
}

TextTemplate StateModelReader::readTemplate(const TomlNode& node,
                                            std::span<const std::string> names)
{
    TextTemplate result = readTextTemplate(node.locatedText(), scopeOf(names), m_model.declared);
    for (Expression& hole : result.holes)
        hole = compiled(std::move(hole));
    return result;
}

void StateModelReader::readStarts()
{
    const std::span<const TomlNode> tables = m_file.find("start")->list();
    if (m_family == Family::Search && tables.size() > 1)
        throw tables[1].error(Text::tr("A search has one start. Write [start] once."));
    requireAtMost(tables, maxParts, "[start]");
    for (const TomlNode& table : tables)
        m_model.starts.push_back(readStart(table));
}

/// A variable's first value may use those above it.
std::vector<Scalar> StateModelReader::readStart(const TomlNode& table)
{
    const std::span<const std::string> variables =
        std::span(m_model.names).first(m_model.variableCount());
    table.allowOnly({variables.begin(), variables.end()});
    std::vector<Scalar> values;
    for (const std::string& variable : variables) {
        const auto earlier = variables.first(values.size());
        const TomlNode& node = table.require(variable, variable + " = 0");
        const Expression first =
            node.kind == Kind::Text
                ? readExpression(node.locatedText(), {earlier}, m_model.declared)
                : expression(node, earlier);
        Evaluator evaluator(m_model.declared, first);
        evaluator.slots = values;
        const Scalar value = evaluator.value(first.root);
        if (value == failedValue)
            throw evaluator.failure(first, earlier);
        PackedState packed;
        if (!packed.append(value, evaluator.lists))
            throw node.error(stateTooLarge(variable), ErrorKind::TooLarge);
        unpack(packed.bytes(), std::span(&values.emplace_back(), 1), m_model.declared.lists);
    }
    values.resize(m_model.names.size());
    return values;
}

void StateModelReader::overrideStarts(const std::string& literal)
{
    const TomlNode parts = parsedStarts(literal);
    const auto isState = [&](const TomlNode& part) {
        const std::size_t count = part.items.size();
        const bool hasTurn = count == m_model.names.size() && count > m_model.variableCount();
        return hasTurn ? part.items.back().text == "0" || part.items.back().text == "1"
                       : count == m_model.variableCount();
    };
    if (parts.items.empty() || !std::ranges::all_of(parts.items, isState) ||
        parts.items.size() > (m_family == Family::Search ? 1 : maxParts))
        throw Error(Text::tr("Write one list of values for the state, like [[1, 2]]."),
                    startFromKey);
    m_model.starts.clear();
    for (const TomlNode& part : parts.items) {
        std::vector<Scalar>& values = m_model.starts.emplace_back();
        for (const TomlNode& item : part.items)
            values.push_back(constantOf(item, m_model.declared));
        values.resize(m_model.names.size());
    }
}

std::vector<Assignment> StateModelReader::readAssignments(const TomlNode& table,
                                                          const MoveRule& move)
{
    const auto variables = std::span(m_model.names).first(m_model.variableCount());
    table.allowOnly({variables.begin(), variables.end()});
    std::vector<Assignment> assignments;
    for (const TomlNode& entry : table.entries())
        assignments.push_back(
            {readDeclaredName(entry.key, variables), expression(entry, move.names)});
    return assignments;
}

void StateModelReader::readMove(const TomlNode& table)
{
    table.allowOnly({"name", "for", "when", "set", m_family == Family::Game ? "leaves" : "cost"});
    MoveRule move{.names = m_model.names};
    requireAtMost(table.listAt("for"), 20, "for");
    for (const TomlNode& clause : table.listAt("for")) {
        move.clauses.push_back(readBindings(clause.locatedText(), move.names,
                                            scopeOf(move.names).boundCount, m_model.declared));
        move.clauses.back() = compiled(std::move(move.clauses.back()));
    }
    move.name = readTemplate(table.require("name", "name = \"Add {k}\""), move.names);
    if (const TomlNode* when = table.find("when"))
        move.when = expression(*when, move.names);
    if (const TomlNode* cost = table.find("cost"))
        move.cost = expression(*cost, move.names);
    const TomlNode* leaves = table.find("leaves");
    if (leaves != nullptr && table.find("set") != nullptr)
        throw leaves->error(Text::tr("A move has either set or leaves. Keep one of them."));
    m_model.leavesParts = m_model.leavesParts || leaves != nullptr;
    const std::string example = "set = { " + m_model.names.front() + " = \"…\" }";
    const std::span<const TomlNode> outcomes =
        leaves != nullptr ? leaves->list() : std::span(&table.require("set", example), 1);
    requireAtMost(outcomes, maxParts, "leaves");
    for (const TomlNode& outcome : outcomes)
        move.outcomes.push_back(readAssignments(outcome, move));
    m_model.moves.push_back(std::move(move));
}

/// The length of a board is a constant, which lets much else be worked out just once.
void StateModelReader::fixLengths()
{
    for (std::size_t variable = 0; variable < m_model.variableCount(); ++variable) {
        const Scalar first = m_model.starts.front()[variable];
        if (std::ranges::all_of(m_model.starts, [&](const std::vector<Scalar>& start) {
                return isList(start[variable]) && lengthOf(start[variable]) == lengthOf(first);
            }))
            m_fixedLengths[static_cast<int>(variable)] = lengthOf(first);
    }
    for (const MoveRule& move : m_model.moves) {
        for (const std::vector<Assignment>& outcome : move.outcomes) {
            for (const auto& [variable, value] : outcome) {
                if (!keepsLengthOf(static_cast<int>(variable), value.root))
                    m_fixedLengths.erase(static_cast<int>(variable));
            }
        }
    }
    for (MoveRule& move : m_model.moves) {
        for (Expression& clause : move.clauses)
            clause = compiled(std::move(clause));
        if (move.when)
            move.when = compiled(std::move(*move.when));
    }
}

void StateModelReader::readFigure(const TomlNode& table)
{
    static const std::array<std::string, 6> kinds{"jugs", "stacks", "heaps", "row", "grid", "map"};
    static const std::array<std::vector<std::string>, 6> details{
        {{"sizes"}, {}, {}, {"blank"}, {"width", "blank"}, {"links", "places"}}};
    const std::size_t kind =
        table.require("as", "as = \"grid\"").read([](const std::string& typed) {
            return readName(typed, kinds);
        });
    std::vector<std::string> keys = details[kind];
    keys.insert(keys.begin(), {"as", "value"});
    table.allowOnly(keys);
    FigureRule figure{
        static_cast<FigureKind>(kind),
        expression(table.require("value", "value = \"" + m_model.names.front() + "\""))};
    if (figure.kind == FigureKind::Jugs || figure.kind == FigureKind::Map)
        static_cast<void>(table.require(details[kind].front(), details[kind].front() + " = \"…\""));
    for (const std::string& key : details[kind]) {
        if (const TomlNode* node = table.find(key))
            figure.details.emplace(key, expression(*node));
    }
    m_model.figures.push_back(std::move(figure));
}

Setting startFromSetting()
{
    return {.key = startFromKey,
            .type = Setting::Type::List,
            .label = Text::tr("Start from"),
            .help = Text::tr("The variables’ values, in place of [start], like [[1, 2]]."),
            .tidyList =
                [](std::string_view typed) {
                    return plainForm(typed).empty() ? "" : literalOf(parsedStarts(typed));
                },
            .isRare = true,
            .separator = "",
            .literalOf = [](const std::string& value) { return value.empty() ? "\"\"" : value; }};
}

std::vector<std::string> withStateTables(std::vector<std::string> own)
{
    own.insert(own.end(), {"start", "move", "define", "labels", "show", "conclusion"});
    return own;
}

} // namespace rs::states
