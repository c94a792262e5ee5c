// The method `eliminate`: works out what each person would reply in every line-up.
#include "core/puzzles/knowledge/hats/game.h"

#include <algorithm>

namespace rs::hats {
namespace {

using knowledge::maxCards;

class EliminatingGame final : public HatGame {
public:
    EliminatingGame(const HatSetup& setup, const std::stop_token& stop)
        : HatGame(setup, stop), m_stages{m_lineUps.all()}, m_clues(setup.hats.size())
    {
        dealCards();
        record.at(0);
        noteLastStep();
    }

    [[nodiscard]] BigCount initialCount() override { return m_lineUps.count(m_stages.front()); }
    [[nodiscard]] bool isCounting() const override { return false; }

    Set remaining(int stage, const LineUp& /*base*/, const People& /*varying*/) override
    {
        return m_stages[stage];
    }

    knowledge::Ladder ladderAt(int stage) override
    {
        return m_setup.inCircle ? m_lineUps.ladderOf(m_stages[stage]) : knowledge::Ladder();
    }

    Reasoning reasoningOf(int person, int stage) override
    {
        const Set considered = m_stages[stage] & inSightOf(person);
        Reasoning reasoning{m_lineUps.coloursOf(person, considered), m_lineUps.count(considered)};
        std::ranges::copy_if(
            m_clues[person], std::back_inserter(reasoning.clues),
            [&](RoundReply clue) { return clue.round < stage + (m_setup.announces ? 0 : 1); });
        return reasoning;
    }

private:
    /// The line-ups that look like the real one to a person.
    const Set& inSightOf(int person)
    {
        if (!m_sights.contains(person))
            m_sights.emplace(person, m_lineUps.lookalikes(person, m_lineUps.only(m_setup.hats)));
        return m_sights.at(person);
    }

    void beginRound() override
    {
        m_fitting.clear();
        if (m_cards->size() < record.leftAfter(0))
            dealCards();
    }

    bool ask(int person) override
    {
        Set allowed;
        Set unsure;
        for (const Colour colour : m_setup.colours()) {
            const Set fits =
                m_lineUps.lookalikes(person, m_stages.back() & m_lineUps.wearing(person, colour));
            unsure |= allowed & fits;
            allowed |= fits;
        }
        const bool knows = !m_lineUps.contains(unsure, m_setup.hats);
        m_fitting.emplace_back(
            person, knows ? m_lineUps.wearing(person, m_setup.hats[person]) - unsure : unsure);
        return knows;
    }

    void strikeOut() override
    {
        if (m_now.stepKind == Tell) {
            Set somebody;
            for (int person = m_setup.size() - 1; person >= 0; --person)
                somebody |= m_lineUps.wearing(person, m_setup.announcedColour());
            m_fitting = {{0, somebody}};
        }
        const bool isOneByOne = m_now.left <= maxCards;
        Set left = m_stages.back();
        for (const auto& [person, fitting] : m_fitting) {
            m_now.person = person;
            strikeCards(fitting, isOneByOne);
            const Set kept = left & fitting;
            if (!isOneByOne && kept.id() != left.id()) {
                const BigCount count = m_lineUps.count(kept);
                record.strikeGroup(m_now.left - count, count);
                noteLastStep();
            }
            left = kept;
        }
        noteClues(m_stages.back() - left);
        m_stages.push_back(left);
    }

    [[nodiscard]] RoundReply replyOf(int person) const
    {
        return {m_now.round, person, m_knowing[person]};
    }

    void strikeCards(const Set& fitting, bool isOneByOne)
    {
        for (std::size_t index = 0; index < m_cards->size(); ++index) {
            LineUpCard& card = (*m_cards)[index];
            const bool isStruck = card.struckAt != lastStep;
            if ((isStruck && card.objection.round != m_now.round) ||
                m_lineUps.contains(fitting, card.hats))
                continue;
            card.objectors.set(m_now.person);
            if (isStruck)
                continue;
            card.objection = replyOf(m_now.person);
            card.struckAt = nextStep();
            if (isOneByOne) {
                m_now.card = index;
                record.strike(0);
                noteLastStep();
            }
        }
    }

    /// A line-up counts as ruled out by the first reply that doesn't fit it.
    void noteClues(const Set& struck)
    {
        for (int person = 0; person < m_setup.size() && !struck.isEmpty(); ++person) {
            std::vector<RoundReply>& clues = m_clues[person];
            Set others =
                (struck & inSightOf(person)) - m_lineUps.wearing(person, m_setup.hats[person]);
            for (const auto& [objector, fitting] : m_fitting) {
                if (others.isEmpty() || clues.size() > Reasoning::maxClues)
                    break;
                if (!(others - fitting).isEmpty())
                    clues.push_back(replyOf(objector));
                others &= fitting;
            }
        }
    }

    /// Makes cards for all the remaining line-ups or, if there are too many, for an evenly spaced
    /// sample that includes the real one.
    void dealCards()
    {
        const BigCount all = m_lineUps.count(m_stages.back());
        const std::uint64_t count = std::min<std::uint64_t>(all.saturated(), maxCards);
        m_cards = std::make_shared<std::vector<LineUpCard>>();
        for (std::uint64_t i = 0; i < count; ++i)
            m_cards->push_back({m_lineUps.memberAt(m_stages.back(),
                                                   count == 1 ? 0 : (all - 1) * i / (count - 1))});
        std::ranges::lower_bound(*m_cards, m_setup.hats, {}, &LineUpCard::hats)->hats =
            m_setup.hats;
        m_now.cards = m_cards;
    }

    std::vector<Set> m_stages;
    std::map<int, Set> m_sights;
    /// Each person asked in this round, with the line-ups in which they would reply the same.
    std::vector<std::pair<int, Set>> m_fitting;
    std::vector<std::vector<RoundReply>> m_clues;
    std::shared_ptr<std::vector<LineUpCard>> m_cards;
};

} // namespace

std::shared_ptr<HatGame> eliminatingGame(const HatSetup& setup, const std::stop_token& stop)
{
    return std::make_shared<EliminatingGame>(setup, stop);
}

} // namespace rs::hats
