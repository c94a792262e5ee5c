// A stage on which a puzzle is played by hand.
#pragma once

#include "ui/panels/stage.h"
#include "ui/playback/coach.h"

namespace rs::ui {

class PlayStage : public Stage {
    Q_OBJECT

public:
    explicit PlayStage(Coach& coach);

private:
    void refresh();

    Coach& m_coach;
    /// One for each of the prompt's buttons.
    std::vector<std::function<void()>> m_commands;
};

} // namespace rs::ui
