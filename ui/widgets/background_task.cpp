#include "ui/widgets/background_task.h"

#include "core/engine/run/stop.h"
#include "core/i18n/error.h"

namespace rs::ui {

BackgroundTask::BackgroundTask(QObject* parent) : QObject(parent)
{
    m_thread.setMaxThreadCount(1);
    m_thread.setStackSize(workerStackBytes);
}

BackgroundTask::~BackgroundTask()
{
    m_stop.request_stop();
    m_thread.waitForDone();
}

void BackgroundTask::start(const std::function<void(const std::stop_token&, const Post&)>& work)
{
    m_stop.request_stop();
    m_stop = {};
    m_isWorking = true;
    m_thread.start([this, work, token = m_stop.get_token()] {
        const Post post = [this, token](const std::function<void()>& news) {
            QMetaObject::invokeMethod(
                this,
                [token, news] {
                    if (!token.stop_requested())
                        news();
                },
                Qt::QueuedConnection);
        };
        Text failure;
        try {
            work(token, post);
        } catch (const Cancelled&) {
            return;
        } catch (const Error& error) {
            failure = error.caption();
        } catch (const std::bad_alloc&) {
            failure = outOfMemory().text();
        } catch (const std::exception& exception) {
            failure = internalError(exception).text();
        }
        post([this, failure] { end(failure); });
    });
}

void BackgroundTask::stop()
{
    m_stop.request_stop();
    end({});
}

void BackgroundTask::end(const Text& failure)
{
    if (std::exchange(m_isWorking, false))
        Q_EMIT ended(failure);
}

} // namespace rs::ui
