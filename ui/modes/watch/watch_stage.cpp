#include "ui/modes/watch/watch_stage.h"

namespace rs::ui {

WatchStage::WatchStage(Playback& playback, PredictController* predictController)
    : Stage(predictController != nullptr ? Role::Main : Role::Aside), m_playback(playback),
      m_predictController(predictController)
{
    connect(&playback, &Playback::jobChanged, this, &WatchStage::loadJob);
    connect(&playback, &Playback::snapshotChanged, this, &WatchStage::refresh);
    connect(&playback, &Playback::failed, this, [this] { refresh({}); });
    connect(&playback, &Playback::progressChanged, this, &WatchStage::followActivity);
    connect(&playback, &Playback::pointed, this, &Stage::light);
    connect(this, &Stage::inquired, &playback, &Playback::askAbout);
    if (predictController != nullptr) {
        connect(predictController, &PredictController::changed, this,
                [this] { refresh(stepMotion); });
        connect(this, &Stage::spotPicked, predictController, &PredictController::pick);
        connect(this, &Stage::buttonPressed, this, &WatchStage::press);
    }
    if (playback.job().puzzle != nullptr)
        loadJob();
}

void WatchStage::loadJob()
{
    begin(*m_playback.job().puzzle);
    refresh({}); // The run may have begun, or failed, before this stage was created.
}

void WatchStage::followActivity()
{
    // Update at most once a second, so that the caption can be read, or spoken by a screen reader.
    if (m_sinceActivityShown.isValid() ? !isKeptWaiting() || m_sinceActivityShown.hasExpired(1000)
                                       : isKeptWaiting())
        refresh({});
}

/// Whether the user is waiting for a long step. Running ahead counts only for a tuned method, which
/// does nothing else.
bool WatchStage::isKeptWaiting() const
{
    return !m_playback.activity().empty() &&
           (m_playback.job().algorithm->isTuned || !m_playback.isSettled());
}

void WatchStage::refresh(std::chrono::milliseconds motion)
{
    const auto& snapshot = m_playback.snapshot();
    // Predict hears of a new job before this stage does, and a bookmark's picture is there at once.
    if ((!snapshot && m_playback.failure().empty()) || puzzle() != m_playback.job().puzzle)
        return;
    StageContent shown{.picture = snapshot ? snapshot->picture : nullptr,
                       .warning = m_playback.failure(),
                       .snapshot = snapshot,
                       .isLocked =
                           m_predictController == nullptr || m_playback.listing().isRecorded,
                       .hidesAnswer = m_playback.isPredicting()};
    if (snapshot && !snapshot->inquiryResult.explanation.empty())
        shown.snapshot = std::make_shared<const Snapshot>(
            Snapshot{.narration = snapshot->inquiryResult.explanation});
    m_sinceActivityShown.invalidate();
    if (isKeptWaiting()) {
        shown.snapshot =
            std::make_shared<const Snapshot>(Snapshot{.narration = m_playback.statusText()});
        m_sinceActivityShown.start();
    }
    if (m_predictController != nullptr &&
        m_predictController->phase() == PredictController::Phase::Asking)
        ask(shown);
    else if (m_predictController != nullptr &&
             m_predictController->phase() == PredictController::Phase::Revealed)
        reveal(shown);
    setContent(std::move(shown), motion);
}

void WatchStage::ask(StageContent& shown) const
{
    const Question& question = m_predictController->question();
    Prompt prompt{.heading = question.prompt, .tone = Tone::Hint};
    for (const auto& [number, option] : question.options) {
        if (number < 0)
            prompt.buttons.insert(prompt.buttons.begin(), option.label);
        else
            shown.spots[number] =
                m_predictController->picks().contains(number) ? SpotMark::Picked : SpotMark::Open;
    }
    if (question.takesMany) {
        prompt.words = m_predictController->picks().empty()
                           ? Text::tr("Click each one on the scene, or choose None.")
                           : Text::tr("Click any others, and then check.");
        prompt.buttons = {m_predictController->picks().empty()
                              ? Text::tr("None", "of the dates or people")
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

void WatchStage::reveal(StageContent& shown) const
{
    const Question& question = m_predictController->question();
    Prompt prompt{.words = m_predictController->explanation(), .buttons = {Text::tr("Go on")}};
    if (const auto wasRight = m_predictController->wasRight()) {
        prompt.heading =
            (*wasRight ? Text::tr("Right!") : Text::tr("Not quite."))
                .then(Text::tr("Score: %1 of %2.")
                          .with(m_predictController->right(), m_predictController->answered()));
        prompt.tone = *wasRight ? Tone::Success : Tone::Mistake;
    }
    for (const auto& [number, option] : question.options) {
        if (number >= 0 && m_predictController->picks().contains(number))
            shown.spots[number] = option.isRight ? SpotMark::Right : SpotMark::Wrong;
        else if (number >= 0 && option.isRight)
            shown.spots[number] = SpotMark::Missed;
    }
    shown.prompt = prompt;
    shown.isLocked = true;
}

void WatchStage::press(int button)
{
    if (m_predictController->phase() == PredictController::Phase::Revealed)
        m_playback.play();
    else if (m_predictController->question().takesMany)
        m_predictController->submit();
    else
        m_predictController->pick(-1 - button);
}

} // namespace rs::ui
