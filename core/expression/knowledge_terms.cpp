#include "core/expression/knowledge_terms.h"

#include "core/expression/evaluator.h"
#include "core/input/characters.h"

#include <numeric>
#include <set>

namespace rs {
namespace {

class KnowledgeExpander {
public:
    KnowledgeExpander(const Expression& expression, const Scope& scope,
                      const Declarations& declared, std::map<int, std::size_t> lengths = {})
        : m_expression(expression), m_scope(scope), m_evaluator(declared, expression),
          m_lengths(std::move(lengths)), slotCount(static_cast<int>(scope.names.size()))
    {
    }

    Term expanded(const Term& term)
    {
        if (++m_terms >
            std::ptrdiff_t{2} * maxInlinedTerms + std::ssize(m_expression.source.text)) {
            throw errorAt(term,
                          Text::tr("With its definitions written out, the expression has more than "
                                   "%1 terms, which is the limit.")
                              .with(maxInlinedTerms),
                          ErrorKind::TooLarge);
        }
        if (const auto bound = m_bound.find(term.slot);
            term.op == Op::Local && bound != m_bound.end())
            return inPlaceOf(term, bound->second);
        Term result{term.op, term.joint,   term.value, term.slot,
                    {},      term.inlined, term.begin, term.end};
        const std::span<const Term> operands = term.operands;
        if (term.op == Op::Comprehension && term.involvesKnowledge()) {
            result.op = Op::Unrolled;
            unroll(result.operands, operands);
        } else if (term.op == Op::Call && operands.size() > 1 && term.involvesKnowledge()) {
            for (int i = 0; i + 1 < std::ssize(operands); ++i)
                m_bound[term.slot + i] = folded(expanded(operands[i]));
            result = inPlaceOf(term, expanded(operands.back()));
        } else {
            for (const Term& operand : operands)
                result.operands.push_back(expanded(operand));
            if (result.isAboutKnowledge())
                resolve(result);
            else if (result.op == Op::Index)
                result.operands.back() = folded(std::move(result.operands.back()));
        }
        return result;
    }

    std::vector<int> people(const Term& term)
    {
        const Scalar value = constantOf(term);
        std::set<int> all;
        for (const Scalar item :
             isList(value) ? itemsOf(m_evaluator.lists, value) : std::span(&value, 1)) {
            if (item < firstPerson || item - firstPerson >= std::ssize(*m_scope.people))
                throw notPeople(term);
            all.insert(static_cast<int>(item - firstPerson));
        }
        if (all.empty())
            throw notPeople(term);
        return {all.begin(), all.end()};
    }

private:
    static Term inPlaceOf(const Term& old, Term fresh)
    {
        fresh.joint = old.joint;
        return fresh;
    }

    [[nodiscard]] Error errorAt(const Term& term, Text message,
                                ErrorKind errorKind = ErrorKind::BadInput) const
    {
        return m_expression.sourceOf(term).error(std::move(message), term.begin, term.end,
                                                 errorKind);
    }

    [[nodiscard]] Error notPeople(const Term& term) const
    {
        return errorAt(term, Text::tr("%1 should name people of [sees], like Ann, Player[0] or "
                                      "[Ann, Ben].")
                                 .with(inQuotes(m_expression.spelling(term))));
    }

    /// A term without locals is closed if it reads no slot. One with them is left alone.
    static bool isPlainlyClosed(const Term& term)
    {
        return term.op != Op::Name && term.op != Op::Local && !term.isAboutKnowledge() &&
               std::ranges::all_of(term.operands, isPlainlyClosed);
    }

    Term folded(Term term)
    {
        if (term.op == Op::Constant || !isPlainlyClosed(term))
            return term;
        m_evaluator.reset();
        if (const Scalar value = m_evaluator.value(term); value != failedValue && !isList(value))
            return {Op::Constant, term.joint, value, 0, {}, term.inlined, term.begin, term.end};
        return term;
    }

    /// A list is valid until the next evaluation.
    Scalar constantOf(const Term& term)
    {
        if (!term.slotsRead().empty()) {
            throw errorAt(term, Text::tr("%1 must be the same in every world, since it decides who "
                                         "knows what. Use no variable in it.")
                                    .with(inQuotes(m_expression.spelling(term))));
        }
        m_evaluator.reset();
        const Scalar value = m_evaluator.value(term);
        if (value == failedValue)
            throw m_evaluator.failure(m_expression, {});
        return value;
    }

