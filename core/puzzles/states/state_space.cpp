#include "core/puzzles/states/state_space.h"

#include "core/input/characters.h"
#include "core/input/joined.h"

namespace rs::states {
namespace {

/// A number's size, or the count of a list's items plus their sizes.
double magnitudeOf(Scalar value, const ListStore& lists)
{
    if (!isList(value))
        return isNumber(value) ? std::abs(static_cast<double>(value)) : 0;
    double total = 0;
    for (const Scalar item : itemsOf(lists, value))
        total += 1 + magnitudeOf(item, lists);
    return total;
}

void appendFlattened(Scalar value, const ListStore& lists, std::vector<Scalar>& items)
{
    if (!isList(value)) {
        items.push_back(value);
        return;
    }
    for (const Scalar item : itemsOf(lists, value))
        appendFlattened(item, lists, items);
}

std::string literalOf(Scalar value, const ListStore& lists, const DeclaredTexts& texts)
{
    if (!isList(value))
        return isText(value) ? tomlString(texts.textOf(value)) : std::to_string(value);
    return "[" +
           joined(itemsOf(lists, value), ", ",
                  [&](Scalar item) { return literalOf(item, lists, texts); }) +
           "]";
}

} // namespace

Text stateTooLarge(const std::string& variable)
{
    return Text::tr(
               "%1 has grown too large: a state can have up to %2 items, in lists up to %3 deep.")
        .with(inQuotes(variable), maxStateItems, maxStateDepth);
}

StateSpace::StateSpace(std::shared_ptr<const StateModel> model, std::stop_token stop)
    : m_model(std::move(model)), m_stop(std::move(stop)), m_evaluator(m_model->declared),
      m_next(m_model->variableCount() + (m_model->keepsTurn ? 1 : 0))
{
    m_evaluator.slots.resize(m_model->names.size());
    m_evaluator.prepareFor({.slotCount = m_model->slotCount, .localCount = m_model->localCount});
    for (const std::vector<Scalar>& values : m_model->starts)
        pack(std::span(values).first(m_next.size()));
    std::ranges::copy(followed(), std::back_inserter(m_starts));
}

void StateSpace::load(StateId state)
{
    m_rule = nullptr;
    m_loaded = state;
    m_evaluator.reset();
    unpack(m_table[state], std::span(m_evaluator.slots).first(m_next.size()), m_evaluator.lists);
}

void StateSpace::pack(std::span<const Scalar> values)
{
    if (m_waitingCount == m_waiting.size())
        static_cast<void>(followed());
    auto& [packed, hash] = m_waiting[m_waitingCount];
    packed.clear();
    for (const Scalar& value : values) {
        if (!packed.append(value, m_evaluator.lists))
            throw Error(stateTooLarge(m_model->names[&value - values.data()]), {},
                        ErrorKind::TooLarge);
    }
    hash = m_table.prepare(packed.bytes());
    ++m_waitingCount;
}

std::span<const StateId> StateSpace::followed()
{
    const std::size_t before = m_table.size();
    for (const auto& [packed, hash] : std::span(m_waiting).first(std::exchange(m_waitingCount, 0)))
        m_followed.push_back(m_table.add(packed.bytes(), hash));
    if (m_table.size() > before && m_table.isFull())
        throw Error(m_table.limitSentence().then(growthAdvice()), {}, ErrorKind::TooLarge);
    return m_followed;
}

void StateSpace::follow(const std::vector<Assignment>& outcome)
{
    std::copy_n(m_evaluator.slots.begin(), m_next.size(), m_next.begin());
    for (const Assignment& assignment : outcome)
        m_next[assignment.variable] = checked(assignment.value, &Evaluator::value);
    if (m_model->keepsTurn)
        m_next.back() = 1 - m_next.back();
    pack(m_next);
}

Error StateSpace::outOfRange(const Expression& expression, std::int64_t value,
                             const Text& rule) const
{
    return complaint(expression, Text::tr("%1 is %2.", "an expression, its value")
                                     .with(inQuotes(expression.spelling(expression.root)), value)
                                     .then(rule));
}

std::int64_t StateSpace::cost(const Expression& expression)
{
    // Millions of them must add up without overflow.
    constexpr std::int64_t most = 1'000'000'000'000;
    const std::int64_t result = number(expression);
    if (result < 0 || result > most)
        throw outOfRange(expression, result, Text::tr("A cost must be from 0 to 10^12."));
    return result;
}

std::string StateSpace::sentence(const TextTemplate& words)
{
    return words.filled([this](const Expression& hole) {
        return m_evaluator.spell(checked(hole, &Evaluator::value));
    });
}

std::string StateSpace::moveName(StateId state, int move)
{
    std::string name;
    load(state);
    forEachMove([&](const MoveRule& rule) {
        if (move == 0)
            name = sentence(rule.name);
        return move-- > 0;
    });
    return name;
}

std::vector<std::string> StateSpace::moveNames(StateId state, std::size_t most)
{
    std::vector<std::string> names;
    load(state);
    forEachMove([&](const MoveRule& rule) {
        names.push_back(sentence(rule.name));
        return names.size() < most;
    });
    return names;
}

std::string StateSpace::literal(StateId state)
{
    load(state);
    return "[" +
           joined(std::span(m_evaluator.slots).first(m_next.size()), ", ",
                  [&](Scalar value) {
                      return literalOf(value, m_evaluator.lists, m_model->declared.texts);
                  }) +
           "]";
}

std::vector<Scalar> StateSpace::flattened(StateId state)
{
    load(state);
    std::vector<Scalar> items;
    for (std::size_t i = 0; i < m_next.size(); ++i)
        appendFlattened(m_evaluator.slots[i], m_evaluator.lists, items);
    return items;
}

std::vector<std::string> StateSpace::flattenedNames(StateId state)
{
    load(state);
    std::vector<std::string> names;
    for (std::size_t i = 0; i < m_next.size(); ++i) {
        const std::string& name =
            (i < m_model->labels.size() ? m_model->labels : m_model->names)[i];
        std::vector<Scalar> items;
        appendFlattened(m_evaluator.slots[i], m_evaluator.lists, items);
        for (std::size_t index = 0; index < items.size(); ++index)
            names.push_back(isList(m_evaluator.slots[i]) ? name + "[" + std::to_string(index) + "]"
                                                         : name);
    }
    return names;
}

Text StateSpace::circumstances() const
{
    const auto valuesOf = [&](std::span<const std::string> names, std::size_t first,
                              std::size_t end) {
        std::vector<Text> values;
        for (std::size_t slot = first; slot < end; ++slot)
            values.push_back(
                Text::verbatim(names[slot] + " = " + m_evaluator.spell(m_evaluator.slots[slot])));
        return Text::allEquations(values);
    };
    Text state =
        Text::tr("That happens in the state %1.").with(valuesOf(m_model->names, 0, m_next.size()));
    if (m_rule == nullptr)
        return state;
    const Text move = inQuotes(m_rule->name.written);
    return state.then(
        m_boundNames > m_model->names.size()
            ? Text::tr("The move is %1, with %2.")
                  .with(move, valuesOf(m_rule->names, m_model->names.size(), m_boundNames))
            : Text::tr("The move is %1.").with(move));
}

Error StateSpace::failure(const Expression& expression) const
{
    return m_evaluator.failure(expression, {}, circumstances());
}

Error StateSpace::complaint(const Expression& expression, const Text& message,
                            ErrorKind errorKind) const
{
    return expression.source.error(message.then(circumstances()), 0, expression.source.text.size(),
                                   errorKind);
}

Error StateSpace::tooManyMoves() const
{
    return Error(Text::tr("A state has more than %1 moves, which is the limit.")
                     .with(maxMovesInAState)
                     .then(circumstances()),
                 {}, ErrorKind::TooLarge);
}

void StateSpace::chargeWork()
{
    const auto loaded = static_cast<std::size_t>(m_loaded);
    if (loaded >= m_isCharged.size())
        m_isCharged.resize(2 * loaded + 1);
    if (m_isCharged[loaded])
        return;
    m_workInAll += m_evaluator.workDone();
    if (m_workInAll > maxWorkInAll) {
        throw Error(Text::tr("Working out the moves takes more than %1 operations, which is the "
                             "limit.")
                        .with(maxWorkInAll)
                        .then(growthAdvice()),
                    {}, ErrorKind::TooLarge);
    }
    m_isCharged[loaded] = true;
}

Text StateSpace::growthAdvice()
{
    // Compare each variable's largest value in the first quarter of the states, and in them all.
    constexpr std::size_t samples = 4000;
    std::vector<std::array<double, 2>> largest(m_model->variableCount());
    std::vector<std::string> examples(largest.size());
    for (std::size_t id = 0; id < size(); id += 1 + size() / samples) {
        load(static_cast<StateId>(id));
        for (std::size_t i = 0; i < largest.size(); ++i) {
            const double magnitude = magnitudeOf(m_evaluator.slots[i], m_evaluator.lists);
            largest[i][0] = id < size() / 4 ? std::max(largest[i][0], magnitude) : largest[i][0];
            if (magnitude > largest[i][1]) {
                largest[i][1] = magnitude;
                examples[i] = m_evaluator.spell(m_evaluator.slots[i]);
            }
        }
    }
    const auto growth = [](const std::array<double, 2>& sizes) {
        return (sizes[1] + 1) / (sizes[0] + 1);
    };
    const auto grower = std::ranges::max_element(largest, {}, growth);
    if (growth(*grower) < 1.08)
        return Text::tr("Use a smaller puzzle, or another method.");
    const auto index = static_cast<std::size_t>(grower - largest.begin());
    return Text::tr("%1 keeps growing, and has reached %2. Give it a bound, in a move’s “when”.")
        .with(inQuotes(m_model->names[index]), abridged(examples[index]));
}

} // namespace rs::states
