#include "core/engine/compare/comparison.h"

#include "core/engine/run/stop.h"

namespace rs {

std::optional<std::uint64_t> workAtSize(const Job& job, int size, const std::stop_token& stop)
{
    try {
        const auto stepper =
            changed(job, job.puzzle->abilities.get<CompareAbility>().settingsFor(size),
                    job.algorithm->id)
                .start(stop);
        while (!stepper->finished() && stepper->position() < maxMeasuredSteps) {
            throwIfStopped(stop);
            stepper->run(stepper->stride());
        }
        requireAnswer(*stepper);
        return stepper->finished() ? std::optional(stepper->work()) : std::nullopt;
    } catch (const Error&) {
        return std::nullopt;
    }
}

bool hasSwitch(const Job& job)
{
    const std::string key = job.instance->switchKey();
    try {
        for (const char* value : {"true", "false"})
            static_cast<void>(key.empty() ? job : changed(job, {{key, value}}, job.algorithm->id));
        return !key.empty();
    } catch (const Error&) {
        return false;
    }
}

bool comparesSwitch(std::span<const Algorithm* const> methods)
{
    return methods.size() == 2 && methods.front() == methods.back();
}

bool canCompare(const Job& job)
{
    return job.puzzle->algorithms.size() > 1 || !job.instance->switchKey().empty();
}

Job laneJob(const Job& job, std::span<const Algorithm* const> methods, std::size_t lane)
{
    EnteredSettings changes;
    if (comparesSwitch(methods))
        changes.emplace_back(job.instance->switchKey(), lane == 0 ? "true" : "false");
    return changed(job, changes, methods[lane]->id);
}

Text laneName(std::span<const Algorithm* const> methods, std::size_t lane)
{
    if (!comparesSwitch(methods))
        return methods[lane]->name;
    return lane == 0 ? Text::tr("With the announcement") : Text::tr("Without it");
}

std::vector<const Algorithm*> methodsToCompare(const Job& job, std::vector<const Algorithm*> chosen)
{
    const auto isUnfit = [&](const Algorithm* method) {
        try {
            static_cast<void>(changed(job, {}, method->id));
            return false;
        } catch (const Error&) {
            return true;
        }
    };
    if (chosen.empty() || comparesSwitch(chosen))
        chosen = {job.algorithm};
    else if (std::erase_if(chosen, isUnfit); chosen.size() > 1)
        return chosen;
    if (hasSwitch(job))
        return {job.algorithm, job.algorithm};
    std::erase_if(chosen, isUnfit);
    for (const bool wantsCounterpart : {true, false}) {
        for (const Algorithm& method : job.puzzle->algorithms) {
            if (chosen.size() < 2 && std::ranges::count(chosen, &method) == 0 &&
                (!wantsCounterpart || method.id == job.algorithm->counterpart) && !isUnfit(&method))
                chosen.push_back(&method);
        }
    }
    return chosen;
}

} // namespace rs
