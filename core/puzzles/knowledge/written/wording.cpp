#include "core/puzzles/knowledge/written/wording.h"

#include "core/input/characters.h"
#include "core/input/joined.h"
#include "core/puzzles/knowledge/written/claim_words.h"
#include "core/puzzles/knowledge/written/world_evaluator.h"

#include <algorithm>

namespace rs::knowledge::written {
namespace {

constexpr std::string_view indexHole = "{i}";

/// Whether `term` consists of all the variables, joined by the operator `joint`.
bool joinsAll(const Model& model, const Term& term, Op joint)
{
    return term.operands.size() == model.cellCount() && term.operands.size() > 1 &&
           term.slotsRead().size() == model.cellCount() &&
           std::ranges::all_of(term.operands, [&](const Term& each) {
               return each.op == Op::Name && (each.joint == joint || &each == term.operands.data());
           });
}

std::string labelIn(const Model& model, int variable)
{
    const auto found = model.labels.find(model.names[variable]);
    return found == model.labels.end() ? std::string() : found->second;
}

/// Whether a list's label is something that each of the people has, such as "eye colour".
bool isPersonal(const Model& model, int variable)
{
    const std::string label = labelIn(model, variable);
    return model.crowdVariable() == variable && !label.empty() &&
           label.find(indexHole) == std::string::npos;
}

std::string listName(const std::vector<std::string>& items)
{
    constexpr std::size_t mostRuns = 7;
    const auto isOneLetter = [](const std::string& item) { return characterCount(item) == 1; };
    if (items.size() <= 20 && std::ranges::all_of(items, isOneLetter))
        return joined(items, "");
    if (items.size() <= 4)
        return joined(items, ", ");
    std::vector<std::string> runs;
    for (auto first = items.begin(); first != items.end() && runs.size() <= mostRuns;) {
        const auto end =
            std::find_if(first, items.end(), [&](const auto& item) { return item != *first; });
        runs.push_back(runs.size() == mostRuns ? "…"
                       : end == first + 1      ? *first
                                               : *first + "\u00a0×" + std::to_string(end - first));
        first = end;
    }
    return joined(runs, ", ");
}

std::string spelt(const Model& model, const Values& values)
{
    std::vector<std::string> items(values.size());
    std::ranges::transform(values, items.begin(),
                           [&](Scalar value) { return model.declared.texts.spell(value); });
    return items.empty() ? "[]" : listName(items);
}

Text equation(Text name, const std::string& value)
{
    return Text::tr("%1\u00a0=\u00a0%2", "an equation").with(std::move(name), value);
}

/// "the coins 3 and 4", "everybody else’s eye colour".
Text cellsName(const Model& model, std::span<const int> cells, int person)
{
    std::vector<Text> names;
    for (int index = 0; index < std::ssize(model.variables); ++index) {
        const Variable& variable = model.variables[index];
        std::vector<int> own;
        std::ranges::copy_if(cells, std::back_inserter(own),
                             [&](int cell) { return model.variableAt[cell] == index; });
        if (own.size() == variable.cellCount()) {
            names.push_back(questionAbout(model, index));
        } else if (model.crowdVariable() == index && own.size() + 1 == variable.cellCount() &&
                   std::ranges::count(own, static_cast<int>(variable.firstCell) + person) == 0) {
            names.push_back((isPersonal(model, index) ? Text::tr("everybody else’s %1")
                                                      : Text::tr("everybody else’s value of “%1”"))
                                .with(headingOf(model, index)));
        } else {
            std::ranges::transform(own, std::back_inserter(names),
                                   [&](int cell) { return questionAboutCell(model, cell); });
        }
    }
    return someOf(names);
}

Text givenName(const Model& model, const Given& given)
{
    const Term& term = given.expression->root;
    const ClaimWords words(model, *given.expression, {}, given.personIndex);
    const auto cells = cellsShownBy(model, *given.expression, given.personIndex);
    const bool isClause = cells && cells->size() == 1 && model.cellOf(term) &&
                          model.variableOf(cells->front()).isTruth && words.isLabelled(term);
    if (isYesOrNo(term) || isClause)
        return Text::tr("that %1").with(words.clause(term, given.values.front() != 0));
    if (cells && cells->size() > 1 && cells->size() == given.values.size()) {
        PartialValues seen(model.cellCount());
        for (std::size_t i = 0; i < cells->size(); ++i)
            seen[(*cells)[i]] = given.values[i];
        return Text::tr("the view %1", "a world, with ? for what is hidden")
            .with(worldName(model, seen));
    }
    const bool isCell = cells && cells->size() == 1 && given.values.size() == 1;
    const std::string value =
        isCell ? model.spell(cells->front(), given.values.front()) : spelt(model, given.values);
    if (joinsAll(model, term, Op::Plus))
        return Text::tr("the sum %1").with(value);
    if (joinsAll(model, term, Op::Times))
        return Text::tr("the product %1").with(value);
    const Text name = isCell ? cellName(model, cells->front()) : words.noun(term);
    if (words.isLabelled(term))
        return Text::tr("that %1").with(Text::tr("%1 is %2", "equal").with(name, value));
    return equation(term.op == Op::Name ? Text::verbatim(given.expression->spelling(term)) : name,
                    value);
}

} // namespace

Text someOf(std::vector<Text> items, Text (*join)(std::vector<Text>))
{
    if (constexpr std::size_t mostNamed = 6; items.size() > mostNamed) {
        const std::size_t more = items.size() - (mostNamed - 1);
        items.resize(mostNamed - 1);
        items.push_back(Text::tr("%1 more").with(more));
    }
    return join(std::move(items));
}

Text worldCount(const BigCount& count)
{
    if (count.isEndless())
        return Text::tr("infinitely many worlds");
    return count.in(Text::tr("%1 worlds", "%1 world", count.saturated()));
}

Text peopleNames(const Model& model, std::span<const int> people)
{
    if (constexpr std::size_t mostNamed = 4; people.size() > mostNamed)
        return Text::tr("%1 people", "%1 person", people.size());
    std::vector<Text> names(people.size());
    std::ranges::transform(people, names.begin(),
                           [&](int person) { return Text::verbatim(model.people[person]); });
    return people.empty() ? Text::tr("nobody") : Text::allOf(names);
}

std::string headingOf(const Model& model, int variable)
{
    const std::string label = labelIn(model, variable);
    return label.empty() || label.find(indexHole) != std::string::npos ? model.names[variable]
                                                                       : label;
}

Text variableName(const Model& model, int variable)
{
    const std::string& name = model.names[variable];
    if (isPersonal(model, variable))
        return Text::tr("everybody’s %1").with(labelIn(model, variable));
    const bool isWord = !model.variables[variable].length && labelIn(model, variable).empty() &&
                        name.size() > 2 &&
                        name.find_first_not_of("abcdefghijklmnopqrstuvwxyz") == std::string::npos;
    return isWord ? Text::tr("the %1", "a variable's name").with(name)
                  : Text::verbatim(headingOf(model, variable));
}

Text cellName(const Model& model, std::size_t cell)
{
    const int variable = model.variableAt[cell];
    if (!model.variables[variable].length)
        return variableName(model, variable);
    const std::size_t index = cell - model.variables[variable].firstCell;
    std::string label = labelIn(model, variable);
    if (isPersonal(model, variable))
        return Text::tr("%1’s %2", "a person, something of theirs")
            .with(model.people[index], label);
    if (const std::size_t hole = label.find(indexHole); hole != std::string::npos)
        return Text::verbatim(label.replace(hole, indexHole.size(), std::to_string(index)));
    return Text::verbatim(label.empty() ? model.names[variable] + "[" + std::to_string(index) + "]"
                                        : label + " " + std::to_string(index));
}

Text contentsName(const Model& model, int variable)
{
    const Variable& named = model.variables[variable];
    const Text first = cellName(model, named.firstCell);
    if (!named.length)
        return questionAboutCell(model, named.firstCell);
    if (isPersonal(model, variable))
        return variableName(model, variable);
    return Text::tr("%1, and so on")
        .with(named.isTruth ? Text::tr("whether %1").with(first) : first);
}

std::string valueName(const Model& model, int variable, const PartialValues& values)
{
    const Variable& named = model.variables[variable];
    std::vector<std::string> items;
    for (const auto& value : std::span(values).subspan(named.firstCell, named.cellCount())) {
        items.push_back(!value                          ? "?"
                        : named.isTruth && named.length ? std::to_string(*value)
                                                        : model.spell(named.firstCell, *value));
    }
    return listName(items);
}

Text worldName(const Model& model, const PartialValues& values)
{
    std::vector<std::string> items(model.variables.size());
    for (int variable = 0; std::string & item : items) {
        item = valueName(model, variable, values);
        if (model.variables[variable++].length && item.find(' ') != std::string::npos)
            item.insert(0, items.size() == 1 ? "(" : "[").append(items.size() == 1 ? ")" : "]");
    }
    // A non-breaking space keeps a pair on one line.
    const std::string list = joined(items, items.size() == 2 ? ",\u00a0" : ", ");
    return Text::verbatim(items.size() == 1 ? list : "(" + list + ")");
}

Text worldName(const Model& model, const Values& values)
{
    return worldName(model, PartialValues(values.begin(), values.end()));
}

Text answerName(const Model& model, const Values& values)
{
    std::vector<Text> items;
    for (const int variable : model.asked) {
        const Variable& asked = model.variables[variable];
        const std::string value = valueName(model, variable, {values.begin(), values.end()});
        const bool isLabelled = !labelIn(model, variable).empty();
        const bool isWord = model.names[variable].find_last_not_of("0123456789") >= 2;
        if (isLabelled && asked.isTruth && !asked.length) {
            const Text label = variableName(model, variable);
            items.push_back(values[asked.firstCell] != 0
                                ? label
                                : Text::tr("it is not true that %1").with(label));
        } else if (!asked.length && (isLabelled || isWord || isText(values[asked.firstCell]))) {
            items.push_back(
                Text::tr("%1 is %2", "equal").with(variableName(model, variable), value));
        } else {
            items.push_back(equation(Text::verbatim(model.names[variable]), value));
        }
    }
    return Text::allEquations(items);
}

std::optional<int> ladderVariable(const Model& model)
{
    const std::optional<int> variable = model.crowdVariable();
    return variable && model.variables.size() == 1 && model.variables.front().count == 2
               ? variable
               : std::nullopt;
}

Scalar markOf(const Variable& variable)
{
    return variable.indexOf(0) && variable.indexOf(1) ? 1 : variable.at(0);
}

Text markName(const Model& model)
{
    const int variable = ladderVariable(model).value();
    const Variable& marked = model.variables[variable];
    std::string name = labelIn(model, variable);
    if (const std::size_t hole = name.find(indexHole); hole != std::string::npos)
        name.replace(hole, indexHole.size(), "…");
    const Text subject = Text::verbatim(name.empty() ? model.names[variable] : name);
    return marked.isTruth ? subject
                          : equation(subject, model.spell(marked.firstCell, markOf(marked)));
}

Text ladderTitle(const Model& model)
{
    return Text::tr("For how many “%1” holds").with(markName(model));
}

Text fewestMarked(const Model& model, int fewest)
{
    return (fewest == 0 ? Text::tr("“%2” holds for nobody")
                        : Text::tr("“%2” holds for at least %1 of them"))
        .with(fewest, markName(model));
}

Text questionAbout(const Model& model, int variable)
{
    const Variable& named = model.variables[variable];
    if (named.length)
        return labelIn(model, variable).find(indexHole) == std::string::npos
                   ? variableName(model, variable)
                   : contentsName(model, variable);
    return questionAboutCell(model, named.firstCell);
}

Text questionAboutCell(const Model& model, std::size_t cell)
{
    const bool isClause = model.variableOf(cell).isTruth &&
                          !isPersonal(model, model.variableAt[cell]) &&
                          !labelIn(model, model.variableAt[cell]).empty();
    return isClause ? Text::tr("whether %1").with(cellName(model, cell)) : cellName(model, cell);
}

Text sightName(const Model& model, int person)
{
    std::vector<Text> items;
    for (const auto& [seen, index] : model.sights[person]) {
        const auto cells = cellsShownBy(model, *seen, index);
        const ClaimWords words(model, *seen, {}, index);
        if (!cells || words.labelOf(seen->root) != nullptr)
            items.push_back(words.noun(seen->root));
        else if (!cells->empty())
            items.push_back(cellsName(model, *cells, person));
    }
    return someOf(items);
}

Text sightSentence(const Model& model, int person)
{
    const Text sight = sightName(model, person);
    return (sight.empty() ? Text::tr("%1 has nothing to go on at first.")
                          : Text::tr("%1 knows %2."))
        .with(model.people[person], sight);
}

Text informedPerson(Conversation& conversation, int person, World world, int stage)
{
    const Model& model = conversation.model();
    std::vector<Text> items;
    for (const Given& given : conversation.givenTo(person, world, stage)) {
        if (!given.values.empty())
            items.push_back(givenName(model, given));
    }
    return (items.empty() ? Text::tr("%1, given nothing,") : Text::tr("%1, given %2,"))
        .with(model.people[person], someOf(items, Text::allEquations));
}

Text toldName(const Model& model, const Statement& statement, const Values& told, Text pattern)
{
    const Term& term = statement.claim.root;
    const ClaimWords words(model, statement.claim);
    if (isYesOrNo(term))
        return words.clause(term, told.front() != 0);
    const std::vector<Term>* items = writtenItems(term);
    const auto isPersonal = [](const Term& item) {
        return item.op == Op::Knows || item.op == Op::KnowsThat;
    };
    if (items == nullptr || !std::ranges::all_of(*items, isPersonal)) {
        const auto cell = model.cellOf(term);
        return std::move(pattern).with(words.noun(term), cell ? model.spell(*cell, told.front())
                                                              : spelt(model, told));
    }
    std::vector<int> knowing;
    for (std::size_t i = 0; i < told.size(); ++i) {
        if (told[i] != 0)
            knowing.push_back(static_cast<int>((*items)[i].value));
    }
    return std::move(pattern).with(term.op == Op::Call ? words.noun(term) : Text::tr("who knows"),
                                   peopleNames(model, knowing));
}

Text speakerName(const Model& model, const Statement& statement)
{
    return statement.who ? Text::verbatim(model.people[*statement.who]) : Text::tr("Narrator");
}

Text utterance(const Model& model, const Statement& statement)
{
    if (!statement.text.empty())
        return Text::verbatim(statement.text);
    const ClaimWords words(model, statement.claim, statement.who);
    if (!statement.tells)
        return Text::tr("%1.", "a clause as a sentence").with(words.clause(statement.claim.root));
    return (statement.listeners.empty() ? Text::tr("Everybody is told %1.")
                                        : Text::tr("Only for %2: %1."))
        .with(words.noun(statement.claim.root), peopleNames(model, statement.listeners));
}

} // namespace rs::knowledge::written
