// Runs one task at a time on a thread of its own. Starting a task stops the previous one.
#pragma once

#include "core/i18n/text.h"

#include <QThreadPool>

#include <stop_token>

namespace rs::ui {

/// The limits on nesting assume this much stack, and macOS gives a thread only 512 KB.
inline constexpr uint workerStackBytes = 8 << 20;

class BackgroundTask : public QObject {
    Q_OBJECT

public:
    /// Called on the worker thread, to run `news` on this object's thread. The call is dropped if
    /// the work has been stopped by then.
    using Post = std::function<void(const std::function<void()>& news)>;

    explicit BackgroundTask(QObject* parent = nullptr);
    /// Stops the work and waits for it, so declare this member after those that the work uses.
    ~BackgroundTask() override;

    /// Every task is started, in order, even one that is stopped before its turn comes.
    void start(const std::function<void(const std::stop_token&, const Post&)>& work);
    void stop();
    [[nodiscard]] bool isWorking() const { return m_isWorking; }

Q_SIGNALS:
    /// The last work has returned, thrown or been stopped. `failure` is what it threw, if anything.
    void ended(const rs::Text& failure);

private:
    void end(const Text& failure);

    QThreadPool m_thread;
    std::stop_source m_stop;
    bool m_isWorking = false;
};

} // namespace rs::ui
