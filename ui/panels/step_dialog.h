// Asks for a step number, and goes there.
#pragma once

#include "ui/playback/player.h"

#include <QDialog>

class QLabel;
class QLineEdit;

namespace rs::ui {

/// Deletes itself when it closes.
class StepDialog : public QDialog {
    Q_OBJECT

public:
    StepDialog(Player& player, QWidget* parent);

    void accept() override;

private:
    Player& m_player;
    QLineEdit* m_number;
    QLabel* m_error;
};

} // namespace rs::ui
