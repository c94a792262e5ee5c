#include "app/interruption.h"

#include "app/system.h"

#include <atomic>
#include <csignal>
#include <cstdio>
#include <future>
#include <thread>

namespace rs::app {
namespace {

std::atomic<int> caughtSignal = 0;

void noteSignal(int signal)
{
    caughtSignal = signal;
    std::signal(signal, SIG_DFL);
}

void catchSignal(int signal)
{
    // A signal that the parent process set to be ignored stays ignored.
    if (std::signal(signal, noteSignal) == SIG_IGN)
        std::signal(signal, SIG_IGN);
}

void endIfInterrupted()
{
    if (caughtSignal == 0)
        return;
    std::fflush(stdout);
    endAsSignalled(caughtSignal);
}

} // namespace

void runInterruptibly(const std::function<void(const std::stop_token&)>& work)
{
    catchSignal(SIGINT);
    catchSignal(SIGTERM);
#ifdef SIGHUP
    catchSignal(SIGHUP);
#endif
    try {
        // A signal handler may only set a flag, so a thread polls the flag and requests the stop.
        std::stop_source source;
        std::jthread watcher;
        // Its end wakes the watcher. A wait on a stop token can hang with MinGW's library.
        std::promise<void> working;
        watcher = std::jthread([&source, isOver = working.get_future()] {
            while (isOver.wait_for(std::chrono::milliseconds(20)) == std::future_status::timeout) {
                if (caughtSignal != 0)
                    source.request_stop();
            }
        });
        work(source.get_token());
    } catch (const std::exception&) {
        endIfInterrupted();
        throw;
    }
    endIfInterrupted();
}

void surviveClosedPipes()
{
#ifdef SIGPIPE
    std::signal(SIGPIPE, SIG_IGN);
#endif
}

} // namespace rs::app
