#include "core/puzzles/knowledge/written/world_evaluator.h"

#include "core/input/characters.h"

#include <numeric>

namespace rs::knowledge::written {
namespace {

bool readsVariables(const Model& model, const Term& term)
{
    return (term.op == Op::Name && term.slot < std::ssize(model.names)) ||
           std::ranges::any_of(term.operands,
                               [&](const Term& each) { return readsVariables(model, each); });
}

/// Whether the variables' values are only moved about, and decide nothing.
bool onlyCopies(const Model& model, const Term& term)
{
    if (term.op == Op::Name || !readsVariables(model, term))
        return !term.involvesKnowledge();
    for (const Term& operand : term.operands) {
        bool isCopied = term.op == Op::List || term.op == Op::Sum || term.op == Op::Reversed;
        if (term.op == Op::Index || term.op == Op::Slice)
            isCopied = &operand == &term.operands.front();
        else if (term.op == Op::Comprehension || term.op == Op::Call || term.op == Op::Cached)
            isCopied = &operand == &term.operands.back();
        else if (term.op == Op::Conditional)
            isCopied = &operand != &term.operands[1];
        if (isCopied ? !onlyCopies(model, operand) : readsVariables(model, operand))
            return false;
    }
    return !term.involvesKnowledge();
}

} // namespace

WorldEvaluator::WorldEvaluator(const Model& model, const Expression& expression, Scalar personIndex)
    : Evaluator(model.declared, expression), m_model(model), m_expression(expression)
{
    slots.resize(std::max(slots.size(), model.names.size() + 1));
    slots[model.names.size()] = personIndex;
}

void WorldEvaluator::load(const Values& values)
{
    std::vector<int> all(m_model.variables.size());
    std::iota(all.begin(), all.end(), 0);
    load(all, [&](std::size_t cell) { return values[cell]; });
}

Scalar WorldEvaluator::checked(Scalar result) const
{
    if (result == failedValue)
        throw error();
    return result;
}

void WorldEvaluator::flatten(Scalar value, Values& into, bool keepsShape) const
{
    if (!isList(value)) {
        into.push_back(value);
        return;
    }
    if (keepsShape)
        into.push_back(listAt(0, lengthOf(value)));
    // Lists can share their items, and so be far longer than the work that made them.
    if (into.size() > maxListLength) {
        throw m_expression.source.error(
            Text::tr("%1 makes a list of more than %2 items, which is the limit.")
                .with(inQuotes(m_expression.source.text), maxListLength),
            0, m_expression.source.text.size(), ErrorKind::TooLarge);
    }
    for (const Scalar item : itemsOf(lists, value))
        flatten(item, into, keepsShape);
}

Values WorldEvaluator::flattened(const Term& term)
{
    Values values;
    flatten(checked(value(term)), values);
    return values;
}

std::optional<std::vector<int>> cellsShownBy(const Model& model, const Expression& expression,
                                             Scalar personIndex)
{
    if (!onlyCopies(model, expression.root))
        return std::nullopt;
    // Put a text of its own in each cell, and see which come out. Adding texts fails.
    constexpr Scalar firstMarker = lowestList - static_cast<Scalar>(maxCells);
    Values markers(model.cellCount());
    std::iota(markers.begin(), markers.end(), firstMarker);
    WorldEvaluator evaluator(model, expression, personIndex);
    evaluator.load(markers);
    const Scalar value = evaluator.value(expression.root);
    if (value == failedValue)
        return std::nullopt;
    markers.clear();
    evaluator.flatten(value, markers);
    std::vector<int> cells;
    for (const Scalar marker : markers) {
        if (marker >= firstMarker && marker < lowestList)
            cells.push_back(static_cast<int>(marker - firstMarker));
    }
    return cells;
}

Scalar constantIn(const LocatedText& source, const Declarations& declared, Scalar least,
                  Scalar most, std::size_t begin, std::size_t end)
{
    const Expression expression = readExpression(source, {}, declared, begin, end);
    Evaluator evaluator(declared, expression);
    const Scalar value = evaluator.number(expression.root);
    if (value == failedValue)
        throw evaluator.failure(expression, {});
    if (value < least || value > most) {
        throw source.error(
            Text::tr("%1 is %2, but must be from %3 to %4.")
                .with(inQuotes(expression.spelling(expression.root)), value, least, most),
            expression.root.begin, expression.root.end,
            value > most ? ErrorKind::TooLarge : ErrorKind::BadInput);
    }
    return value;
}

} // namespace rs::knowledge::written
