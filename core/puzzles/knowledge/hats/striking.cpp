#include "core/puzzles/knowledge/hats/striking.h"

#include "core/puzzles/knowledge/hats/wording.h"
#include <algorithm>

namespace rs::hats {

StrikingTask::StrikingTask(std::shared_ptr<const HatsPicture> heard) : m_heard(std::move(heard)) {}

std::vector<std::size_t> StrikingTask::missing() const
{
    std::vector<std::size_t> all;
    for (std::size_t index = 0; index < m_heard->hatStep.cards->size(); ++index) {
        if (card(index).struckAt != lastStep &&
            card(index).objection.round == m_heard->hatStep.round && !m_struck.contains(index))
            all.push_back(index);
    }
    return all;
}

bool StrikingTask::isWorthDoing() const
{
    return m_heard->hatStep.left <= knowledge::maxCards && m_heard->setup.size() <= mostInARow &&
           !missing().empty();
}

Text StrikingTask::objectionOf(int person, std::size_t index) const
{
    const HatStep& heard = m_heard->hatStep;
    return objectionTo(m_heard->setup, card(index).hats, index,
                       {heard.round, person, heard.spoken[person]});
}

void StrikingTask::blame(int person)
{
    const std::size_t index = m_picked.value();
    if (card(index).objectors[person] && card(index).objection.round == m_heard->hatStep.round) {
        m_remark = {Text::tr("Right!").then(objectionOf(person, index)), Tone::Success};
        m_struck.insert(index);
        m_picked.reset();
    } else {
        m_remark = {Text::tr("No: in line-up %1, %2 would see %3, and reply just the same.")
                        .with(index + 1, personName(person),
                              m_heard->setup.seenBy(person).none()
                                  ? Text::tr("nobody")
                                  : sightIn(m_heard->setup, person, card(index).hats)),
                    Tone::Mistake};
    }
}

bool StrikingTask::act(const Action& action)
{
    const auto index = static_cast<std::size_t>(action[0]);
    if (action.kind == Blame && m_picked && index < maxPeople && m_heard->hatStep.replied[index]) {
        blame(action[0]);
    } else if (action.kind == Pick && index < m_heard->hatStep.cards->size() &&
               !m_heard->isStruck(index) && !m_struck.contains(index)) {
        const bool isKept = m_picked == index && std::ranges::count(missing(), index) == 0;
        m_picked = m_picked == index ? std::nullopt : std::optional(index);
        m_remark = {};
        if (isKept)
            m_remark = {Text::tr("Right!").then(Text::tr(
                            "Everybody would have replied just the same there, so it stays.")),
                        Tone::Success};
    } else if (action.kind == CheckStrikes && !m_picked && !missing().empty()) {
        m_remark = {Text::tr("%1 more line-ups go.", "%1 more line-up goes.", missing().size()),
                    Tone::Mistake};
    } else if ((action.kind == CheckStrikes || action.kind == SkipStrikes) && !m_picked) {
        m_isDone = true;
    } else {
        return false;
    }
    return true;
}

void StrikingTask::show(AttemptView& view, int seat, const Text& calls, bool wantsHint) const
{
    const auto picture = std::make_shared<HatsPicture>(*m_heard);
    auto cards = std::make_shared<std::vector<LineUpCard>>(*m_heard->hatStep.cards);
    for (const std::size_t index : m_struck)
        (*cards)[index].struckAt = picture->step;
    picture->hatStep.cards = cards;
    picture->hatStep.left = picture->hatStep.left - m_struck.size();
    picture->overlay = {.seat = seat, .isStriking = true, .picked = m_picked};
    view.snapshot.picture = picture;
    view.snapshot.counters.back() = picture->hatStep.left.counter(Text::tr("line-ups left"));
    view.tone = m_remark.tone;
    view.canHint = true;
    view.offersUndo = false;

    const std::vector<std::size_t> left = missing();
    Text task = m_remark.text.empty()
                    ? calls.then(Text::tr(
                          "Click each line-up in which somebody would have replied differently."))
                    : m_remark.text;
    if (m_picked) {
        task = m_remark.text.then(Text::tr("Why does line-up %1 go? Click the person who would "
                                           "have replied differently there.")
                                      .with(*m_picked + 1));
        view.buttonActions = {
            {Text::tr("It stays after all"), {Pick, {static_cast<std::int64_t>(*m_picked)}}}};
    } else {
        view.buttonActions = {{Text::tr("That is all"), {CheckStrikes}}};
        if (!left.empty())
            view.buttonActions.push_back({Text::tr("Do the rest for me"), {SkipStrikes}});
    }
    view.snapshot.narration = task;
    if (!wantsHint)
        return;
    view.tone = Tone::Hint;
    if (m_picked ? std::ranges::count(left, *m_picked) == 0 : left.empty()) {
        view.snapshot.narration =
            m_picked ? Text::tr("Everybody would have replied just the same there, so it stays.")
                     : Text::tr("Every line-up that is left fits the replies.");
        return;
    }
    const std::size_t index = m_picked.value_or(left.front());
    view.snapshot.narration = objectionOf(card(index).objection.person, index);
}

} // namespace rs::hats
