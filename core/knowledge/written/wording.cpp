#include "core/knowledge/written/wording.h"

#include "core/text/evaluator.h"
#include "core/text/readers.h"
#include "core/text/tokens.h"

#include <algorithm>

namespace rs::dialogue {
namespace {

constexpr std::size_t mostNamed = 6;

/// "a, b and 7 more"
Text someOf(std::vector<Text> items)
{
    if (const std::size_t count = items.size(); count > mostNamed) {
        items.resize(mostNamed - 1);
        items.push_back(Text::tr("%1 more").with(count - items.size()));
    }
    return Text::allOf(std::move(items));
}

/// Whether it is all the variables, with `joint` between them.
bool joinsAll(const Model& model, const Term& term, Op joint)
{
    return term.operands.size() == model.names.size() && term.operands.size() > 1 &&
           term.slotsRead().size() == model.names.size() &&
           std::ranges::all_of(term.operands, [&](const Term& each) {
               return each.op == Op::Name && (each.joint == joint || &each == term.operands.data());
           });
}

bool isYesOrNo(const Term& term)
{
    return term.op == Op::Comparison || (term.op >= Op::Not && term.op <= Op::Implies) ||
           term.isAboutKnowledge();
}

Text knowing(const Term& term, bool holds, bool isOwn)
{
    if (term.op == Op::Knows && isOwn)
        return holds ? Text::tr("I know %2") : Text::tr("I don’t know %2");
    if (term.op == Op::Knows)
        return holds ? Text::tr("%1 knows %2") : Text::tr("%1 doesn’t know %2");
    if (isOwn)
        return holds ? Text::tr("I know that %2") : Text::tr("I can’t be sure that %2");
    return holds ? Text::tr("%1 knows that %2") : Text::tr("%1 can’t be sure that %2");
}

} // namespace

Text worldCount(std::uint64_t count)
{
    return Text::tr("%1 worlds", "%1 world", count);
}

Text worldName(const Model& model, std::span<const Value> values)
{
    std::vector<Text> items(values.size());
    for (std::size_t i = 0; i < values.size(); ++i)
        items[i] = Text::verbatim(model.spell(i, values[i]));
    if (items.size() == 2) // A pair stays on one line.
        return Text::tr("(%1,\u00a0%2)", "a world's values").with(items[0], items[1]);
    return items.size() == 1 ? items.front()
                             : Text::tr("(%1)", "a world's values").with(Text::series(items));
}

Text answerName(const Model& model, std::span<const Value> values)
{
    std::vector<Text> items(values.size());
    for (std::size_t i = 0; i < values.size(); ++i)
        items[i] = Text::verbatim(model.names[model.asked[i]] + "\u00a0=\u00a0" +
                                  model.spell(model.asked[i], values[i]));
    return Text::allOf(items);
}

Text sightName(const Model& model, int person)
{
    std::vector<Text> items;
    for (const Expression& seen : model.sights[person])
        items.push_back(Text::verbatim(seen.spelling(seen.root)));
    return items.empty() ? Text::tr("nothing") : someOf(items);
}

std::vector<Value> sightValues(const Model& model, int person, std::span<const Value> values)
{
    std::vector<Value> seenValues;
    for (const Expression& seen : model.sights[person]) {
        Evaluator evaluator(seen);
        std::ranges::copy(values, evaluator.slots.begin());
        if (seenValues.emplace_back(evaluator.value(seen.root)) == failedValue)
            throw evaluator.failure(model.names, model.lexicon);
    }
    return seenValues;
}

Text sightIn(const Model& model, int person, std::span<const Value> values)
{
    std::vector<Text> items;
    for (const Value value : sightValues(model, person, values)) {
        const Expression& seen = model.sights[person][items.size()];
        const Term& term = seen.root;
        const std::string spelt =
            term.op == Op::Name ? model.spell(term.slot, value) : model.lexicon.spell(value);
        if (joinsAll(model, term, Op::Plus))
            items.push_back(Text::tr("the sum %1").with(spelt));
        else if (joinsAll(model, term, Op::Times))
            items.push_back(Text::tr("the product %1").with(spelt));
        else if (isYesOrNo(term))
            items.push_back(Text::tr("that %1").with(paraphrase(model, seen, term, value != 0)));
        else
            items.push_back(Text::verbatim(seen.spelling(term) + "\u00a0=\u00a0" + spelt));
    }
    return items.empty() ? Text::tr("nothing") : someOf(items);
}

Text questionIn(const Expression& claim, const Term& knows)
{
    std::vector<Text> items(knows.operands.size());
    std::ranges::transform(knows.operands, items.begin(), [&](const Term& each) {
        return isYesOrNo(each) ? Text::tr("whether %1").with(claim.spelling(each))
                               : Text::verbatim(claim.spelling(each));
    });
    return someOf(items);
}

Text paraphrase(const Model& model, const Expression& claim, const Term& term, bool holds,
                std::optional<int> speaker)
{
    if (term.op == Op::Not)
        return paraphrase(model, claim, term.operands.front(), !holds, speaker);
    if (term.op == Op::Knows || term.op == Op::KnowsThat) {
        return knowing(term, holds, speaker == term.value)
            .with(model.people[term.value],
                  term.op == Op::Knows
                      ? questionIn(claim, term)
                      : paraphrase(model, claim, term.operands.front(), true, speaker));
    }
    if ((term.op == Op::And || term.op == Op::Or) && term.operands.size() <= 3 &&
        term.involvesKnowledge()) {
        std::vector<Text> clauses(term.operands.size());
        std::ranges::transform(term.operands, clauses.begin(), [&](const Term& each) {
            return paraphrase(model, claim, each, holds, speaker);
        });
        return (term.op == Op::And) == holds ? Text::allOf(clauses) : Text::oneOf(clauses);
    }
    return (holds ? Text::tr("%1 is true") : Text::tr("%1 is false"))
        .with(inQuotes(claim.spelling(term)));
}

Text strayText(const Model& model, const Lexicon& lexicon)
{
    if (lexicon.texts().size() == model.knownTexts)
        return {};
    const std::string& stray = lexicon.texts().back();
    return Text::tr("No variable is ever %1.")
        .with(inQuotes(stray))
        .then(didYouMean(stray, lexicon.texts().first(model.knownTexts)));
}

Text speakerName(const Model& model, const Statement& statement)
{
    return statement.who ? Text::verbatim(model.people[*statement.who]) : Text::tr("Narrator");
}

Text utterance(const Model& model, const Statement& statement)
{
    if (!statement.text.empty())
        return Text::verbatim(statement.text);
    return Text::tr("%1.", "a clause as a sentence")
        .with(paraphrase(model, statement.claim, statement.claim.root, true, statement.who));
}

} // namespace rs::dialogue
