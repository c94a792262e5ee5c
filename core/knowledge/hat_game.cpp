// The numbers in the comments are the lines of the pseudocode in hats.cpp.
#include "core/knowledge/hat_game.h"

#include <algorithm>
#include <bit>
#include <numeric>

namespace rs::hats {

using knowledge::Feature;
using knowledge::Truth;

namespace {

int lastOf(People people)
{
    return static_cast<int>(std::bit_width(people)) - 1;
}

} // namespace

Game::Game(Party party, const std::stop_token& stop)
    : m_party(std::move(party)), m_lineUps(m_party.supply, m_party.size(), stop),
      m_worlds(m_lineUps.size(), stop), m_actual(m_lineUps.find(m_party.hats))
{
    // 1. At first, every way to hand out the hats is possible.
    m_now.remaining = m_lineUps.size();
    m_now.minds = std::make_shared<std::vector<Mind>>(m_party.size());
    think(Truth(m_lineUps.size(), 1));
    dealCards();
    record(Start);
}

const Beat& Game::beat(Step step)
{
    while (m_beats.size() <= step) {
        if (m_waiting != 0)
            ask(lastOf(m_waiting));
        else if (m_asked != 0)
            closeRound();
        else
            openRound();
    }
    return m_beats[step];
}

void Game::record(Act act)
{
    m_now.act = act;
    m_beats.push_back(m_now);
}

Reply Game::replyOf(int person) const
{
    return {m_now.round, person, includes(m_knowing, person)};
}

/// 2. Another round is worth playing while some silent person has something new to go on.
void Game::openRound()
{
    m_now.replied = 0;
    const People silent = m_party.everybody() & ~m_now.spoken;
    if ((silent & ~m_askedInVain) == 0) {
        record(Finish);
        return;
    }
    m_waiting = silent;
    if (m_party.takesTurns) {
        // `person` is still whoever had the last turn.
        const People ahead = silent & ((People{1} << m_now.person) - 1);
        m_waiting = People{1} << lastOf(ahead != 0 ? ahead : silent);
    }
    ++m_now.round;
    m_knowing = 0;
    m_objector.assign(m_worlds.remaining().size(), 0);
    if (m_cards->size() < m_lineUps.size())
        dealCards();
}

/// 4 and 5. Works out what `person` would reply in every line-up, and so in the real one.
void Game::ask(int person)
{
    const People self = People{1} << person;
    const Feature ownHat = m_lineUps.hatsOf(self);
    const Truth knows = m_worlds.knows(m_lineUps.hatsOf(m_party.seenBy(person)), ownHat);
    const auto remaining = m_worlds.remaining();
    const bool speaks =
        knows[std::ranges::lower_bound(remaining, m_actual) - remaining.begin()] != 0;

    const Truth sameReply = speaks ? knowledge::both(knows, m_worlds.sameAs(ownHat, m_actual))
                                   : knowledge::negated(knows);
    std::ranges::transform(m_objector, sameReply, m_objector.begin(),
                           [person](std::uint8_t earlier, std::uint8_t same) {
                               return (earlier | same) != 0 ? earlier
                                                            : static_cast<std::uint8_t>(person + 1);
                           });

    m_waiting &= ~self;
    m_asked |= self;
    m_knowing |= speaks ? self : 0;
    m_now.person = person;
    record(speaks ? Knows : Unsure);
}

void Game::closeRound()
{
    // 6. All the replies are heard at once.
    m_now.replied = m_asked;
    m_now.spoken |= m_knowing;
    m_speakersByRound.push_back(m_knowing);
    record(Announce);

    Truth fits(m_objector.size());
    std::ranges::transform(m_objector, fits.begin(), [](std::uint8_t who) { return who == 0; });
    const std::uint64_t before = m_now.remaining;
    strikeOut(); // 7.

    // 8. What is left is common knowledge.
    m_now.struck = before - m_now.remaining;
    m_askedInVain = m_now.struck > 0 ? 0 : m_askedInVain | m_asked;
    if (m_now.struck > 0) {
        think(fits);
        m_worlds.keep(fits);
    }
    m_now.person = lastOf(m_asked);
    m_asked = 0;
    record(Settle);
}

void Game::strikeOut()
{
    const auto remaining = m_worlds.remaining();
    const auto objectorTo = [&](std::size_t card) {
        const auto world = std::ranges::lower_bound(remaining, m_cardWorlds[card]);
        const bool isLeft = (*m_cards)[card].struckAt == lastStep;
        return isLeft ? m_objector[world - remaining.begin()] - 1 : -1;
    };
    std::array<std::uint64_t, maxPeople + 1> objections{};
    m_worlds.forEachBatch([&](std::size_t first, std::span<const World> batch) {
        for (std::size_t i = first; i < first + batch.size(); ++i)
            ++objections[m_objector[i]];
    });

    const bool oneByOne = remaining.size() <= maxCards;
    for (int person = m_party.size() - 1; person >= 0; --person) {
        m_now.person = person;
        m_now.struck = oneByOne ? 1 : objections[person + 1];
        for (std::size_t card = 0; card < m_cards->size(); ++card) {
            if (objectorTo(card) != person)
                continue;
            (*m_cards)[card].objection = replyOf(person);
            (*m_cards)[card].struckAt = m_beats.size();
            if (oneByOne) {
                m_now.card = card;
                --m_now.remaining;
                record(Strike);
            }
        }
        if (!oneByOne && m_now.struck > 0) {
            m_now.remaining -= m_now.struck;
            record(StrikeGroup);
        }
    }
}

/// Brings every mind up to date with the remaining worlds that `fits` is about to keep.
void Game::think(const Truth& fits)
{
    auto minds = std::make_shared<std::vector<Mind>>(*m_now.minds);
    for (int person = 0; person < m_party.size(); ++person) {
        Mind& mind = (*minds)[person];
        Truth alike = m_worlds.sameAs(m_lineUps.hatsOf(m_party.seenBy(person)), m_actual);
        noteClues(person, alike, mind);
        alike = knowledge::both(std::move(alike), fits);
        mind.lineUps = std::reduce(alike.begin(), alike.end(), World{0});
        mind.possible = m_lineUps.coloursIn(m_worlds, alike);
    }
    m_now.minds = std::move(minds);
}

void Game::noteClues(int person, const Truth& alike, Mind& mind) const
{
    if (m_now.round == 0 || std::has_single_bit(mind.possible[person]))
        return;
    m_worlds.forEachBatch([&](std::size_t first, std::span<const World> batch) {
        for (std::size_t i = first; i < first + batch.size() && mind.clues.size() < 2; ++i) {
            if (alike[i] == 0 || m_objector[i] == 0)
                continue;
            const Reply clue = replyOf(m_objector[i] - 1);
            if ((mind.clues.empty() || mind.clues.front() != clue) &&
                m_lineUps.hatAt(batch[i - first], person) != m_party.hats[person])
                mind.clues.push_back(clue);
        }
    });
}

/// Puts on show all the remaining line-ups or, of many, an even sample with the real one in it.
void Game::dealCards()
{
    const auto remaining = m_worlds.remaining();
    const std::size_t count = std::min(remaining.size(), maxCards);
    m_cardWorlds.clear();
    for (std::size_t i = 0; i < count; ++i)
        m_cardWorlds.push_back(
            remaining[count == 1 ? 0 : i * (remaining.size() - 1) / (count - 1)]);
    *std::ranges::lower_bound(m_cardWorlds, m_actual) = m_actual;

    m_cards = std::make_shared<std::vector<Card>>();
    for (const World world : m_cardWorlds)
        m_cards->push_back({m_lineUps.at(world)});
    m_now.cards = m_cards;
}

} // namespace rs::hats
