#include "core/puzzles/knowledge/written/explanation.h"

#include "core/puzzles/knowledge/written/claim_words.h"
#include "core/puzzles/knowledge/written/wording.h"

#include <algorithm>

namespace rs::knowledge::written {
namespace {

/// Whether a term is only about what `person` knows, and so has the same value in all the worlds
/// that look alike to them.
bool isIntrospective(const Term& term, int person)
{
    if (term.op == Op::Knows || term.op == Op::KnowsThat)
        return term.value == person;
    return !term.operands.empty() && term.op != Op::Common && term.op != Op::Distributed &&
           std::ranges::all_of(term.operands,
                               [&](const Term& each) { return isIntrospective(each, person); });
}

/// Some sentences. They begin either with a name, or with a clause that has no capital letter.
/// Both can follow "There, ".
struct Reason {
    Text words;
    bool beginsWithClause = false;

    [[nodiscard]] Text standingAlone() const
    {
        return beginsWithClause ? Text::tr("There, %1").with(words) : words;
    }
    [[nodiscard]] Reason then(const Reason& next) const
    {
        return {
            words.then(next.beginsWithClause ? Text::tr("Also, %1").with(next.words) : next.words),
            beginsWithClause};
    }
};

Reason sentenceOf(Text clause)
{
    return {Text::tr("%1.", "a clause as a sentence").with(std::move(clause)), true};
}

class Explainer {
public:
    Explainer(Conversation& conversation, Evaluation& evaluation, const Statement& statement)
        : m_conversation(conversation), m_worlds(conversation.worlds()), m_evaluation(evaluation),
          m_statement(statement), m_model(conversation.model()), m_words(m_model, statement.claim)
    {
    }

    Explanation ofStatement(World world, int stage)
    {
        Reason reason;
        if (!m_statement.listeners.empty())
            reason = {Text::tr("What is told in private rules no world out.")};
        else if (m_statement.tells)
            reason = ofTelling(world, stage);
        else
            reason = ofClaim(world, stage);
        return {reason.standingAlone(), std::move(m_witnesses)};
    }

private:
    /// More than this would not fit under a scene.
    static constexpr int mostSentences = 3;

    [[nodiscard]] Text nameOf(World world) const
    {
        return worldName(m_model, m_worlds.valuesOf(world));
    }

    /// Starts a sentence whose `%1` is the people, with what they are given if there is just one.
    [[nodiscard]] Text about(Text sentence, const std::vector<int>& people, World world,
                             int stage) const
    {
        return std::move(sentence).with(
            people.size() == 1 ? informedPerson(m_conversation, people.front(), world, stage)
                               : Text::tr("Between them, %1").with(peopleNames(m_model, people)));
    }

    Reason ofClaim(World world, int stage)
    {
        const Term& claim = m_statement.claim.root;
        const auto& honest = m_statement.honest;
        const bool wanted =
            !honest || m_worlds.evaluate(*honest, stage)->holds(honest->root, stage, world);
        m_sentences += honest ? 1 : 0;
        const auto speaker = m_statement.who;
        Reason reason = !speaker || isIntrospective(claim, *speaker)
                            ? of(claim, world, stage)
                            : ofCertainty({*speaker}, claim, wanted, world, stage);
        if (!honest)
            return reason;
        if (reason.beginsWithClause) {
            reason.words =
                (m_evaluation.holds(claim, stage, world) == wanted ? Text::tr("And indeed, %1")
                                                                   : Text::tr("But %1"))
                    .with(reason.words);
        }
        return {
            (wanted ? Text::tr("%1, so %2 must tell the truth.") : Text::tr("%1, so %2 must lie."))
                .with(ClaimWords(m_model, *honest).clause(honest->root, wanted),
                      m_model.people[*speaker])
                .then(reason.words),
            true};
    }

    /// Of a list, the first item that differs from the real world's is explained.
    Reason ofTelling(World world, int stage)
    {
        const Term& term = m_statement.claim.root;
        const Values own = m_evaluation.valuesIn(term, stage, world);
        const Values real = m_evaluation.valuesIn(term, stage, m_conversation.actual().value());
        if (own == real)
            return {Text::tr("The same would have happened there."), false};
        const std::vector<Term>* items = writtenItems(term);
        const Term& differing =
            items != nullptr && items->size() == own.size() && own.size() == real.size()
                ? (*items)[std::ranges::mismatch(own, real).in1 - own.begin()]
                : term;
        ++m_sentences;
        const Reason reason =
            isYesOrNo(differing)
                ? of(differing, world, stage)
                : sentenceOf(toldName(m_model, m_statement, own, Text::tr("%1 would be %2")));
        return reason.then({Text::tr("That is not what happened (%1).")
                                .with(toldName(m_model, m_statement, real))});
    }

