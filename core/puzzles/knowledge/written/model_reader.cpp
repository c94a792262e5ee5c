// Reads a knowledge puzzle's file. Its variables are read in variable_reader.cpp.
#include "core/engine/puzzle/parameters.h"
#include "core/expression/knowledge_terms.h"
#include "core/expression/lexer.h"
#include "core/input/characters.h"
#include "core/input/joined.h"
#include "core/input/readers.h"
#include "core/puzzles/knowledge/written/world_evaluator.h"
#include "core/toml/toml_tree.h"

#include <algorithm>
#include <numeric>
#include <set>

namespace rs::knowledge::written {
namespace {

/// Limits a claim's tables, which hold one bit per listed world for each term about knowledge.
constexpr std::uint64_t maxTableBits = std::uint64_t{1} << 31;

Scope scopeOfClaims(const Model& model)
{
    return {.names = model.names, .people = model.people, .peopleLists = model.peopleLists};
}

Expression preparedClaim(const Model& model, Expression claim)
{
    std::map<int, std::size_t> lengths;
    for (int slot = 0; slot < std::ssize(model.variables); ++slot) {
        if (const auto length = model.variables[slot].length)
            lengths[slot] = *length;
    }
    expandKnowledge(claim, scopeOfClaims(model), model.declared, lengths);
    if (model.cellCount() == model.variables.size())
        requireRoomForTables(model, claim);
    return claim;
}

class ModelReader {
public:
    ModelReader(const Settings& settings, const TomlNode& root) : m_settings(settings), m_root(root)
    {
    }

    Model read()
    {
        readVariables(m_settings, m_root, m_model);
        readLabels();
        if (const LocatedText where = locatedTextOf("where"); !plainForm(where.text).empty())
            m_model.where = readExpression(where, {m_model.names}, m_model.declared);
        readQuestion();
        if (const TomlNode* actual = m_root.find("actual"))
            readActual(*actual);
        if (const TomlNode* sees = m_root.find("sees"))
            std::ranges::for_each(sees->entries(),
                                  [this](const TomlNode& node) { readPeople(node); });
        for (const TomlNode& table : m_root.listAt("says"))
            readStatement(table);
        checkDefinitions(scopeOfClaims(m_model), m_model.declared);
        if (const TomlNode* conclusion = m_root.find("conclusion"))
            readConclusion(conclusion->locatedText());
        return std::move(m_model);
    }

private:
    /// A setting, with its place in the file unless it has been overridden.
    [[nodiscard]] LocatedText locatedTextOf(const std::string& key) const
    {
        const TomlNode* node = m_root.find(key);
        const std::string& text = m_settings.at(key);
        return node != nullptr && node->isSingle() && node->text == text
                   ? node->locatedText()
                   : LocatedText{.text = text, .setting = key};
    }

    void readLabels()
    {
        std::vector<std::string> names = m_model.names;
        std::ranges::transform(m_model.declared.definitions, std::back_inserter(names),
                               &Definition::name);
        checkLabels(m_root, m_model.declared, names);
        for (const std::string& name : names) {
            if (std::string label = labelFor(m_root, name); label != name && !label.empty())
                m_model.labels[name] = std::move(label);
        }
    }

    void readQuestion()
    {
        std::set<int> asked;
        try {
            for (const std::string_view name : splitAt(m_settings.at("ask"), ","))
                asked.insert(static_cast<int>(readDeclaredName(name, m_model.names)));
        } catch (const Error& error) {
            throw Error(error.text(), "ask");
        }
        m_model.asked.assign(asked.begin(), asked.end());
        if (asked.empty()) {
            m_model.asked.resize(m_model.names.size());
            std::iota(m_model.asked.begin(), m_model.asked.end(), 0);
        }
    }

    /// A string is an expression, unless it is just one of the texts that variables have.
    [[nodiscard]] Values valuesAt(const TomlNode& node, bool isInList = false) const
    {
        const Declarations& declared = m_model.declared;
        Values values;
        if (node.kind == TomlNode::Kind::List) {
            for (const TomlNode& item : node.items)
                std::ranges::copy(valuesAt(item, true), std::back_inserter(values));
            return values;
        }
        if (node.kind == TomlNode::Kind::Text &&
            (isInList ||
             (declared.texts.contains(node.text) &&
              std::ranges::count(declared.parameters, node.text, &Parameter::name) == 0)))
            return {
                node.read([&](const std::string& text) { return declared.texts.valueOf(text); })};
        const Expression expression = readExpression(node.locatedText(), {}, declared);
        return WorldEvaluator(m_model, expression).flattened(expression.root);
    }

