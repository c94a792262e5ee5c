#include "core/puzzles/knowledge/written/claim_words.h"

#include "core/input/characters.h"
#include "core/puzzles/knowledge/written/wording.h"
#include "core/puzzles/knowledge/written/worlds.h"

#include <algorithm>

namespace rs::knowledge::written {
namespace {

bool isUseOfDefinition(const Term& term)
{
    return (term.op == Op::Call || term.op == Op::Cached) && term.operands.size() == 1;
}

Text notSo(Text clause)
{
    return Text::tr("it is not true that %1").with(std::move(clause));
}

Text relation(Op joint, bool holds)
{
    if (joint == Op::Equal || joint == Op::Unequal || joint == Op::In || joint == Op::NotIn) {
        const bool isSame = holds == (joint == Op::Equal || joint == Op::In);
        return isSame ? Text::tr("%1 is %2", "equal") : Text::tr("%1 is not %2");
    }
    if (joint == (holds ? Op::Less : Op::AtLeast))
        return Text::tr("%1 is less than %2");
    if (joint == (holds ? Op::AtMost : Op::Greater))
        return Text::tr("%1 is at most %2");
    if (joint == (holds ? Op::Greater : Op::AtMost))
        return Text::tr("%1 is more than %2");
    return Text::tr("%1 is at least %2");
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

/// The one constant with which each operand compares something, as in (a == 1) + (b == 1).
const Term* countedValue(const Term& sum)
{
    const auto counts = [&](const Term& each) {
        return each.op == Op::Comparison && each.operands.size() == 2 && each.joint != Op::Minus &&
               each.operands[1].joint == Op::Equal && each.operands[1].op == Op::Constant &&
               each.operands[1].value == sum.operands[0].operands[1].value;
    };
    return std::ranges::all_of(sum.operands, counts) ? &sum.operands[0].operands[1] : nullptr;
}

} // namespace

bool isYesOrNo(const Term& term)
{
    if (isUseOfDefinition(term))
        return isYesOrNo(term.operands.front());
    return term.op == Op::Comparison || (term.op >= Op::Not && term.op <= Op::Implies) ||
           term.op == Op::All || term.op == Op::Any || term.op == Op::Distinct ||
           term.isAboutKnowledge();
}

const std::string* ClaimWords::labelOf(const Term& term) const
{
    const bool isVariable = term.op == Op::Name && term.slot < std::ssize(m_model.names);
    if (!isVariable && term.op != Op::Call && term.op != Op::Cached)
        return nullptr;
    const std::string written = isVariable ? m_model.names[term.slot] : m_expression.spelling(term);
    const auto found = m_model.labels.find(written.substr(0, written.find('(')));
    return found == m_model.labels.end() ? nullptr : &found->second;
}

bool ClaimWords::isLabelled(const Term& term) const
{
    return labelOf(term) != nullptr || std::ranges::any_of(term.operands, [this](const Term& each) {
               return isLabelled(each);
           });
}

std::vector<Text> ClaimWords::nouns(std::span<const Term> terms) const
{
    std::vector<Text> all(terms.size());
    std::ranges::transform(terms, all.begin(), [this](const Term& each) { return noun(each); });
    return all;
}

Text ClaimWords::arithmetic(const Term& term) const
{
    if (const Term* counted = term.op == Op::Sum ? countedValue(term) : nullptr) {
        std::vector<Text> names;
        names.reserve(term.operands.size());
        for (const Term& each : term.operands)
            names.push_back(noun(each.operands.front()));
        return Text::tr("the number of %1 among %2").with(noun(*counted), someOf(names));
    }
    const Op joint = term.op == Op::Sum ? Op::Plus : Op::Times;
    const bool isPlain = std::ranges::all_of(term.operands, [&](const Term& each) {
        return m_model.cellOf(each) && (each.joint == joint || &each == term.operands.data());
    });
    if (!isPlain || !isLabelled(term))
        return Text::verbatim(abridged(m_expression.spelling(term)));
    return (term.op == Op::Sum ? Text::tr("the sum of %1") : Text::tr("the product of %1"))
        .with(someOf(nouns(term.operands)));
}

Text ClaimWords::noun(const Term& term) const
{
    const std::vector<Term>& operands = term.operands;
    if (const auto cell = m_model.cellOf(term))
        return cellName(m_model, *cell);
    if (isYesOrNo(term))
        return Text::tr("whether %1").with(clause(term));
    switch (term.op) {
    case Op::Name:
        return term.slot < std::ssize(m_model.names) ? variableName(m_model, term.slot)
                                                     : Text::number(m_personIndex);
    case Op::Constant:
        if (const std::string written = m_expression.spelling(term);
            !isList(term.value) && written != "true" && written != "false")
            return Text::verbatim(m_model.declared.texts.spell(term.value));
        break;
    case Op::Call:
    case Op::Cached:
        if (const std::string* label = labelOf(term))
            return Text::verbatim(*label);
        break;
    case Op::List:
        return operands.empty() ? Text::verbatim("[]") : someOf(nouns(operands));
    case Op::Sum:
    case Op::Product:
        return arithmetic(term);
    case Op::Total:
        return Text::tr("the sum of %1").with(noun(operands.front()));
    case Op::Count:
        return Text::tr("the number of %1 among %2")
            .with(noun(operands.back()), noun(operands.front()));
    case Op::Min:
        return Text::tr("the least of %1").with(someOf(nouns(operands)));
    case Op::Max:
        return Text::tr("the greatest of %1").with(someOf(nouns(operands)));
    case Op::Abs:
        if (const Term& inner = operands.front(); inner.op == Op::Sum &&
                                                  inner.operands.size() == 2 &&
                                                  inner.operands[1].joint == Op::Minus)
            return Text::tr("the difference between %1").with(someOf(nouns(inner.operands)));
        break;
    default:
        break;
    }
    return Text::verbatim(abridged(m_expression.spelling(term)));
}

Text ClaimWords::question(const Term& knows) const
{
    std::vector<Text> all(knows.operands.size());
    std::ranges::transform(knows.operands, all.begin(), [this](const Term& each) {
        if (const auto cell = m_model.cellOf(each))
            return questionAboutCell(m_model, *cell);
        return each.op == Op::Name && each.slot < std::ssize(m_model.names)
                   ? questionAbout(m_model, each.slot)
                   : noun(each);
    });
    return someOf(all);
}

Text ClaimWords::ofGroup(const Term& term, bool holds) const
{
    const std::vector<int>& group = m_expression.groups[term.value];
    Text sentence = holds ? Text::tr("%2 would know between them that %1")
                          : Text::tr("even between them, %2 can’t be sure that %1");
    if (term.op == Op::Common && group.size() == m_model.people.size())
        sentence = holds ? Text::tr("it is common knowledge that %1")
                         : Text::tr("it is not common knowledge that %1");
    else if (term.op == Op::Common)
        sentence = holds ? Text::tr("it is common knowledge among %2 that %1")
                         : Text::tr("it is not common knowledge among %2 that %1");
    return std::move(sentence).with(clause(term.operands.front()), peopleNames(m_model, group));
}

Text ClaimWords::knowledge(const Term& term, bool holds) const
{
    const Term& inner = term.operands.front();
    if (term.op == Op::Common || term.op == Op::Distributed)
        return ofGroup(term, holds);
    if (term.op == Op::Before && holds && inner.op == Op::KnowsThat) {
        return (m_speaker == inner.value ? Text::tr("I already knew that %2")
                                         : Text::tr("%1 already knew that %2"))
            .with(m_model.people[inner.value], clause(inner.operands.front()));
    }
    if (term.op == Op::Before || term.op == Op::Initially) {
        return (term.op == Op::Before ? Text::tr("as things stood one statement ago, %1")
                                      : Text::tr("as things stood at the start, %1"))
            .with(clause(inner, holds));
    }
    return knowing(term, holds, m_speaker == term.value)
        .with(m_model.people[term.value], term.op == Op::Knows ? question(term) : clause(inner));
}

/// Of many parts, only the first is spelt out.
Text ClaimWords::junction(std::span<const Term> parts, bool isAll, bool holds) const
{
    constexpr std::size_t mostSpelt = 3;
    const auto part = [&](const Term& each) {
        const bool needsBrackets =
            each.op == Op::And || each.op == Op::Or || each.op == Op::Implies;
        return needsBrackets ? Text::tr("(%1)").with(clause(each, holds)) : clause(each, holds);
    };
    if (parts.size() > mostSpelt) {
        return (isAll == holds ? Text::tr("%1, and so on for all %2")
                               : Text::tr("%1, or the like for one of the %2"))
            .with(part(parts.front()), parts.size());
    }
    std::vector<Text> clauses(parts.size());
    std::ranges::transform(parts, clauses.begin(), part);
    return isAll == holds ? Text::allTrue(clauses) : Text::anyTrue(clauses);
}

/// `all` and `any`.
Text ClaimWords::quantified(const Term& term, bool holds) const
{
    const Term& list = term.operands.front();
    const bool isEvery = (term.op == Op::All) == holds;
    if (const std::vector<Term>* items = writtenItems(list); items != nullptr && !items->empty())
        return junction(*items, term.op == Op::All, holds);
    if (list.op == Op::Comprehension && list.operands.size() == 2) {
        const Term& loop = list.operands.front();
        return (isEvery ? Text::tr("for every %1 in %2, %3") : Text::tr("for some %1 in %2, %3"))
            .with(m_expression.spelling(loop.operands.back()), noun(loop.operands.front()),
                  clause(list.operands.back(), holds));
    }
    if (isEvery)
        return (holds ? Text::tr("“%1” holds for all") : Text::tr("“%1” holds for none"))
            .with(noun(list));
    return (holds ? Text::tr("“%1” holds for some") : Text::tr("“%1” doesn’t hold for all"))
        .with(noun(list));
}

Text ClaimWords::link(const Term& left, const Term& right, bool holds) const
{
    if (right.joint != Op::In && right.joint != Op::NotIn)
        return relation(right.joint, holds).with(noun(left), noun(right));
    if (right.op == Op::List && !right.operands.empty())
        return relation(right.joint, holds)
            .with(noun(left), someOf(nouns(right.operands), Text::oneOf));
    return (holds == (right.joint == Op::In) ? Text::tr("%1 is among %2")
                                             : Text::tr("%1 is not among %2"))
        .with(noun(left), noun(right));
}

Text ClaimWords::comparison(const Term& term, bool holds) const
{
    const std::span<const Term> operands = term.operands;
    if (operands.size() > 2 && operands.back().op == Op::Constant &&
        std::cmp_equal(std::ranges::count(operands.subspan(1), Op::Equal, &Term::joint) + 1,
                       operands.size())) {
        const bool isPair = operands.size() == 3;
        Text sentence = isPair ? Text::tr("%1 are both %2") : Text::tr("%1 are all %2");
        if (!holds)
            sentence = isPair ? Text::tr("%1 are not both %2") : Text::tr("%1 are not all %2");
        return std::move(sentence).with(someOf(nouns(operands.first(operands.size() - 1))),
                                        noun(operands.back()));
    }
    std::vector<Text> links;
    for (std::size_t i = 1; i < operands.size(); ++i)
        links.push_back(link(operands[i - 1], operands[i], holds));
    return holds ? Text::allTrue(links) : Text::anyTrue(links);
}

/// A value that stands as a condition. The label of a variable that is true or false is a clause.
Text ClaimWords::asTruth(const Term& term, bool holds) const
{
    const auto cell = m_model.cellOf(term);
    if (cell && m_model.variableOf(*cell).isTruth && isLabelled(term))
        return holds ? noun(term) : notSo(noun(term));
    if (term.op == Op::Constant || (cell && m_model.variableOf(*cell).isTruth))
        return (holds ? Text::tr("%1 is true") : Text::tr("%1 is false")).with(noun(term));
    const bool isBit = cell && m_model.variableOf(*cell).count == 2 &&
                       m_model.variableOf(*cell).indexOf(0) && m_model.variableOf(*cell).indexOf(1);
    return relation(Op::Equal, isBit || !holds).with(noun(term), isBit && holds ? 1 : 0);
}

Text ClaimWords::clause(const Term& term, bool holds) const
{
    const std::vector<Term>& operands = term.operands;
    if (term.isAboutKnowledge())
        return knowledge(term, holds);
    if (isUseOfDefinition(term) && isYesOrNo(term)) {
        const std::string* label = labelOf(term);
        if (label == nullptr)
            return clause(operands.front(), holds);
        return holds ? Text::verbatim(*label) : notSo(Text::verbatim(*label));
    }
    switch (term.op) {
    case Op::Not:
        return clause(operands.front(), !holds);
    case Op::And:
    case Op::Or:
        return junction(operands, term.op == Op::And, holds);
    case Op::Implies:
        return (holds ? Text::tr("if %1, then %2") : Text::tr("%1, and yet %2"))
            .with(clause(operands.front()), clause(operands.back(), holds));
    case Op::All:
    case Op::Any:
        return quantified(term, holds);
    case Op::Comparison:
        return comparison(term, holds);
    case Op::Distinct:
        return (holds ? Text::tr("no value occurs twice in %1")
                      : Text::tr("a value occurs twice in %1"))
            .with(noun(operands.front()));
    default:
        return asTruth(term, holds);
    }
}

} // namespace rs::knowledge::written