    [[nodiscard]] Term literal(Scalar value, const Term& place) const
    {
        Term term{.value = value, .inlined = place.inlined, .begin = place.begin, .end = place.end};
        if (isList(value)) {
            term.op = Op::List;
            for (const Scalar item : itemsOf(m_evaluator.lists, value))
                term.operands.push_back(literal(item, place));
        }
        return term;
    }

    /// A term for each item of a list whose length is the same in every world.
    std::vector<Term> itemsIn(const Term& list)
    {
        if (list.op == Op::List)
            return list.operands;
        if (list.op == Op::Cached)
            return itemsIn(list.operands.front());
        if (list.op == Op::Name && m_lengths.contains(list.slot)) {
            std::vector<Term> items(m_lengths.at(list.slot), literal(0, list));
            for (Scalar index = 0; Term & item : items) {
                item.op = Op::Index;
                item.operands = {list, literal(index++, list)};
            }
            return items;
        }
        Term value = literal(constantOf(list), list);
        if (value.op != Op::List) {
            static_cast<void>(m_evaluator.list(list));
            throw m_evaluator.failure(m_expression, {});
        }
        return std::move(value.operands);
    }

    void bind(const Term& pattern, const Term& item)
    {
        if (pattern.op != Op::List) {
            m_bound[pattern.slot] = item;
            return;
        }
        const std::vector<Term> parts = itemsIn(item);
        if (parts.size() != pattern.operands.size()) {
            throw errorAt(pattern, Text::tr("%1 needs a list of %3 items, but gets %2.")
                                       .with(inQuotes(m_expression.spelling(pattern)), parts.size(),
                                             pattern.operands.size()));
        }
        for (std::size_t i = 0; i < parts.size(); ++i)
            bind(pattern.operands[i], parts[i]);
    }

    /// `rest` is the remaining clauses, and then the item.
    void unroll(std::vector<Term>& items, std::span<const Term> rest)
    {
        const Term& clause = rest.front();
        if (rest.size() == 1) {
            items.push_back(expanded(clause));
            return;
        }
        Term subject = folded(expanded(clause.operands.front()));
        if (clause.op == Op::For) {
            for (const Term& item : itemsIn(subject)) {
                ++m_terms;
                bind(clause.operands.back(), item);
                unroll(items, rest.subspan(1));
            }
        } else if (subject.op != Op::Constant || !isNumber(subject.value)) {
            Term& guard = items.emplace_back(Term{.op = Op::If});
            guard.operands.push_back(std::move(subject));
            unroll(guard.operands, rest.subspan(1));
        } else if (subject.value != 0) {
            unroll(items, rest.subspan(1));
        }
    }

    void resolve(Term& term)
    {
        term.slot = slotCount++;
        if (term.op == Op::Common || term.op == Op::Distributed) {
            std::vector<int> group(m_scope.people->size());
            std::iota(group.begin(), group.end(), 0);
            if (term.operands.size() == 2)
                group = people(term.operands.back());
            term.operands.resize(1);
            term.value = std::ranges::find(groups, group) - groups.begin();
            if (term.value == std::ssize(groups))
                groups.push_back(std::move(group));
        } else if (term.value == unresolvedPerson) {
            const Term& who = term.operands.front();
            if (isList(constantOf(who))) {
                throw errorAt(who,
                              Text::tr("%1 is a list of people, where one is needed. Pick one, "
                                       "like Player[0].")
                                  .with(inQuotes(m_expression.spelling(who))));
            }
            term.value = people(who).front();
            term.operands.erase(term.operands.begin());
        }
    }

    const Expression& m_expression;
    const Scope& m_scope;
    Evaluator m_evaluator;
    std::map<int, std::size_t> m_lengths;
    /// What stands in place of each local that is being written out.
    std::map<int, Term> m_bound;
    std::ptrdiff_t m_terms = 0;

public:
    int slotCount;
    std::vector<std::vector<int>> groups;
};

} // namespace

void expandKnowledge(Expression& expression, const Scope& scope, const Declarations& declared,
                     const std::map<int, std::size_t>& lengths)
{
    KnowledgeExpander expander(expression, scope, declared, lengths);
    expression.root = expander.expanded(expression.root);
    expression.slotCount = expander.slotCount;
    expression.groups = std::move(expander.groups);
}

std::vector<int> peopleIn(const Expression& expression, const Scope& scope,
                          const Declarations& declared)
{
    return KnowledgeExpander(expression, scope, declared).people(expression.root);
}

} // namespace rs
