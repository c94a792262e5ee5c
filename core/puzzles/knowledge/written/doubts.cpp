#include "core/puzzles/knowledge/written/doubts.h"

#include <algorithm>

namespace rs::knowledge::written {
namespace {

/// The parts that must all hold for a term to hold, if it is made of such.
const std::vector<Term>* conjunctsOf(const Term& term)
{
    if (!term.involvesKnowledge())
        return nullptr;
    if (term.op == Op::And || (term.op == Op::Call && term.operands.size() == 1))
        return &term.operands;
    return term.op == Op::All ? writtenItems(term.operands.front()) : nullptr;
}

/// A breadth-first search backwards from the worlds where the innermost fact fails, with a set of
/// worlds for each term and each length of chain.
class DoubtFinder {
public:
    DoubtFinder(Worlds& worlds, const Expression& claim, Evaluation& evaluation, int stage)
        : m_worlds(worlds), m_claim(claim), m_evaluation(evaluation), m_stage(stage)
    {
    }

    /// The worlds in which a chain of at most `links` doubts breaks the term.
    Set brokenWithin(const Term& term, int links)
    {
        if (links < 0)
            return {};
        const bool isModal =
            term.op == Op::KnowsThat || term.op == Op::Distributed || term.op == Op::Common;
        const std::vector<Term>* parts = conjunctsOf(term);
        const std::pair key(&term, isModal || parts != nullptr ? links : std::min(links, 1));
        if (const auto known = m_broken.find(key); known != m_broken.end())
            return known->second;
        Set broken;
        if (parts != nullptr) {
            for (const Term& part : *parts)
                broken |= brokenWithin(part, links);
        } else if (isModal) {
            const Set further = brokenWithin(afterLink(term), links - 1);
            broken = brokenWithin(term.operands.front(), links);
            if (!further.isEmpty()) {
                broken |= term.op == Op::Common
                              ? m_worlds.oneDoubtFrom(peopleOf(term), further, m_stage)
                              : m_worlds.alike(peopleOf(term), further, m_stage);
            }
        } else if (term.op != Op::Knows || links > 0) {
            const Set all = m_worlds.at(m_stage);
            broken = all - m_evaluation.whereTrue(term, m_stage, all);
        }
        return m_broken[key] = broken;
    }

    /// The chain's last world must be one of `brokenWithin(term, links)`.
    void follow(const Term* term, int links, DoubtChain& chain)
    {
        while (chain.broken == nullptr) {
            const World here = chain.links.back().world;
            const auto breaksHere = [&](const Term& part) {
                return m_worlds.contains(brokenWithin(part, links), here);
            };
            if (const std::vector<Term>* parts = conjunctsOf(*term)) {
                term = &*std::ranges::find_if(*parts, breaksHere);
            } else if (term->op == Op::Knows) {
                chain.links.push_back({peopleOf(*term), rivalOf(*term, here)});
                chain.broken = term;
            } else if (term->op != Op::KnowsThat && term->op != Op::Distributed &&
                       term->op != Op::Common) {
                chain.broken = term;
            } else if (breaksHere(term->operands.front())) {
                term = &term->operands.front();
            } else {
                chain.links.push_back(linkFrom(*term, here, --links));
                term = &afterLink(*term);
            }
        }
    }

private:
    /// What still has to be broken after one link.
    static const Term& afterLink(const Term& term)
    {
        return term.op == Op::Common ? term : term.operands.front();
    }

    [[nodiscard]] std::vector<int> peopleOf(const Term& term) const
    {
        return term.op == Op::Common || term.op == Op::Distributed
                   ? m_claim.groups[term.value]
                   : std::vector{static_cast<int>(term.value)};
    }

    Doubt linkFrom(const Term& term, World here, int links)
    {
        const Set wanted = brokenWithin(afterLink(term), links);
        const Set from = m_worlds.only(here);
        for (const int person : peopleOf(term)) {
            const std::vector<int> people =
                term.op == Op::Common ? std::vector{person} : peopleOf(term);
            if (const Set found = m_worlds.alike(people, from, m_stage) & wanted; !found.isEmpty())
                return {people, m_worlds.firstOf(found)};
        }
        throw std::logic_error("a chain of doubts has a gap");
    }

    World rivalOf(const Term& knows, World here)
    {
        const Set fellows = m_worlds.alike(peopleOf(knows), m_worlds.only(here), m_stage);
        Set agreeing = fellows;
        for (const Term& operand : knows.operands)
            agreeing = m_evaluation.whereSame(operand, m_stage, here, agreeing);
        return m_worlds.firstOf(fellows - agreeing);
    }

    Worlds& m_worlds;
    const Expression& m_claim;
    Evaluation& m_evaluation;
    int m_stage;
    std::map<std::pair<const Term*, int>, Set> m_broken;
};

} // namespace

DoubtChain shortestDoubts(Worlds& worlds, const Expression& claim, Evaluation& evaluation,
                          int stage, std::optional<World> start)
{
    const Term* term = &claim.root;
    while (term->op == Op::Not)
        term = &term->operands.front();
    if (!term->involvesKnowledge())
        return {};
    DoubtFinder finder(worlds, claim, evaluation, stage);
    const Set all = worlds.at(stage);
    const Set needingChain =
        all - evaluation.whereTrue(*term, stage, all) - finder.brokenWithin(*term, 0);
    if (start ? !worlds.contains(needingChain, *start) : needingChain.isEmpty())
        return {};

    DoubtChain chain{{{{}, start ? *start : worlds.firstOf(needingChain)}}};
    // A list takes a bit for each world and each link.
    const std::uint64_t mostLinks = std::min<std::uint64_t>(
        maxPeople, (std::uint64_t{1} << 31) / worlds.model()->combinations.value_or(1));
    for (int links = 1; std::cmp_less_equal(links, mostLinks); ++links) {
        if (worlds.contains(finder.brokenWithin(*term, links), chain.links.front().world)) {
            finder.follow(term, links, chain);
            return chain;
        }
    }
    return {};
}

} // namespace rs::knowledge::written
