#include "core/puzzles/queens/counting/worker_pool.h"

#include "core/engine/run/random.h"
#include "core/engine/run/stop.h"

#include <chrono>
#include <condition_variable>
#include <system_error>
#include <thread>

namespace rs::queens::counting {
namespace {

class WorkerPool {
public:
    explicit WorkerPool(std::span<const std::unique_ptr<CountTasks>> jobs) : m_jobs(jobs)
    {
        for (const auto& job : jobs) {
            for (std::size_t taskIndex = 0; taskIndex < job->size(); ++taskIndex)
                m_queue.push_back({job.get(), taskIndex});
        }
        Random random(1);
        for (int last = static_cast<int>(m_queue.size()) - 1; last > 0; --last)
            std::swap(m_queue[last], m_queue[random.below(last + 1)]);
    }

    SolutionTally run(std::size_t wanted, const std::stop_token& stop,
                      const CountListener& listener)
    {
        m_workers.resize(std::min(wanted, m_queue.size()));
        // However this function exits, the threads are stopped and joined.
        std::vector<std::jthread> threads;
        try {
            startWorkers(threads);
            while (!waitAMoment(stop)) {
                throwIfStopped(stop);
                listener(progress());
            }
        } catch (...) {
            m_stop.request_stop();
            throw;
        }
        threads.clear();
        throwIfStopped(stop);
        if (m_failure)
            std::rethrow_exception(m_failure);
        listener(progress());
        return m_tally;
    }

private:
    struct Task {
        const CountTasks* job;
        std::size_t taskIndex;
    };
    struct WorkerState {
        const Task* task = nullptr;
        const Task* last = nullptr;
        std::uint64_t done = 0;
        std::shared_ptr<KernelBuffers> buffers = std::make_shared<KernelBuffers>();
    };

    void startWorkers(std::vector<std::jthread>& threads)
    {
        const std::scoped_lock lock(m_mutex);
        try {
            for (WorkerState& worker : m_workers)
                threads.emplace_back([this, &worker] { work(worker); });
        } catch (const std::system_error&) {
            if (threads.empty())
                throw;
            m_workers.resize(threads.size()); // Make do with the threads that the system allows.
        }
    }

    void work(WorkerState& worker)
    {
        try {
            const std::stop_token stop = m_stop.get_token();
            for (const Task* task = exchange(worker, {}); task != nullptr;)
                task = exchange(worker, task->job->count(task->taskIndex, *worker.buffers, stop));
        } catch (...) {
            const std::scoped_lock lock(m_mutex);
            m_failure = std::current_exception();
            m_stop.request_stop();
        }
        m_ended.notify_one();
    }

    /// Records the result of the worker's task, and returns its next task, if there is one.
    const Task* exchange(WorkerState& worker, const SolutionTally& found)
    {
        const std::scoped_lock lock(m_mutex);
        if (m_stop.stop_requested())
            return nullptr;
        if (worker.task != nullptr) {
            m_tally.add(found);
            worker.buffers->solutions = worker.buffers->work = 0;
            worker.last = worker.task;
            ++worker.done;
            ++m_done;
        }
        return worker.task = m_taken < m_queue.size() ? &m_queue[m_taken++] : nullptr;
    }

    /// Waits briefly, and returns whether the count has finished or failed. It polls `stop`, since
    /// the end of a stop callback that is running can hang with MinGW's library.
    bool waitAMoment(const std::stop_token& stop)
    {
        std::unique_lock lock(m_mutex);
        const auto isOver = [this] { return m_done == m_queue.size() || m_stop.stop_requested(); };
        for (int poll = 0; poll < 10 && !isOver() && !stop.stop_requested(); ++poll)
            m_ended.wait_for(lock, std::chrono::milliseconds(1));
        return isOver();
    }

    double guessShare(std::uint64_t workDone, double seconds)
    {
        if (seconds < 0.3) // Most counts finish before an estimate could be read.
            return 0;
        if (!m_guessedWork) {
            m_guessedWork = 0;
            for (const auto& job : m_jobs)
                *m_guessedWork += job->guessWork();
        }
        return *m_guessedWork > 0 ? std::min(0.99, static_cast<double>(workDone) / *m_guessedWork)
                                  : 0;
    }

    CountProgress progress()
    {
        std::unique_lock lock(m_mutex);
        CountProgress now{
            m_queue.size(), m_done, m_tally.solutions,
            std::chrono::duration<double>(std::chrono::steady_clock::now() - m_start).count()};
        const std::vector<WorkerState> workers = m_workers;
        std::uint64_t workDone = m_tally.work;
        for (const WorkerState& worker : workers) {
            now.found += worker.buffers->solutions;
            workDone += worker.buffers->work;
        }
        lock.unlock();
        now.guessedShare = guessShare(workDone, now.seconds);
        for (const WorkerState& worker : workers) {
            // Once finished, show each thread's last task, since a quick count may have shown none.
            const Task* task = now.tasksDone == now.tasks ? worker.last : worker.task;
            now.threads.push_back({task != nullptr ? std::make_shared<TaskPicture>(
                                                         task->job->picture(task->taskIndex))
                                                   : nullptr,
                                   worker.done});
        }
        return now;
    }

    std::span<const std::unique_ptr<CountTasks>> m_jobs;
    std::vector<Task> m_queue;
    std::optional<double> m_guessedWork;
    std::chrono::steady_clock::time_point m_start = std::chrono::steady_clock::now();
    std::stop_source m_stop;

    /// Guards all that follows.
    std::mutex m_mutex;
    std::condition_variable m_ended;
    std::vector<WorkerState> m_workers;
    std::size_t m_taken = 0;
    std::size_t m_done = 0;
    SolutionTally m_tally;
    std::exception_ptr m_failure;
};

} // namespace

SolutionTally runTasks(std::span<const std::unique_ptr<CountTasks>> jobs, std::size_t threads,
                       const std::stop_token& stop, const CountListener& listener)
{
    return WorkerPool(jobs).run(threads, stop, listener);
}

} // namespace rs::queens::counting
