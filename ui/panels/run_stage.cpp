#include "ui/panels/run_stage.h"

namespace rs::ui {

RunStage::RunStage(Player& player, Quizmaster* quizmaster)
    : Stage(quizmaster != nullptr ? Role::Main : Role::Aside), m_player(player),
      m_quizmaster(quizmaster)
{
    connect(&player, &Player::jobChanged, this, &RunStage::takeUpJob);
    connect(&player, &Player::snapshotChanged, this, &RunStage::refresh);
    connect(&player, &Player::failed, this, [this] { refresh({}); });
    connect(&player, &Player::progressChanged, this, &RunStage::followLabour);
    connect(this, &Stage::subjectChosen, &player, &Player::askAbout);
    if (quizmaster != nullptr) {
        connect(quizmaster, &Quizmaster::changed, this, [this] { refresh(stepMotion); });
        connect(this, &Stage::spotPicked, quizmaster, &Quizmaster::pick);
        connect(this, &Stage::buttonPressed, this, &RunStage::press);
    }
    if (player.job().puzzle != nullptr)
        takeUpJob();
}

void RunStage::takeUpJob()
{
    begin(*m_player.job().puzzle);
    refresh({}); // For a stage that is new, the run may have begun, or failed, long ago.
}

void RunStage::followLabour()
{
    // A sentence that changed more often could be neither read nor listened to.
    if (m_sinceLabourShown.isValid() ? !isKeptWaiting() || m_sinceLabourShown.hasExpired(1000)
                                     : isKeptWaiting())
        refresh({});
}

/// Running ahead keeps nobody waiting, unless it is all that the method does.
bool RunStage::isKeptWaiting() const
{
    return !m_player.labour().empty() &&
           (m_player.job().algorithm->isTuned() || !m_player.isSettled());
}

void RunStage::refresh(std::chrono::milliseconds motion)
{
    const auto& snapshot = m_player.snapshot();
    if (!snapshot && m_player.failure().empty())
        return;
    Exhibit shown{.picture = snapshot ? snapshot->picture : nullptr,
                  .warning = m_player.failure(),
                  .snapshot = snapshot,
                  .isLocked = m_quizmaster == nullptr,
                  .isVeiled = m_player.isPredicting()};
    if (snapshot && !snapshot->finding.explanation.empty())
        shown.snapshot =
            std::make_shared<const Snapshot>(Snapshot{.narration = snapshot->finding.explanation});
    m_sinceLabourShown.invalidate();
    if (isKeptWaiting()) {
        shown.snapshot =
            std::make_shared<const Snapshot>(Snapshot{.narration = m_player.whereabouts()});
        m_sinceLabourShown.start();
    }
    if (m_quizmaster != nullptr && m_quizmaster->phase() == Quizmaster::Phase::Asking)
        ask(shown);
    else if (m_quizmaster != nullptr && m_quizmaster->phase() == Quizmaster::Phase::Revealed)
        reveal(shown);
    exhibit(std::move(shown), motion);
}

void RunStage::ask(Exhibit& shown) const
{
    const Question& question = m_quizmaster->question();
    Prompt prompt{.heading = question.prompt, .tone = Tone::Hint};
    for (const auto& [number, option] : question.options) {
        if (number < 0)
            prompt.buttons.insert(prompt.buttons.begin(), option.label);
        else
            shown.spots[number] =
                m_quizmaster->picks().contains(number) ? SpotMark::Picked : SpotMark::Open;
    }
    if (question.takesMany) {
        prompt.words = m_quizmaster->picks().empty()
                           ? Text::tr("Click each one on the scene, or choose None.")
                           : Text::tr("Click any others, and then check.");
        prompt.buttons = {m_quizmaster->picks().empty() ? Text::tr("None", "of the dates or people")
                                                        : Text::tr("Check")};
    } else if (!shown.spots.empty()) {
        prompt.words = Text::tr("Click your answer within the outline.");
    }
    if (question.picture)
        shown.picture = question.picture;
    shown.prompt = prompt;
    shown.isLocked = shown.spots.empty();
    shown.takesKeys = !shown.spots.empty();
}

void RunStage::reveal(Exhibit& shown) const
{
    const Question& question = m_quizmaster->question();
    Prompt prompt{.words = m_quizmaster->explanation(), .buttons = {Text::tr("Go on")}};
    if (const auto wasRight = m_quizmaster->wasRight()) {
        prompt.heading = (*wasRight ? Text::tr("Right!") : Text::tr("Not quite."))
                             .then(Text::tr("Score: %1 of %2.")
                                       .with(m_quizmaster->right(), m_quizmaster->answered()));
        prompt.tone = *wasRight ? Tone::Success : Tone::Mistake;
    }
    for (const auto& [number, option] : question.options) {
        if (number >= 0 && m_quizmaster->picks().contains(number))
            shown.spots[number] = option.isRight ? SpotMark::Right : SpotMark::Wrong;
        else if (number >= 0 && option.isRight)
            shown.spots[number] = SpotMark::Missed;
    }
    shown.prompt = prompt;
    shown.isLocked = true;
}

void RunStage::press(int button)
{
    if (m_quizmaster->phase() == Quizmaster::Phase::Revealed)
        m_player.play();
    else if (m_quizmaster->question().takesMany)
        m_quizmaster->submit();
    else
        m_quizmaster->pick(-1 - button);
}

} // namespace rs::ui
