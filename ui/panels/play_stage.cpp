#include "ui/panels/play_stage.h"

namespace rs::ui {

PlayStage::PlayStage(Coach& coach) : m_coach(coach)
{
    connect(&coach, &Coach::jobChanged, this, [this] { begin(*m_coach.job().puzzle); });
    connect(&coach, &Coach::changed, this, &PlayStage::refresh);
    connect(this, &Stage::acted, &coach, &Coach::act);
    connect(this, &Stage::buttonPressed, this, [this](int index) {
        const auto command = m_commands.at(index); // It may replace them all.
        command();
    });
    if (coach.job().puzzle != nullptr) {
        begin(*coach.job().puzzle);
        refresh();
    }
}

void PlayStage::refresh()
{
    const auto& now = m_coach.situation();
    m_commands.clear();
    if (!now) {
        if (!m_coach.failure().empty())
            exhibit({.warning = m_coach.failure()});
        return;
    }

    Prompt prompt{.words = now->snapshot.narration, .tone = now->tone};
    const auto offer = [&](Text label, std::function<void()> command) {
        prompt.buttons.push_back(std::move(label));
        m_commands.push_back(std::move(command));
    };
    for (const Offer& each : now->offers)
        offer(each.label, [this, action = each.action] { m_coach.act(action); });
    if (now->snapshot.answer) {
        prompt.heading = now->snapshot.answer->summary;
        offer(Text::tr("Play again"), [this] { m_coach.restart(); });
    } else if (now->tone == Tone::Mistake && now->offersUndo && m_coach.canUndo()) {
        offer(Text::tr("Undo"), [this] { m_coach.undo(); });
    }

    if (const auto steps = m_coach.thought()) {
        prompt.heading = *steps == 0 ? Text::tr("Thinking…")
                                     : Text::tr("Thinking: %1 steps so far…").with(*steps);
        offer(Text::tr("Stop thinking"), [this] { m_coach.suspend(); });
    } else if (!m_coach.failure().empty() && !now->snapshot.answer) {
        prompt.heading = Text::tr("The computer can’t work this one out.");
        prompt.words = m_coach.failure();
    } else if (!now->snapshot.picture || (now->isWaiting && !now->next)) {
        offer(Text::tr("Think on"), [this] { m_coach.resume(); });
    }
    exhibit({.picture = now->snapshot.picture, .prompt = prompt, .takesKeys = true},
            std::chrono::milliseconds(400));
}

} // namespace rs::ui