    void readActual(const TomlNode& table)
    {
        table.allowOnly(m_model.names);
        Values& actual = m_model.actual.emplace();
        m_model.actualPlace = table.place;
        for (std::size_t slot = 0; slot < m_model.names.size(); ++slot) {
            const Variable& variable = m_model.variables[slot];
            const std::string& name = m_model.names[slot];
            // `find` ignores letter case, but "a" and "A" may both be variables.
            const auto exact = std::ranges::find(table.items, name, &TomlNode::key);
            const TomlNode& node =
                exact != table.items.end() ? *exact : table.require(name, tomlKey(name) + " = …");
            const Values values = valuesAt(node);
            if (values.size() != variable.cellCount()) {
                throw node.error(Text::tr("This gives %1 values, but %2 takes %3.",
                                          "This gives %1 value, but %2 takes %3.", values.size())
                                     .with(inQuotes(name), variable.cellCount()));
            }
            for (const Scalar value : values) {
                if (!variable.indexOf(value)) {
                    throw node.error(Text::tr("%1 is never %2. Use one of its values, like %3.")
                                         .with(inQuotes(name), m_model.declared.texts.spell(value),
                                               m_model.spell(variable.firstCell, variable.at(0))));
                }
                actual.push_back(value);
            }
        }
    }

    void readPeople(const TomlNode& node)
    {
        const auto [name, length] = m_model.declared.hasBitwise
                                        ? readListKey(node, m_model.declared, maxPeople)
                                        : std::pair(node.key, std::optional<std::size_t>());
        if (m_model.people.size() + length.value_or(1) > maxPeople) {
            throw node.error(
                Text::tr("There are more than %1 people, which is the limit.").with(maxPeople),
                ErrorKind::TooLarge);
        }
        std::vector<std::string> names = m_model.names;
        if (length) {
            if (std::ranges::count(m_model.peopleLists, name, &PeopleList::name) > 0)
                throw node.error(
                    Text::tr("%1 is given twice. Keep one of them.").with(inQuotes(name)));
            names.emplace_back("i");
            m_model.peopleLists.push_back(
                {name, static_cast<int>(m_model.people.size()), static_cast<int>(*length)});
        }
        std::vector<Sight> sights;
        for (const TomlNode& seen : node.list()) {
            sights.push_back({std::make_shared<const Expression>(
                readExpression(seen.locatedText(), {.names = names, .boundCount = length ? 1U : 0U},
                               m_model.declared))});
        }
        for (std::size_t i = 0; i < length.value_or(1); ++i) {
            m_model.people.push_back(length ? name + " " + std::to_string(i) : name);
            for (Sight& sight : m_model.sights.emplace_back(sights))
                sight.index = static_cast<Scalar>(i);
        }
    }

    [[nodiscard]] std::vector<int> peopleAt(const TomlNode& node) const
    {
        std::set<int> all;
        for (const TomlNode& item : node.list()) {
            const LocatedText source = item.locatedText();
            const std::string plain = plainForm(source.text);
            const bool isList =
                std::ranges::count(m_model.peopleLists, plain, &PeopleList::name) > 0;
            if (std::ranges::count(m_model.people, source.text) > 0 ||
                (!isList && plain.find_first_of("[(,") == std::string::npos)) {
                all.insert(item.read([this](const std::string& name) {
                    return static_cast<int>(readDeclaredName(name, m_model.people));
                }));
                continue;
            }
            Scope scope = scopeOfClaims(m_model);
            scope.namesPeople = true;
            for (const int person :
                 peopleIn(readExpression(source, scope, m_model.declared), scope, m_model.declared))
                all.insert(person);
        }
        if (all.empty())
            throw node.error(Text::tr("Nobody is named here. Write it like \"[Ann, Ben]\"."));
        return {all.begin(), all.end()};
    }

    /// Throws unless the keys of a `[[says]]` make sense together.
    void checkKeys(const TomlNode& table) const
    {
        table.allowOnly(
            {"who", "text", "claim", "repeat", "tells", "to", "until", "honest", "when"});
        const auto has = [&](const char* key) { return table.find(key) != nullptr; };
        for (const auto& [key, other] : {std::pair("tells", "claim"),
                                         {"until", "repeat"},
                                         {"until", "to"},
                                         {"honest", "tells"}}) {
            if (has(key) && has(other)) {
                throw Error(Text::tr("A statement can’t have both %1 and %2. Keep one of them.")
                                .with(inQuotes(key), inQuotes(other)))
                    .at(table.find(key)->keyPlace);
            }
        }
        for (const auto& [key, other] : {std::pair("to", "tells"), {"honest", "who"}}) {
            if (has(key) && !has(other)) {
                throw Error(Text::tr("%1 needs %2 in the same statement.")
                                .with(inQuotes(key), inQuotes(other)))
                    .at(table.find(key)->keyPlace);
            }
        }
        for (const char* key : {"tells", "until"}) {
            if (has(key) && !has("to") && !m_model.actual) {
                throw Error(Text::tr("%1 depends on the real world. Add a table [actual] with each "
                                     "variable’s real value.")
                                .with(inQuotes(key)))
                    .at(table.find(key)->keyPlace);
            }
        }
    }

