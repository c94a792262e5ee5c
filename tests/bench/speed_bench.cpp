// The tuned solvers and their baselines, measured in the same run.
#include "core/engine/run/stop.h"
#include "core/puzzles/queens/counting/kernels.h"
#include "tests/bench/bench.h"
#include "tests/bench/usage.h"
#include "tests/support/jobs.h"

#include <thread>

namespace rs::bench {
namespace {

/// The textbook counter: three masks, and the first queen in the left half.
std::uint64_t completions(std::uint32_t all, std::uint32_t columns, std::uint32_t falling,
                          std::uint32_t rising)
{
    if (columns == all)
        return 1;
    std::uint64_t count = 0;
    for (std::uint32_t free = all & ~(columns | falling | rising); free != 0; free &= free - 1) {
        const std::uint32_t queen = free & (0 - free);
        count += completions(all, columns | queen, (falling | queen) << 1, (rising | queen) >> 1);
    }
    return count;
}

double secondsSince(std::chrono::steady_clock::time_point start)
{
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

double baselineSeconds(int n)
{
    const auto start = std::chrono::steady_clock::now();
    for (int column = 0; column < (n + 1) / 2; ++column) {
        const std::uint32_t queen = 1U << column;
        benchmark::DoNotOptimize(completions((1U << n) - 1, queen, queen << 1, queen >> 1));
    }
    return secondsSince(start);
}

Usage solving(benchmark::State& state, const std::string& what, const std::string& input = {})
{
    const Usage usage = leastUsageOf("solve " + what, input);
    if (usage.status != 0)
        state.SkipWithError("it was not answered");
    return usage;
}

void report(benchmark::State& state, const Usage& usage)
{
    state.SetIterationTime(usage.seconds);
    state.counters["MB"] = usage.megabytes;
}

void countQueens(benchmark::State& state)
{
    const auto n = static_cast<int>(state.range(0));
    const std::string what = "queens --algorithm fast n=" + std::to_string(n) + " threads=";
    for ([[maybe_unused]] auto iteration : state) {
        const Usage one = solving(state, what + "1");
        const Usage two = solving(state, what + "2");
        report(state, {0, one.seconds, two.megabytes});
        state.counters["two_threads_gain"] = one.seconds / two.seconds;
        if (n <= 17) { // The baseline takes minutes for n = 18.
            const double baseline = baselineSeconds(n);
            state.counters["baseline_s"] = baseline;
            state.counters["times_baseline"] = baseline / one.seconds;
        }
    }
    state.SetLabel(queens::counting::instructionSet());
}

/// Times the interval from a stop request until every thread has ended.
void cancel(benchmark::State& state, const std::string& what, int interval)
{
    const Job job = test::jobOf(what);
    int wait = 0;
    for ([[maybe_unused]] auto iteration : state) {
        std::jthread counter([&](const std::stop_token& stop) {
            try {
                job.start(stop)->run(lastStep);
            } catch (const Cancelled&) {
                return;
            }
        });
        std::this_thread::sleep_for(std::chrono::milliseconds(wait += interval));
        timeIteration(state, [&] {
            counter.request_stop();
            counter.join();
        });
    }
}

void solveBlocks(benchmark::State& state)
{
    for ([[maybe_unused]] auto iteration : state) {
        const Usage fast = solving(state, "blocks board=9x9 --algorithm fast");
        report(state, fast);
        state.counters["times_grundy"] =
            usageOf("solve blocks board=9x9 --algorithm grundy").seconds / fast.seconds;
    }
}

void solveLargestBlocks(benchmark::State& state)
{
    for ([[maybe_unused]] auto iteration : state) {
        const Usage usage = usageOf("solve blocks board=10x10 --algorithm fast");
        if (usage.status != 0)
            state.SkipWithError("it was not answered");
        report(state, usage);
    }
}

std::string sumsUpTo(int most)
{
    std::string text = test::riddleNamed("sum-and-product");
    for (int variable = 0; variable < 2; ++variable)
        text.replace(text.find("2..99"), 5, "2.." + std::to_string(most - 1));
    return text.replace(text.find("<= 100"), 6, "<= " + std::to_string(most));
}

} // namespace

void registerSpeedBenchmarks()
{
    add("speed/queens", countQueens)->DenseRange(16, 18)->UseManualTime()->Iterations(1);
    for (const std::string n : {"18", "21", "32"}) {
        add("speed/queens/cancel/" + n,
            [n](benchmark::State& state) { cancel(state, "queens fast n=" + n, 23); })
            ->UseManualTime()
            ->Iterations(10);
    }
    add("speed/blocks/cancel",
        [](benchmark::State& state) { cancel(state, "blocks fast board=10x10", 1000); })
        ->UseManualTime()
        ->Iterations(6);
    add("speed/blocks-10x10", solveLargestBlocks)->UseManualTime()->Iterations(1);
    add("speed/blocks-9x9", solveBlocks)->UseManualTime()->Iterations(1);
    const auto addKnowledge = [](const std::string& name, const std::string& what,
                                 const std::string& input) {
        add("speed/" + name,
            [=](benchmark::State& state) {
                for ([[maybe_unused]] auto iteration : state)
                    report(state, solving(state, what, input));
                state.counters["of_it_launch_ms"] = 1000 * leastUsageOf("--version").seconds;
            })
            ->UseManualTime()
            ->Iterations(1);
    };
    addKnowledge("sum-and-product", "sum-and-product", {});
    addKnowledge("sums-to-2000", "./input", sumsUpTo(2000));
    addKnowledge("islanders-100", "islanders n=100 k=100", {});
    addKnowledge("islanders-200", "islanders n=200 k=100", {});
    addKnowledge("muddy-children-24", test::muddyChildren(24, 24), {});
    addKnowledge("muddy-variables-24", "./input", test::muddyChildrenOneByOne(24));
    addKnowledge("muddy-children-100", "hats preset=hundred-children", {});
    addKnowledge("muddy-children-1000", "hats preset=hundred-children hats=black:1000", {});
    addKnowledge("dining-cryptographers-40", "dining-cryptographers n=40", {});
    addKnowledge("my-number-is-50", "my-number-is-50", {});
}

} // namespace rs::bench