    Reason there(const Term& term, World witness, int stage)
    {
        m_witnesses.push_back(witness);
        const Text reason = of(term, witness, stage).words;
        return {reason.empty() ? reason : Text::tr("There, %1").with(reason)};
    }

    /// Explains why a term is true, or why it is false, in a world.
    Reason of(const Term& term, World world, int stage)
    {
        if (m_sentences >= mostSentences)
            return {};
        if (!term.involvesKnowledge())
            return ofFact(term, world, stage);
        switch (term.op) {
        case Op::Not:
            return of(term.operands.front(), world, stage);
        case Op::And:
        case Op::Or:
        case Op::Implies:
            return ofParts(term.op, term.operands, world, stage);
        case Op::All:
        case Op::Any:
            if (const auto* items = writtenItems(term.operands.front());
                items != nullptr && !items->empty())
                return ofParts(term.op == Op::All ? Op::And : Op::Or, *items, world, stage);
            break;
        case Op::Knows:
            return ofKnowing(term, world, stage);
        case Op::KnowsThat:
            return ofCertainty({static_cast<int>(term.value)}, term.operands.front(), true, world,
                               stage, true);
        case Op::Distributed:
            return ofCertainty(m_statement.claim.groups[term.value], term.operands.front(), true,
                               world, stage, true);
        case Op::Common:
            return ofCommon(term, world, stage);
        case Op::Initially:
        case Op::Before: {
            const int then = stageWithin(term, stage);
            const Reason reason = of(term.operands.front(), world, then);
            return then == stage
                       ? reason
                       : Reason{Text::tr("Before statement %1, %2").with(then + 1, reason.words)};
        }
        case Op::Call:
            if (term.operands.size() == 1)
                return of(term.operands.front(), world, stage);
            break;
        default:
            break;
        }
        return ofFact(term, world, stage);
    }

    Reason ofFact(const Term& term, World world, int stage)
    {
        if (term.op == Op::And || term.op == Op::Or) {
            for (const Term& part : term.operands) {
                if (m_evaluation.holds(part, stage, world) == (term.op == Op::Or))
                    return ofFact(part, world, stage);
            }
        }
        ++m_sentences;
        const Text clause = m_words.clause(term, m_evaluation.holds(term, stage, world));
        if (term.op != Op::Comparison || term.operands.size() > 2)
            return sentenceOf(clause);
        // A value that had to be worked out is given.
        const Term& left = term.operands.front();
        const Values value = m_evaluation.valuesIn(left, stage, world);
        if (left.operands.empty() || m_model.cellOf(left) || value.size() != 1 ||
            (term.operands.back().op == Op::Constant &&
             term.operands.back().value == value.front()))
            return sentenceOf(clause);
        return {Text::tr("%1: it is %2.").with(clause, m_model.declared.texts.spell(value.front())),
                true};
    }

    /// Explains the one part that decides the result or, if all are needed, the first and the last.
    /// With more than two, it explains the first and only counts the others.
    Reason ofParts(Op op, const std::vector<Term>& parts, World world, int stage)
    {
        for (const Term& part : parts) {
            const bool decisive = op == Op::Or || (op == Op::Implies && &part != parts.data());
            if (m_evaluation.holds(part, stage, world) == decisive)
                return of(part, world, stage);
        }
        const Reason first = of(parts.front(), world, stage);
        if (parts.size() > 2) {
            return first.then(
                {Text::tr("The other %1 parts of the claim were checked in the same way.")
                     .with(parts.size() - 1)});
        }
        return parts.size() == 1 ? first : first.then(of(parts.back(), world, stage));
    }

