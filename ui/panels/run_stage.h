// A stage that shows a player's run and, in Predict, the questions about it.
#pragma once

#include "ui/panels/stage.h"
#include "ui/playback/quizmaster.h"

#include <QElapsedTimer>

namespace rs::ui {

class RunStage : public Stage {
    Q_OBJECT

public:
    /// With no quizmaster it is an aside, only to be looked at.
    explicit RunStage(Player& player, Quizmaster* quizmaster = nullptr);

private:
    void takeUpJob();
    void followLabour();
    [[nodiscard]] bool isKeptWaiting() const;
    void refresh(std::chrono::milliseconds motion);
    void ask(Exhibit& shown) const;
    void reveal(Exhibit& shown) const;
    void press(int button);

    Player& m_player;
    Quizmaster* m_quizmaster;
    /// Valid while the caption says how far a long step has got.
    QElapsedTimer m_sinceLabourShown;
};

} // namespace rs::ui
