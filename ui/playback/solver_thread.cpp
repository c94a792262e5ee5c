#include "ui/playback/solver_thread.h"
#include "ui/widgets/background_task.h"

namespace rs::ui {

template <class... Arguments>
void SolverThread::relay(void (RunWorker::*from)(RunId, Arguments...),
                         void (SolverThread::*to)(Arguments...))
{
    connect(m_worker, from, this, [this, to](RunId run, Arguments... arguments) {
        if (run == m_run)
            Q_EMIT(this->*to)(arguments...);
    });
}

SolverThread::SolverThread(std::chrono::milliseconds runAhead) : m_worker(new RunWorker(runAhead))
{
    m_worker->moveToThread(&m_thread);
    connect(&m_thread, &QThread::finished, m_worker, &QObject::deleteLater);
    relay(&RunWorker::progress, &SolverThread::progressed);
    relay(&RunWorker::found, &SolverThread::found);
    relay(&RunWorker::snapshotReady, &SolverThread::snapshotReady);
    relay(&RunWorker::peeked, &SolverThread::peeked);
    relay(&RunWorker::treeReady, &SolverThread::treeReady);
    relay(&RunWorker::activityChanged, &SolverThread::activityChanged);
    relay(&RunWorker::failed, &SolverThread::failed);
    m_thread.setObjectName("solver");
    m_thread.setStackSize(workerStackBytes);
    m_thread.start();
}

SolverThread::~SolverThread()
{
    m_stop.request_stop();
    m_thread.quit();
    m_thread.wait();
}

void SolverThread::post(std::function<void(RunWorker&, RunId)> call)
{
    QMetaObject::invokeMethod(
        m_worker, [worker = m_worker, run = m_run, call = std::move(call)] { call(*worker, run); });
}

void SolverThread::start(const Job& job)
{
    m_stop.request_stop();
    m_stop = {};
    ++m_run;
    post([job, stop = m_stop.get_token()](RunWorker& worker, RunId run) {
        worker.start(run, job, stop);
    });
}

void SolverThread::discard()
{
    m_stop.request_stop();
    ++m_run;
    post([](RunWorker& worker, RunId) { worker.discard(); });
}

void SolverThread::seek(const SeekRequest& request)
{
    post([request](RunWorker& worker, RunId run) { worker.seek(run, request); });
}

void SolverThread::peek(const Seek& seek)
{
    post([seek](RunWorker& worker, RunId run) { worker.peek(run, seek); });
}

void SolverThread::growTree(Step step, const UnfoldedNodes& unfolded, const QObject* asker)
{
    post([step, unfolded, asker](RunWorker& worker, RunId run) {
        worker.growTree(run, step, unfolded, asker);
    });
}

void SolverThread::setPredicting(bool isOn)
{
    post([isOn](RunWorker& worker, RunId) { worker.setPredicting(isOn); });
}

} // namespace rs::ui
