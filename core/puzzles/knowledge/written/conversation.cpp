// The numbers in the comments are the lines of the pseudocode in written.cpp.
#include "core/puzzles/knowledge/written/conversation.h"

#include "core/puzzles/knowledge/written/explanation.h"
#include "core/puzzles/knowledge/written/symbolic/symbolic_grouping.h"
#include "core/puzzles/knowledge/written/wording.h"
#include "core/puzzles/knowledge/written/world_evaluator.h"

#include <algorithm>
#include <cmath>

namespace rs::knowledge::written {
namespace {

Storage symbolicStorageFor(const Model& model)
{
    const bool hasWideRange = std::ranges::any_of(model.variables, [](const Variable& each) {
        return each.listed.empty() && each.count > 256;
    });
    return model.isEndless() || (hasWideRange && model.cellCount() <= 6) ? Storage::Automata
                                                                         : Storage::Diagrams;
}

/// Diagrams gain most where there are many variables. A file without lists of them may have saved
/// step numbers, so it must get the list's steps.
bool isBestListed(const Model& model)
{
    constexpr std::uint32_t quicklyListed = 4096;
    constexpr std::size_t manyVariables = 10;
    if (model.combinations.value() <= quicklyListed)
        return true;
    return !model.hasLists() &&
           (model.cellCount() < manyVariables || !SymbolicGrouping::appliesTo(model));
}

/// The longest ranges with which the worlds can be listed in a few seconds, or null.
std::shared_ptr<const Model> cutShort(const Model& model)
{
    double room = maxWorlds / 4.0;
    double endless = 0;
    for (std::size_t cell = 0; cell < model.cellCount(); ++cell) {
        const Variable& variable = model.variableOf(cell);
        room /= static_cast<double>(std::max<std::uint64_t>(variable.count, 1));
        endless += variable.isEndless() ? 1 : 0;
    }
    // Rounding must not depend on the system's `pow`, since the steps depend on the result.
    const auto size =
        static_cast<std::uint64_t>(std::min(std::pow(room, 1 / endless) + 0.001, 100'000.0));
    if (size < 8)
        return nullptr;
    const auto cut = withRanges(
        model, [size](const Variable& each) { return each.isEndless() ? size : each.count; });
    cut->cutAt = size;
    return cut;
}

} // namespace

std::shared_ptr<Model> withRanges(const Model& model,
                                  const std::function<std::uint64_t(const Variable&)>& sizeOf)
{
    auto copy = std::make_shared<Model>(model);
    for (Variable& variable : copy->variables)
        variable.count = variable.listed.empty() ? sizeOf(variable) : variable.count;
    copy->layOutCells();
    return copy;
}

Conversation::Conversation(std::shared_ptr<const Model> model, std::stop_token stop,
                           Storage storage)
    : m_model(std::move(model)), m_stop(std::move(stop)), m_storage(storage)
{
}

std::unique_ptr<Conversation> Conversation::aside(std::shared_ptr<const Model> model,
                                                  Storage storage)
{
    auto other = std::make_unique<Conversation>(std::move(model), m_stop, storage);
    other->listener = listener;
    return other;
}

int Conversation::runToEnd()
{
    static_cast<void>(record.leftAfter(maxStatements + 1));
    return record.last().announcement;
}

/// Whether the whole conversation stays within the limits of a storage.
bool Conversation::suits(Storage storage)
{
    try {
        aside(m_model, storage)->runToEnd();
        return true;
    } catch (const Error& error) {
        if (error.errorKind() != ErrorKind::TooLarge)
            throw;
        return false;
    }
}

std::unique_ptr<Worlds> Conversation::open()
{
    std::shared_ptr<const Model> model = m_model;
    Storage storage = m_storage;
    if (storage == Storage::Best) {
        storage = symbolicStorageFor(*model);
        if (model->combinations && (isBestListed(*model) || !suits(storage))) {
            storage = Storage::List;
        } else if (auto cut = model->isEndless() ? cutShort(*model) : nullptr;
                   cut && !suits(storage)) {
            model = std::move(cut);
            storage = Storage::List;
        }
    }
    const WorkListener onProgress = [this](std::optional<double> share) {
        throwIfStopped(m_stop);
        if (listener && share)
            listener(Text::tr("%1: %2%", "some work, and how much of it is done")
                         .with(activity, static_cast<int>(*share * 100)));
        else if (listener)
            listener(activity);
    };
    activity = storage == Storage::List ? Text::tr("Listing the worlds")
                                        : Text::tr("Describing the worlds");
    if (storage == Storage::List)
        return listedWorlds(model, m_stop, onProgress);
    return (storage == Storage::Diagrams ? worldsAsDiagrams : worldsAsAutomata)(model, onProgress);
}

Worlds& Conversation::worlds()
{
    if (!m_worlds) // 1.
        m_worlds = open();
    return *m_worlds;
}

std::optional<World> Conversation::actual()
{
    if (!m_actual) {
        const std::optional<World> found =
            m_model->actual ? worlds().find(*m_model->actual) : std::nullopt;
        if (m_model->actual && !found) {
            throw Error(Text::tr("The real world, %1, is not one of the possible worlds. Change "
                                 "[actual], or “where”.")
                            .with(worldName(*m_model, *m_model->actual)))
                .at(m_model->actualPlace.value());
        }
        m_actual = found;
    }
    return *m_actual;
}

World Conversation::requireActual(int stage)
{
    const World world = actual().value();
    if (const int number = worlds().strikeTimeOf(world).statement(); number <= stage) {
        const LocatedText& source = statement(number).claim.source;
        throw source.error(Text::tr("Statement %1 can’t be made in the real world, %2, so what "
                                    "follows has no meaning. Change the claim, or [actual].")
                               .with(number, worldName(*m_model, *m_model->actual)),
                           0, source.text.size());
    }
    return world;
}

Ladder Conversation::ladderOf(const Set& set)
{
    const std::optional<int> variable = ladderVariable(model());
    if (!variable)
        return {};
    Ladder ladder = worlds().totals(set, *variable);
    if (markOf(model().variables[*variable]) == model().variables[*variable].at(0))
        std::reverse(ladder.begin(), ladder.end());
    return ladder;
}

Evaluation& Conversation::evaluate(const Statement& statement, int stage)
{
    activity = Text::tr("Statement %1").with(stage + 1);
    if (!m_evaluation || m_evaluated != std::pair(&statement, stage)) {
        m_evaluation.reset();
        m_evaluation = worlds().evaluate(statement.claim, stage);
        m_evaluated = {&statement, stage};
    }
    return *m_evaluation;
}

Evaluation& Conversation::evaluationOf(int number)
{
    return evaluate(statement(number), number - 1);
}

std::optional<Set> Conversation::effectOf(const Statement& statement, std::size_t times)
{
    const auto stage = static_cast<int>(m_heard.size());
    const auto& until = statement.until;
    if (until ? worlds().evaluate(*until, stage)->holds(until->root, stage, requireActual(stage))
              : times == statement.times)
        return std::nullopt;

    // 3 to 5.
    Set before = worlds().at(stage);
    const Term& claim = statement.claim.root;
    Evaluation& evaluation = evaluate(statement, stage);
    if (!statement.listeners.empty())
        return before;
    Set kept = statement.tells ? evaluation.whereSame(claim, stage, requireActual(stage), before)
                               : evaluation.whereTrue(claim, stage, before);
    if (statement.who && !statement.tells) {
        // A speaker says only what they know, so the claim must hold in every world that they
        // consider possible. A liar must know that it is false.
        const auto knows = [&](const Set& holds) {
            return before - worlds().alike({*statement.who}, before - holds, stage);
        };
        const auto& honest = statement.honest;
        const Set lying =
            honest
                ? before - worlds().evaluate(*honest, stage)->whereTrue(honest->root, stage, before)
                : Set();
        kept = (knows(kept) - lying) | (lying.isEmpty() ? lying : lying & knows(before - kept));
    }
    return until && (before - kept).isEmpty() ? std::nullopt : std::optional(kept);
}

void Conversation::extendRecord()
{
    static_cast<void>(actual());
    const std::vector<Statement>& all = model().statements;
    const Statement* next = m_heard.empty() ? all.data() : m_heard.back().statement; // 2.
    std::size_t times = m_heard.empty() ? 0 : m_heard.back().times;
    for (; next != all.data() + all.size() && record.last().left != 0; ++next, times = 0) {
        if (const std::optional<Set> kept = effectOf(*next, times)) {
            say({next, times + 1}, *kept);
            return;
        }
    }
    record.add(Finish);
}

void Conversation::say(Heard heard, const Set& kept)
{
    const Statement& said = *heard.statement;
    const auto number = static_cast<int>(m_heard.size()) + 1;
    if (std::cmp_greater(number, maxStatements))
        throw tooManyStatements();
    const bool isPrivate = !said.listeners.empty();
    if (isPrivate) {
        worlds().tell(number, said);
        heard.evaluation = m_evaluation;
    }
    const std::vector<World> oneByOne = record.last().left <= maxCards
                                            ? worlds().sample(worlds().at(number - 1), maxCards)
                                            : std::vector<World>();
    const std::vector<StruckGroup> groups =
        worlds().announce(number, kept, oneByOne, said.who); // 6.
    heard.examined = oneByOne;
    std::ranges::transform(groups, std::back_inserter(heard.examined), &StruckGroup::example);
    // Going back to a statement among millions of listed worlds would take seconds.
    if (constexpr std::size_t manyWorlds = 100'000;
        worlds().list() != nullptr && record.last().left > manyWorlds)
        heard.verdicts = explainShown(number, heard);

    m_heard.push_back(std::move(heard));
    record.add(Say);
    for (const World world : isPrivate ? std::span<const World>() : oneByOne) {
        if (worlds().contains(kept, world))
            record.keep(world);
        else
            record.strike(world);
    }
    for (const StruckGroup& group : groups)
        record.strikeGroup(group.size, group.left, group.example);
    record.add(Tally); // 7.
}

std::size_t Conversation::unsaidCount() const
{
    const std::vector<Statement>& all = m_worlds->model()->statements;
    std::size_t count = 0;
    for (const Statement* each = m_heard.empty() ? all.data() : m_heard.back().statement;
         each != all.data() + all.size(); ++each)
        count += each->times;
    return m_heard.empty() || m_heard.back().statement->until ? count
                                                              : count - m_heard.back().times;
}

WorldVerdict Conversation::explained(World world, int number, const Statement& statement)
{
    return {world, worlds().strikeTimeOf(world).statement() <= number,
            explain(*this, evaluate(statement, number - 1), statement, number - 1, world)};
}

WorldVerdict Conversation::verdictOn(World world, int number)
{
    return explained(world, number, statement(number));
}

std::vector<WorldVerdict> Conversation::explainShown(int number, const Heard& heard)
{
    std::vector<World> shown = heard.examined;
    if (record.leftAfter(number - 1) > maxCards) {
        Set kept = worlds().at(number);
        if (const auto real = actual(); real && worlds().contains(kept, *real)) {
            shown.push_back(*real);
            kept = kept - worlds().only(*real);
        }
        std::ranges::copy(
            worlds().sample(kept, sampleSize() - std::min(shown.size(), sampleSize() - 1)),
            std::back_inserter(shown));
        if (worlds().list() != nullptr)
            std::ranges::sort(shown);
        else
            std::ranges::sort(shown, {}, [this](World world) { return worlds().valuesOf(world); });
    }
    std::vector<WorldVerdict> verdicts;
    verdicts.reserve(shown.size());
    for (const World world : shown)
        verdicts.push_back(explained(world, number, *heard.statement));
    return verdicts;
}

const std::vector<WorldVerdict>& Conversation::verdictsOn(int number)
{
    Heard& heard = m_heard.at(number - 1);
    if (!heard.verdicts)
        heard.verdicts = explainShown(number, heard);
    return *heard.verdicts;
}

const Values& Conversation::toldBy(int number)
{
    Heard& heard = m_heard.at(number - 1);
    if (!heard.told)
        heard.told = evaluationOf(number).valuesIn(heard.statement->claim.root, number - 1,
                                                   actual().value());
    return *heard.told;
}

std::vector<Given> Conversation::givenTo(int person, World world, int stage)
{
    std::vector<Given> given;
    const Values values = worlds().valuesOf(world);
    for (const auto& [expression, index] : model().sights[person]) {
        WorldEvaluator evaluator(model(), *expression, index);
        evaluator.load(values);
        given.push_back({expression.get(), index, evaluator.flattened(expression->root)});
    }
    const int heardThere = std::min(stage, worlds().strikeTimeOf(world).statement());
    for (int earlier = 0; earlier < heardThere; ++earlier) {
        const Heard& heard = m_heard[earlier];
        const Expression& told = heard.statement->claim;
        if (std::ranges::binary_search(heard.statement->listeners, person))
            given.push_back({&told, 0, heard.evaluation->valuesIn(told.root, earlier, world)});
    }
    return given;
}

} // namespace rs::knowledge::written
