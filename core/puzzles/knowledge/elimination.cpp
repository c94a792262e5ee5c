#include "core/puzzles/knowledge/elimination.h"

namespace rs::knowledge {

std::vector<EventType> eliminationEvents()
{
    return {{Say, "say", Detail::Key},
            {Strike, "strike", Detail::Main},
            {Keep, "keep", Detail::Fine},
            {StrikeGroup, "strike-group", Detail::Main},
            {Tally, "tally", Detail::Main}};
}

void EliminationRecord::begin()
{
    if (!m_steps.empty())
        return;
    m_tallies = {m_worlds.initialCount()};
    m_steps.push_back({.left = m_tallies.front()});
}

const EliminationStep& EliminationRecord::at(Step step)
{
    begin();
    while (m_steps.size() <= step)
        m_worlds.extendRecord();
    return m_steps[step];
}

BigCount EliminationRecord::leftAfter(int announcements)
{
    begin();
    while (std::ssize(m_tallies) <= announcements && last().stepKind != Finish)
        m_worlds.extendRecord();
    return m_tallies[std::min<std::size_t>(announcements, m_tallies.size() - 1)];
}

int EliminationRecord::stageShownAt(const EliminationStep& step)
{
    return step.turn > 0 && step.left == leftAfter(step.announcement) ? step.announcement
                                                                      : step.stage();
}

void EliminationRecord::add(EventKind kind)
{
    const bool beginsNext = last().isTallied() && kind != Finish;
    EliminationStep step{kind, last().announcement + (beginsNext ? 1 : 0)};
    step.left = last().left;
    step.gone = last().gone;
    if (kind == Tally) {
        step.struck = std::exchange(m_struck, 0);
        m_tallies.push_back(step.left);
    }
    m_steps.push_back(step);
}

void EliminationRecord::examine(EventKind kind, World world, const BigCount& struck,
                                const BigCount& left)
{
    m_struck = m_struck + struck;
    m_steps.push_back(
        {kind, last().announcement, last().turn + 1, world, struck, left, last().gone + struck});
}

} // namespace rs::knowledge