    Reason ofKnowing(const Term& term, World world, int stage)
    {
        ++m_sentences;
        const std::vector person{static_cast<int>(term.value)};
        const Set fellows = m_worlds.alike(person, m_worlds.only(world), stage);
        for (const Term& operand : term.operands) {
            const Set rivals = fellows - m_evaluation.whereSame(operand, stage, world, fellows);
            if (!rivals.isEmpty()) {
                m_witnesses.push_back(m_worlds.firstOf(rivals));
                return {about(Text::tr("%1 couldn’t tell it from %2."), person, world, stage)
                            .with(nameOf(m_witnesses.back()))};
            }
        }
        const BigCount count = m_worlds.count(fellows);
        // With only one other world to choose from at the start, its going is the whole argument.
        if (const Set gone = m_worlds.alike(person, m_worlds.only(world), 0) - fellows;
            count == 1 && m_model.isEndless() && m_worlds.count(gone) == 1 &&
            !m_worlds.contains(m_worlds.at(stage), m_worlds.firstOf(gone))) {
            const World other = m_worlds.firstOf(gone);
            return {about(Text::tr(
                              "%1 would know %2: the only other choice, %3, went at statement %4."),
                          person, world, stage)
                        .with(m_words.question(term), nameOf(other),
                              m_worlds.strikeTimeOf(other).statement())};
        }
        return {about(count == 1 ? Text::tr("%1 would know %2: nothing else fits.")
                                 : Text::tr("%1 would know %2: all %3 worlds that fit agree."),
                      person, world, stage)
                    .with(m_words.question(term), count.text())};
    }

    /// Why people are sure, or not, that a claim has the truth value `wanted`. If the question is
    /// `aboutThem`, they are named even where only one world fits what they see.
    Reason ofCertainty(const std::vector<int>& people, const Term& claim, bool wanted, World world,
                       int stage, bool aboutThem = false)
    {
        if (m_evaluation.holds(claim, stage, world) != wanted)
            return of(claim, world, stage);
        const Set fellows = m_worlds.alike(people, m_worlds.only(world), stage);
        const BigCount count = m_worlds.count(fellows);
        if (count == 1 && !aboutThem)
            return of(claim, world, stage);
        ++m_sentences;
        const Set holding = m_evaluation.whereTrue(claim, stage, fellows);
        if (const Set against = wanted ? fellows - holding : holding; !against.isEmpty()) {
            const World witness = m_worlds.firstOf(against);
            const Reason doubt{
                about(Text::tr("%1 must allow %2."), people, world, stage).with(nameOf(witness))};
            return doubt.then(there(claim, witness, stage));
        }
        return {about(count == 1 ? Text::tr("%1 would know that %3: nothing else fits.")
                                 : Text::tr("%1 allows %2 worlds, and in each of them %3."),
                      people, world, stage)
                    .with(count.text(), m_words.clause(claim, wanted))};
    }

    Reason ofCommon(const Term& term, World world, int stage)
    {
        const Term& claim = term.operands.front();
        if (!m_evaluation.holds(claim, stage, world))
            return of(claim, world, stage);
        ++m_sentences;
        const Text clause = m_words.clause(claim);
        if (m_evaluation.holds(term, stage, world))
            return {Text::tr("%1 wherever a chain of doubts leads.").with(clause), true};
        const std::vector<int>& group = m_statement.claim.groups[term.value];
        Set reached = m_worlds.only(world);
        Set against;
        // An endless set of worlds may never be reached in full, but a witness is near.
        while (against.isEmpty()) {
            reached = m_model.isEndless() ? m_worlds.oneDoubtFrom(group, reached, stage)
                                          : m_worlds.connected(group, reached, stage);
            against = reached - m_evaluation.whereTrue(claim, stage, reached);
        }
        const World witness = m_worlds.firstOf(against);
        const Reason chain{
            Text::tr("%1, but a chain of doubts leads to %2.").with(clause, nameOf(witness)), true};
        return chain.then(there(claim, witness, stage));
    }

    Conversation& m_conversation;
    Worlds& m_worlds;
    Evaluation& m_evaluation;
    const Statement& m_statement;
    const Model& m_model;
    ClaimWords m_words;
    std::vector<World> m_witnesses;
    int m_sentences = 0;
};

} // namespace

Explanation explain(Conversation& conversation, Evaluation& evaluation, const Statement& statement,
                    int stage, World world)
{
    return Explainer(conversation, evaluation, statement).ofStatement(world, stage);
}

} // namespace rs::knowledge::written
