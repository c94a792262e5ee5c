#include "core/puzzles/knowledge/hats/game.h"

namespace rs::hats {
namespace {

int lastOf(const People& people)
{
    int person = maxPeople - 1;
    while (!people[person])
        --person;
    return person;
}

} // namespace

HatGame::HatGame(HatSetup setup, const std::stop_token& stop)
    : m_setup(std::move(setup)), m_lineUps(m_setup, stop), m_stop(stop)
{
    m_now.cards = std::make_shared<const std::vector<LineUpCard>>();
}

const HatStep& HatGame::hatStep(Step step)
{
    record.at(step);
    return m_hatSteps[step];
}

void HatGame::extendRecord()
{
    throwIfStopped(m_stop);
    if (m_setup.announces && record.last().stepKind == Start) {
        addStep(Tell);
        strikeOut();
        m_now.person = 0;
        addStep(Tally);
        return;
    }
    if (m_waiting.none() && m_asked.none())
        openRound();
    if (m_waiting.any())
        askNext();
    else if (m_asked.any())
        closeRound();
    else
        addStep(Finish);
}

void HatGame::addStep(EventKind kind)
{
    record.add(kind);
    noteLastStep();
}

void HatGame::noteLastStep()
{
    static_cast<knowledge::EliminationStep&>(m_now) = record.last();
    m_now.round = std::max(0, m_now.announcement - (m_setup.announces ? 1 : 0));
    m_hatSteps.push_back(m_now);
}

/// Another round is played only if some silent person has new information.
void HatGame::openRound()
{
    m_now.replied.reset();
    const People silent = m_setup.everybody() & ~m_now.spoken;
    if ((silent & ~m_askedSinceStrike).none())
        return;
    m_waiting = silent;
    if (m_setup.takesTurns) {
        // `m_now.person` is still the person who had the last turn.
        const People ahead = silent & ~People() >> (maxPeople - m_now.person);
        m_waiting = People().set(lastOf(ahead.any() ? ahead : silent));
    }
    m_knowing.reset();
    beginRound();
}

void HatGame::askNext()
{
    m_now.person = lastOf(m_waiting);
    m_now.group = People().set(m_now.person);
    const bool knows = ask(m_now.person);
    m_waiting &= ~m_now.group;
    m_asked |= m_now.group;
    m_knowing |= knows ? m_now.group : People();
    addStep(knows ? Knows : Unsure);
}

void HatGame::closeRound()
{
    // All the replies are heard at once.
    m_now.group.reset();
    m_now.replied = m_asked;
    m_now.spoken |= m_knowing;
    m_speakersByRound.push_back(m_knowing);
    addStep(Say);

    const BigCount before = m_now.left;
    strikeOut();

    // What is left is common knowledge.
    m_askedSinceStrike = m_now.left < before ? People() : m_askedSinceStrike | m_asked;
    m_now.person = lastOf(m_asked);
    m_asked.reset();
    addStep(Tally);
}

} // namespace rs::hats