    bool isSwitchedOn(const TomlNode& when)
    {
        const Expression condition = readExpression(when.locatedText(), {}, m_model.declared);
        const TomlNode* parameters = m_root.find(parametersKey);
        const TomlNode* parameter =
            parameters != nullptr ? parameters->find(plainForm(when.text)) : nullptr;
        if (parameter != nullptr && parameter->kind == TomlNode::Kind::Boolean &&
            m_model.switchKey.empty())
            m_model.switchKey = parameter->key;
        return WorldEvaluator(m_model, condition).holds(condition.root);
    }

    void readStatement(const TomlNode& table)
    {
        checkKeys(table);
        Statement statement{.text = table.textAt("text"), .tells = table.find("tells") != nullptr};
        if (const TomlNode* who = table.find("who")) {
            const std::vector<int> speakers = peopleAt(*who);
            if (speakers.size() > 1)
                throw who->error(Text::tr("A statement has one speaker. If several speak at once, "
                                          "leave “who” out."));
            statement.who = speakers.front();
        }
        statement.claim = readClaim(
            m_model,
            table.require(statement.tells ? "tells" : "claim", "claim = \"not knows(Ann, x)\"")
                .locatedText());
        if (const TomlNode* to = table.find("to"))
            statement.listeners = peopleAt(*to);
        if (const TomlNode* honest = table.find("honest"))
            statement.honest = readClaim(m_model, honest->locatedText());
        if (const TomlNode* until = table.find("until"))
            statement.until = readClaim(m_model, until->locatedText());
        statement.times = statement.until ? 0 : timesAt(table);
        if (const TomlNode* when = table.find("when"); when != nullptr && !isSwitchedOn(*when))
            return;

        m_times += std::max<std::size_t>(statement.times, 1);
        if (m_times > maxStatements)
            throw tooManyStatements().at(table.place);
        if (statement.until || statement.times > 0)
            m_model.statements.push_back(std::move(statement));
    }

    /// It may be an expression of the parameters, and then it may be 0.
    [[nodiscard]] std::size_t timesAt(const TomlNode& table) const
    {
        const TomlNode* node = table.find("repeat");
        if (node == nullptr || node->kind != TomlNode::Kind::Text ||
            m_model.declared.parameters.empty())
            return static_cast<std::size_t>(table.integerAt("repeat", 1, 1, maxWrittenNumber));
        return static_cast<std::size_t>(
            constantIn(node->locatedText(), m_model.declared, 0, maxWrittenNumber));
    }

    void readConclusion(const LocatedText& source)
    {
        // Its values may be texts that no variable has.
        for (std::size_t open = source.text.find('{'); open != std::string::npos;
             open = source.text.find('{', open + 1)) {
            const std::size_t close = source.text.find_first_of("{}", open + 1);
            for (const Lexeme& lexeme : lexemesOf(source.text.substr(open + 1, close - open - 1))) {
                if (lexeme.kind == Lexeme::Kind::Text &&
                    !m_model.declared.texts.contains(lexeme.text))
                    m_model.declared.texts.declare(lexeme.text);
            }
        }
        m_model.conclusion = readTextTemplate(source, scopeOfClaims(m_model), m_model.declared);
        for (Expression& hole : m_model.conclusion->holes)
            hole = preparedClaim(m_model, std::move(hole));
    }

    const Settings& m_settings;
    const TomlNode& m_root;
    Model m_model;
    std::size_t m_times = 0;
};

} // namespace

std::shared_ptr<const Model> readModel(const Settings& settings, const TomlNode& file)
{
    return std::make_shared<const Model>(ModelReader(settings, file).read());
}

Expression readClaim(const Model& model, LocatedText source)
{
    return preparedClaim(model,
                         readExpression(std::move(source), scopeOfClaims(model), model.declared));
}

void requireRoomForTables(const Model& model, const Expression& claim)
{
    if (const std::uint64_t most = maxTableBits / model.combinations.value_or(1);
        claim.slotCount - model.names.size() > most) {
        throw claim.source.error(Text::tr("With this many combinations, a claim can have up to %1 "
                                          "terms about knowledge. Split it, or use fewer values.")
                                     .with(most),
                                 0, claim.source.text.size(), ErrorKind::TooLarge);
    }
}

Error tooManyStatements()
{
    return Error(
        Text::tr("That makes more than %1 statements, repeats included, which is the limit.")
            .with(maxStatements),
        {}, ErrorKind::TooLarge);
}

} // namespace rs::knowledge::written
