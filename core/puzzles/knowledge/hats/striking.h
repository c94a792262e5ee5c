// The part of Play in which the user strikes out the line-ups that a round rules out, and says
// whose reply doesn't fit each.
#pragma once

#include "core/puzzles/knowledge/hats/hats.h"

#include <set>

namespace rs::hats {

class StrikingTask {
public:
    /// `heard` is the solver's picture of the round's replies.
    explicit StrikingTask(std::shared_ptr<const HatsPicture> heard);

    /// Whether any line-up goes, and all of them have cards.
    [[nodiscard]] bool isWorthDoing() const;
    [[nodiscard]] bool isDone() const { return m_isDone; }

    bool act(const Action& action);
    /// Fills in the picture, the narration and the buttons.
    void show(AttemptView& view, int seat, const Text& calls, bool wantsHint) const;

private:
    [[nodiscard]] const LineUpCard& card(std::size_t index) const
    {
        return (*m_heard->hatStep.cards)[index];
    }
    [[nodiscard]] std::vector<std::size_t> missing() const;
    [[nodiscard]] Text objectionOf(int person, std::size_t index) const;
    void blame(int person);

    std::shared_ptr<const HatsPicture> m_heard;
    std::set<std::size_t> m_struck;
    /// The card for which the user is being asked why.
    std::optional<std::size_t> m_picked;
    /// What the last action came to.
    Remark m_remark;
    bool m_isDone = false;
};

} // namespace rs::hats
