#include "core/engine/job.h"

#include "core/text/error.h"
#include "core/text/readers.h"
#include "core/text/tokens.h"

namespace rs {
namespace {

/// Like `readItem`, but an error blames `key`.
template <class Item>
const Item& readChoiceFor(const char* key, std::string_view typed, const std::vector<Item>& items)
{
    try {
        return readItem(typed, items, &Item::id);
    } catch (const Error& error) {
        throw Error(error.text(), key);
    }
}

Settings readSettings(const Puzzle& puzzle, const TypedSettings& typed)
{
    std::vector<std::string> keys;
    keys.reserve(puzzle.settings.size() + 1);
    for (const Setting& setting : puzzle.settings)
        keys.push_back(setting.key);
    keys.emplace_back(presetKey);

    Settings given;
    Settings preset;
    for (const auto& [key, value] : typed) {
        // An abbreviated key could come to mean two settings in a later version.
        const std::size_t index = readName(key, keys, Abbreviations::Refused);
        if (keys[index] == presetKey)
            preset = readChoiceFor(presetKey, value, puzzle.presets).settings;
        else
            given[keys[index]] = puzzle.settings[index].tidy(value);
    }
    given.merge(preset);
    given.merge(puzzle.defaults());
    return given;
}

} // namespace

Job makeJob(const Puzzle& puzzle, const TypedSettings& typed, std::string_view algorithm,
            Prefer prefer)
{
    Job job{&puzzle, &puzzle.algorithms.front(), readSettings(puzzle, typed)};
    if (!algorithm.empty())
        job.algorithm = &readChoiceFor(algorithmKey, algorithm, puzzle.algorithms);
    else if (prefer == Prefer::Quickest && puzzle.quickest)
        job.algorithm =
            &readChoiceFor(algorithmKey, puzzle.quickest(job.settings), puzzle.algorithms);

    for (const auto& [key, value] : job.algorithm->needs) {
        if (job.settings.at(key) != value) {
            throw Error(
                Text::tr("The method %1 can’t work with %2=%3. Use %2=%4, or another method.")
                    .with(inQuotes(job.algorithm->id), key, job.settings.at(key), value),
                key);
        }
    }
    if (puzzle.check)
        puzzle.check(job.settings, *job.algorithm);
    return job;
}

Step readStep(std::string_view typed, Step last)
{
    constexpr Step most = 1'000'000'000'000'000'000;
    if (const std::string word = lowerCase(plainForm(typed)); word == "last" || word == "end")
        return last;
    return readInteger(typed, 0, static_cast<std::int64_t>(std::min(last, most)));
}

} // namespace rs
