#include "core/engine/puzzle/job.h"

#include "core/engine/puzzle/file_ability.h"
#include "core/engine/puzzle/parameters.h"
#include "core/expression/expression.h"
#include "core/i18n/error.h"
#include "core/input/characters.h"
#include "core/input/readers.h"
#include "core/toml/toml_tree.h"

namespace rs {
namespace {

/// Like `readItem`, but any `Error` names the setting `key`.
template <class Item>
const Item& readChoiceFor(const char* key, std::string_view typed, const std::vector<Item>& items)
{
    try {
        return readItem(typed, items, &Item::id);
    } catch (const Error& error) {
        throw Error(error.text(), key);
    }
}

/// The settings, and the preset's algorithm if it has one.
Preset readSettings(const Puzzle& puzzle, const std::vector<Setting>& declared,
                    const EnteredSettings& typed)
{
    std::vector<std::string> keys;
    keys.reserve(declared.size() + 1);
    for (const Setting& setting : declared)
        keys.push_back(setting.key);
    if (!puzzle.presets.empty())
        keys.emplace_back(presetKey);

    Settings given;
    Preset preset;
    for (const auto& [key, value] : typed) {
        // An abbreviated key could come to mean two settings in a later version.
        const std::size_t index = readDeclaredName(key, keys);
        if (keys[index] == presetKey)
            preset = readChoiceFor(presetKey, value, puzzle.presets);
        else
            given[keys[index]] = declared[index].tidy(value);
    }
    given.merge(preset.settings);
    for (const Setting& setting : declared)
        given.emplace(setting.key, setting.initial);
    return {.settings = std::move(given), .algorithm = preset.algorithm};
}

/// The first setting that the job's algorithm can't work with.
const Settings::value_type* unmetNeed(const Job& job)
{
    for (const auto& need : job.algorithm->needs) {
        if (job.settings.at(need.first) != need.second)
            return &need;
    }
    return nullptr;
}

std::size_t definitionOf(const Puzzle& puzzle, const TomlNode& file)
{
    std::string spelling;
    for (const std::string& name : puzzle.abilities.get<FileAbility>().tables) {
        if (const TomlNode* table = file.find(name))
            table->spellOut(spelling);
    }
    // The parameters' values are settings.
    for (const Setting& parameter : parameterSettings(file))
        spelling += parameter.key + ",";
    return std::hash<std::string>()(spelling);
}

} // namespace

std::vector<Setting> declaredSettings(const Puzzle& puzzle, const TomlNode& file)
{
    std::vector<Setting> settings = puzzle.settings;
    const auto* ability = puzzle.abilities.find<FileAbility>();
    if (ability == nullptr)
        return settings;
    if (ability->settingsIn)
        std::ranges::move(ability->settingsIn(file), std::back_inserter(settings));
    for (Setting& parameter : parameterSettings(file)) {
        const auto isTaken = [&](const std::string& key) {
            return comparableName(key) == comparableName(parameter.key);
        };
        if (std::ranges::any_of(settings, isTaken, &Setting::key) || isTaken(presetKey) ||
            isTaken(algorithmKey)) {
            throw Error(Text::tr("%1 is already the name of something else. Choose another.")
                            .with(inQuotes(parameter.key)))
                .at(file.find(parametersKey)->find(parameter.key)->keyPlace);
        }
        settings.push_back(std::move(parameter));
    }
    return settings;
}

Job makeJob(const Puzzle& puzzle, const EnteredSettings& typed, std::string_view algorithm,
            Prefer prefer)
{
    return makeJob(puzzle, {}, {}, typed, algorithm, prefer);
}

Job makeJob(const Puzzle& puzzle, const std::string& source, const TomlNode& file,
            const EnteredSettings& typed, std::string_view algorithm, Prefer prefer)
{
    // A built-in puzzle lives as long as the program, so its settings need no copy.
    const auto declared =
        puzzle.isWritten()
            ? std::make_shared<const std::vector<Setting>>(declaredSettings(puzzle, file))
            : std::shared_ptr<const std::vector<Setting>>(std::shared_ptr<void>(),
                                                          &puzzle.settings);
    Preset chosen = readSettings(puzzle, *declared, typed);
    Job job{.puzzle = &puzzle,
            .algorithm = &puzzle.algorithms.front(),
            .settings = std::move(chosen.settings),
            .declared = declared};
    const auto use = [&](std::string_view id) {
        job.algorithm = &readChoiceFor(algorithmKey, id, puzzle.algorithms);
    };
    if (!algorithm.empty() || !chosen.algorithm.empty())
        use(algorithm.empty() ? chosen.algorithm : algorithm);
    if (puzzle.isWritten()) {
        job.source = source;
        job.definition = definitionOf(puzzle, file);
    }
    job.instance = puzzle.read(job.settings, file);
    if (algorithm.empty() && (prefer != Prefer::First || unmetNeed(job) != nullptr)) {
        std::string quickest = prefer == Prefer::Tuned ? job.instance->tunedMethod() : "";
        quickest = quickest.empty() ? job.instance->quickestMethod() : quickest;
        if (!quickest.empty())
            use(quickest);
    } else if (const std::string usual = job.instance->usualMethod();
               algorithm.empty() && !usual.empty()) {
        use(usual);
    }

    if (const auto* need = unmetNeed(job)) {
        const auto& [key, value] = *need;
        throw Error(Text::tr("The method “%1” (%2) can’t work with %3=%4.")
                        .with(job.algorithm->name, job.algorithm->id, key, job.settings.at(key))
                        .then(job.algorithm->because)
                        .then(value.empty()
                                  ? Text::tr("Leave it empty, or use another method.")
                                  : Text::tr("Use %1=%2, or another method.").with(key, value)),
                    key);
    }
    job.instance->checkMethod(*job.algorithm);
    return job;
}

Job changed(const Job& job, const EnteredSettings& changes, std::string_view algorithm)
{
    EnteredSettings typed(job.settings.begin(), job.settings.end());
    typed.insert(typed.end(), changes.begin(), changes.end());
    Job next =
        makeJob(*job.puzzle, job.source, readToml(job.source), typed, algorithm, Prefer::First);
    next.title = job.title;
    next.story = job.story;
    return next;
}

bool Job::fitsFormatOne() const
{
    return instance->fitsFormatOne(*algorithm) &&
           std::ranges::all_of(*declared, [this](const Setting& each) {
               return each.firstFormat == 1 || settings.at(each.key) == each.initial;
           });
}

Description Job::description() const
{
    Description told = instance->describe();
    if (!title.empty())
        told.title = Text::verbatim(title);
    // The user's story comes first, and the rules follow it.
    auto next = told.story.begin();
    for (const std::string_view paragraph : splitAt(story, "\r\n"))
        next = told.story.insert(next, Text::verbatim(std::string(paragraph))) + 1;
    return told;
}

Step readStep(std::string_view typed, Step last)
{
    constexpr Step most = 1'000'000'000'000'000'000;
    if (const std::string word = lowerCase(plainForm(typed)); word == "last" || word == "end")
        return last;
    return readInteger(typed, 0, static_cast<std::int64_t>(std::min(last, most)));
}

} // namespace rs
