#include "core/riddle/job_writing.h"

#include "core/engine/puzzle/parameters.h"
#include "core/input/characters.h"
#include "core/riddle/job_reading.h"
#include "core/toml/toml_editor.h"

#include <algorithm>

namespace rs {
namespace {

/// Whether an item of a list in the file means this item of the setting's standard form.
bool meansItem(const Setting& setting, const TomlNode& item, std::string_view standard)
{
    const std::string typed = typedItemOf(item, setting.joint);
    try {
        return typed == standard || setting.tidy(typed) == standard;
    } catch (const Error&) {
        return false; // Some items are valid only after another, like "16" after "May 15".
    }
}

/// Changes only the items that differ, so that the others keep their spelling and their comments.
void setItems(TomlEditor& editor, const TomlNode& list, const Setting& setting,
              const std::string& value)
{
    const std::vector<std::string_view> all = splitAt(value, setting.separator);
    std::span<const std::string_view> wanted = all;
    std::span<const TomlNode> old = list.items;
    std::size_t first = 0;
    while (first < std::min(old.size(), all.size()) && meansItem(setting, old[first], all[first]))
        ++first;
    old = old.subspan(first);
    wanted = wanted.subspan(first);
    while (!old.empty() && !wanted.empty() && meansItem(setting, old.back(), wanted.back())) {
        old = old.first(old.size() - 1);
        wanted = wanted.first(wanted.size() - 1);
    }

    std::vector<std::string> literals;
    for (const std::string_view item : wanted) {
        const bool isNumber = std::ranges::all_of(item, isDigit) && !setting.joint.empty();
        literals.push_back(isNumber ? std::string(item) : tomlString(item));
    }
    editor.splice(list, first, old.size(), literals);
}

/// The same for a list whose items are written as they are.
void setList(TomlEditor& editor, const TomlNode& list, const TomlNode& wanted)
{
    std::vector<std::string> old;
    std::vector<std::string> fresh;
    std::ranges::transform(list.items, std::back_inserter(old), literalOf);
    std::ranges::transform(wanted.items, std::back_inserter(fresh), literalOf);
    const auto first =
        static_cast<std::size_t>(std::ranges::mismatch(old, fresh).in1 - old.begin());
    while (std::min(old.size(), fresh.size()) > first && old.back() == fresh.back()) {
        old.pop_back();
        fresh.pop_back();
    }
    editor.splice(list, first, old.size() - first, std::span(fresh).subspan(first));
}

/// Writes out the defaults that depend on the rest of the file, since they could change when the
/// user adds a step to the text.
void spellOutDefaults(TomlEditor& editor, const Job& found, const Job& wanted)
{
    for (const auto& [key, value] : defaultsIn(editor.root(), *wanted.puzzle)) {
        if (editor.root().find(key) == nullptr && wanted.settings.at(key) == found.settings.at(key))
            editor.set(editor.root(), key, tomlString(wanted.settings.at(key)));
    }
}

} // namespace

std::string literalFor(const Setting& setting, const std::string& value)
{
    if (setting.literalOf)
        return setting.literalOf(value);
    const bool isBare =
        setting.type == Setting::Type::Integer || setting.type == Setting::Type::Boolean;
    return isBare ? value : tomlString(value);
}

std::string stepLiteral(Step step)
{
    return step == lastStep ? tomlString("last") : std::to_string(step);
}

void setSettings(TomlEditor& editor, const Job& found, const Job& wanted)
{
    for (const Setting& setting : *wanted.declared) {
        const std::string& value = wanted.settings.at(setting.key);
        if (value == found.settings.at(setting.key))
            continue;
        const TomlNode& table =
            setting.table.empty() ? editor.root() : *editor.root().find(setting.table);
        const TomlNode* old = table.find(setting.key);
        if (old == nullptr || old->kind != TomlNode::Kind::List || setting.isInTextOnly)
            editor.set(table, setting.key, literalFor(setting, value));
        else if (setting.literalOf)
            setList(editor, *old, readToml("list = " + setting.literalOf(value)).items.front());
        else
            setItems(editor, *old, setting, value);
    }
}

void setMethod(TomlEditor& editor, const Job& found, const Job& wanted, bool isNeeded)
{
    // The default method may depend on the settings.
    const bool isUnnamed =
        editor.root().find(algorithmKey) == nullptr && wanted.puzzle->algorithms.size() > 1;
    if (wanted.algorithm != found.algorithm ||
        (isUnnamed && (isNeeded || wanted.algorithm != wanted.puzzle->algorithms.data()))) {
        editor.set(editor.root(), algorithmKey, tomlString(wanted.algorithm->id));
        spellOutDefaults(editor, found, wanted);
    }
}

std::string writeRiddle(const Job& job)
{
    const int format = job.fitsFormatOne() ? 1 : 2;
    std::string text =
        "format = " + std::to_string(format) + "\npuzzle = " + tomlString(job.puzzle->id) + "\n";
    if (!job.title.empty())
        text += "title = " + tomlString(job.title) + "\n";
    if (!job.story.empty())
        text += "story_text = " + tomlString(job.story) + "\n";
    // Defaults are written too, so that there is something to edit.
    for (const Setting& setting : *job.declared) {
        const std::string& value = job.settings.at(setting.key);
        if (value != setting.initial || (!setting.isRare && setting.firstFormat <= format &&
                                         !value.empty() && setting.appliesTo(job.algorithm->id)))
            text += setting.key + " = " + literalFor(setting, value) + "\n";
    }
    if (job.puzzle->algorithms.size() > 1)
        text += "algorithm = " + tomlString(job.algorithm->id) + "\n";
    return text;
}

std::string standaloneText(const Job& job)
{
    if (!job.puzzle->isWritten())
        return writeRiddle(job);
    TomlEditor bare(job.source);
    for (const char* key : {"bookmark", "step"}) {
        if (const TomlNode* node = bare.root().find(key))
            bare.erase(*node);
    }
    std::string text = bare.result();
    text.erase(text.find_last_not_of("\r\n") + 1).append("\n");
    TomlEditor editor(text);
    const Job found = jobIn(editor.root(), text, {});
    setSettings(editor, found, job);
    setMethod(editor, found, job, true);
    return editor.result();
}

} // namespace rs
