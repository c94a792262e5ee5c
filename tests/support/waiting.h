// Waits on a player's signals, never on the clock.
#pragma once

#include "ui/playback/player.h"

#include <QEventLoop>

namespace rs::test {

/// False if `condition` has not come true after a time that only a hang would take.
template <class Condition>
[[nodiscard]] bool waitUntil(const ui::Player& player, const Condition& condition)
{
    QEventLoop loop;
    const auto check = [&] {
        if (condition())
            loop.quit();
    };
    // Queued, so that the player has finished what it was doing.
    QObject::connect(&player, &ui::Player::snapshotChanged, &loop, check, Qt::QueuedConnection);
    QObject::connect(&player, &ui::Player::progressChanged, &loop, check, Qt::QueuedConnection);
    QObject::connect(&player, &ui::Player::stateChanged, &loop, check, Qt::QueuedConnection);
    QObject::connect(&player, &ui::Player::failed, &loop, check, Qt::QueuedConnection);
    QTimer::singleShot(std::chrono::minutes(1), &loop, [&] { loop.exit(1); });
    return condition() || loop.exec() == 0;
}

/// The step on show once the player has answered every request and is not playing.
inline Step settledStep(const ui::Player& player)
{
    if (!waitUntil(player,
                   [&] { return player.snapshot() && player.isSettled() && !player.isPlaying(); }))
        throw std::runtime_error("the player never settled");
    return player.position();
}

} // namespace rs::test
