#include "core/lesson/bookmark_writer.h"

#include "core/input/joined.h"
#include "core/riddle/job_writing.h"
#include "core/toml/toml_editor.h"

#include <algorithm>

namespace rs {
namespace {

/// Keys, with their values as TOML writes them. An empty value means that the key is left out.
using Fields = std::vector<std::pair<std::string, std::string>>;

std::string unlessEmpty(const std::string& text)
{
    return text.empty() ? text : tomlString(text);
}

template <class Enum>
std::string wordUnless(Enum value, Enum usual, std::span<const std::string> words)
{
    return value == usual ? std::string() : tomlString(words[static_cast<std::size_t>(value)]);
}

template <class Items, class Namer>
std::string listLiteral(const Items& items, const Namer& nameOf)
{
    std::string list;
    for (const auto& item : items)
        list.append(list.empty() ? "[" : ", ").append(tomlString(nameOf(item)));
    return list.empty() ? list : list + "]";
}

std::string settingsLiteral(const Job& job, const Settings& base)
{
    std::vector<std::string> changes;
    for (const Setting& setting : *job.declared) {
        if (const std::string& value = job.settings.at(setting.key); value != base.at(setting.key))
            changes.push_back(tomlKey(setting.key) + " = " + literalFor(setting, value));
    }
    return changes.empty() ? std::string() : "{ " + joined(changes, ", ") + " }";
}

/// The keys that choose the job. `own` is the file's own.
Fields jobFields(const Job* job, const std::optional<Job>& own, bool isInline)
{
    std::string puzzle;
    std::string source;
    std::string settings;
    std::string method;
    const bool sharesText = job != nullptr && own && job->puzzle == own->puzzle &&
                            job->definition == own->definition && job->story == own->story;
    if (job != nullptr && !(sharesText && job->hasSameRun(*own))) {
        const bool hasText = job->puzzle->isWritten() || !job->story.empty();
        if (hasText && !sharesText) {
            const std::string text = standaloneText(*job);
            source = isInline ? tomlString(text) : tomlBlock(text);
        } else {
            puzzle = hasText ? "" : tomlString(job->puzzle->id);
            settings = settingsLiteral(*job, hasText ? own->settings : job->puzzle->defaults());
            method = job->puzzle->algorithms.size() > 1 ? tomlString(job->algorithm->id) : "";
        }
    }
    return {{"puzzle", puzzle}, {"settings", settings}, {algorithmKey, method}, {"source", source}};
}

/// Every other key.
Fields otherFields(const Bookmark& bookmark, bool fileHasPuzzle)
{
    const Moment& moment = bookmark.moment;
    const TeacherQuestion question = bookmark.question.value_or(TeacherQuestion());
    return {
        {"step", moment.hasSteps() ? stepLiteral(moment.step) : ""},
        {"name", tomlString(bookmark.name)},
        {"note", unlessEmpty(bookmark.note)},
        {"text", unlessEmpty(bookmark.text)},
        {"mode", wordUnless(moment.mode,
                            moment.job || fileHasPuzzle ? BookmarkMode::Watch : BookmarkMode::Text,
                            modeWords)},
        {"algorithms",
         listLiteral(moment.compared, [](const Algorithm* method) { return method->id; })},
        {"level", wordUnless(moment.measure, Measure::Work, measureWords)},
        {"claim", unlessEmpty(moment.inquiry.claim)},
        {"thoughts", listLiteral(moment.inquiry.thinkers, std::identity())},
        {"suppose", listLiteral(moment.inquiry.supposed, std::identity())},
        {"to", bookmark.to ? stepLiteral(*bookmark.to) : ""},
        {"every", wordUnless(bookmark.every, Stride::EveryStep, strideWords)},
        {"show",
         listLiteral(bookmark.panels,
                     [](Panel panel) { return panelWords.at(static_cast<std::size_t>(panel)); })},
        {"code", bookmark.language ? tomlString(codeLanguageWords.at(
                                         static_cast<std::size_t>(*bookmark.language)))
                                   : ""},
        {"question", bookmark.question ? tomlString(question.prompt) : ""},
        {"choices", listLiteral(question.choices, std::identity())},
        {"answer", question.choices.empty() ? "" : std::to_string(question.answer + 1)},
        {"because", unlessEmpty(question.because)}};
}

std::vector<std::string> assignmentsOf(const Bookmark& bookmark, const Riddle& riddle,
                                       bool isInline)
{
    std::vector<std::string> lines;
    for (const Fields& fields : {otherFields(bookmark, riddle.job.has_value()),
                                 jobFields(bookmark.moment.job.get(), riddle.job, isInline)}) {
        for (const auto& [key, literal] : fields) {
            if (!literal.empty())
                lines.push_back(std::string(key).append(" = ").append(literal));
        }
    }
    return lines;
}

std::string inlineTableOf(const Bookmark& bookmark, const Riddle& riddle)
{
    return "{ " + joined(assignmentsOf(bookmark, riddle, true), ", ") + " }";
}

/// For each wanted bookmark, the index of the old one whose table it takes over, if any. An
/// unchanged bookmark is matched first, then one with the same moment, and then with the same name.
std::vector<std::optional<std::size_t>> matchTables(const std::vector<Bookmark>& old,
                                                    const std::vector<Bookmark>& wanted)
{
    std::vector<std::optional<std::size_t>> matches(wanted.size());
    std::vector<bool> isTaken(old.size());
    const auto matchBy = [&](const auto& keyOf, const auto& isMatch) {
        std::multimap<decltype(keyOf(Bookmark())), std::size_t> free;
        for (std::size_t i = 0; i < old.size(); ++i) {
            if (!isTaken[i])
                free.emplace(keyOf(old[i]), i);
        }
        for (std::size_t i = 0; i < wanted.size(); ++i) {
            const auto key = keyOf(wanted[i]);
            for (auto each = free.lower_bound(key);
                 !matches[i] && each != free.end() && each->first == key; ++each) {
                if (isMatch(old[each->second], wanted[i])) {
                    matches[i] = each->second;
                    isTaken[each->second] = true;
                    free.erase(each);
                    break;
                }
            }
        }
    };
    matchBy([](const Bookmark& each) { return std::pair(each.moment.step, each.name); },
            std::equal_to());
    matchBy([](const Bookmark& each) { return each.moment.step; },
            [](const Bookmark& a, const Bookmark& b) { return a.moment == b.moment; });
    matchBy([](const Bookmark& each) { return std::pair(each.moment.step, each.name); },
            [](const Bookmark& a, const Bookmark& b) { return a.moment.mode == b.moment.mode; });
    matchBy([](const Bookmark& each) { return each.name; },
            [](const Bookmark& a, const Bookmark&) { return !a.name.empty(); });
    return matches;
}

void reviseTable(TomlEditor& editor, const TomlNode& table, const Bookmark& old,
                 const Bookmark& bookmark, const Riddle& found, const Riddle& wanted)
{
    const bool isOwnRunChanged = wanted.job && !wanted.job->hasSameRun(*found.job);
    const bool isJobChanged =
        !old.moment.hasSameRun(bookmark.moment) || (isOwnRunChanged && !standsAlone(table));
    if (!isJobChanged && old == bookmark)
        return;
    const bool isInline = editor.isInline(table);
    Fields changes;
    const Fields before = otherFields(old, found.job.has_value());
    for (const auto& field : otherFields(bookmark, wanted.job.has_value())) {
        const bool isModeOfOtherJob = isJobChanged && field.first == "mode";
        if (std::ranges::count(before, field) == 0 || isModeOfOtherJob)
            changes.push_back(field);
    }
    if (isJobChanged)
        std::ranges::move(jobFields(bookmark.moment.job.get(), wanted.job, isInline),
                          std::back_inserter(changes));
    std::erase_if(changes, [&](const auto& field) {
        return field.second.empty() && table.find(field.first) == nullptr;
    });

    // A key can't be taken out of a table in braces, so that is written afresh.
    const bool isRewritten =
        isInline && (table.items.empty() || std::ranges::any_of(changes, [&](const auto& field) {
                         const TomlNode* value = table.find(field.first);
                         return field.second.empty() ||
                                (value != nullptr && !editor.isInline(*value));
                     }));
    if (isRewritten) {
        editor.replace(table, inlineTableOf(bookmark, wanted));
        return;
    }
    for (const auto& [key, literal] : changes) {
        if (literal.empty())
            editor.erase(*table.find(key));
        else
            editor.set(table, key, literal);
    }
}

/// Adds bookmarks at the end, in the same TOML style as those already in the text.
std::string withBookmarksAdded(std::string text, const std::vector<Bookmark>& added,
                               const Riddle& wanted)
{
    TomlEditor editor(std::move(text));
    const TomlNode* key = editor.root().find("bookmark");
    std::vector<std::string> pieces;
    if (key != nullptr && editor.isInline(*key)) {
        for (const Bookmark& bookmark : added)
            pieces.push_back(inlineTableOf(bookmark, wanted));
        editor.splice(*key, key->items.size(), 0, pieces);
        return editor.result();
    }
    for (const Bookmark& bookmark : added) {
        pieces.emplace_back();
        pieces.push_back("[[" + tomlKey(key != nullptr ? key->key : "bookmark") + "]]");
        std::ranges::copy(assignmentsOf(bookmark, wanted, false), std::back_inserter(pieces));
    }
    editor.appendLines(std::span(pieces).subspan(1));
    return editor.result();
}

/// A lone bookmark may be written as a table, and not as a list of one.
std::string withBookmarksInAList(std::string text, const Riddle& found)
{
    TomlEditor editor(std::move(text));
    const TomlNode* key = editor.root().find("bookmark");
    if (key == nullptr || key->kind != TomlNode::Kind::Table)
        return editor.result();
    if (editor.isInline(*key) || editor.hasHeading(*key)) {
        editor.wrapInList(*key);
        return editor.result();
    }
    editor.erase(*key);
    return withBookmarksAdded(editor.result(), found.bookmarks, found);
}

} // namespace

bool fitsFormatOne(const Riddle& riddle)
{
    const auto isPlain = [&](const Bookmark& each) {
        const Moment& moment = each.moment;
        return moment.job && moment.job->hasSameRun(*riddle.job) &&
               moment.job->story == riddle.job->story &&
               each ==
                   Bookmark{{moment.job, BookmarkMode::Watch, moment.step}, each.name, each.note};
    };
    return riddle.job && std::ranges::all_of(riddle.bookmarks, isPlain) &&
           std::ranges::is_sorted(riddle.bookmarks, {},
                                  [](const Bookmark& each) { return each.moment.step; });
}

std::string patchBookmarks(std::string text, const Riddle& found, const Riddle& wanted,
                           bool keepsOrder)
{
    const bool isOwnRunSame = !wanted.job || wanted.job->hasSameRun(*found.job);
    if (wanted.bookmarks == found.bookmarks && (isOwnRunSame || wanted.bookmarks.empty()))
        return text;
    text = withBookmarksInAList(std::move(text), found);
    TomlEditor editor(text);
    const Gallery unused;
    const std::vector<const TomlNode*> tables =
        BookmarkReader(editor.root(), text, unused).tables();
    const TomlNode* list = editor.root().find("bookmark");
    const auto matches = matchTables(found.bookmarks, wanted.bookmarks);

    // For each table of the text, in the text's order, its index in the lesson.
    std::vector<std::optional<std::size_t>> ranks(tables.size());
    std::vector<Bookmark> added;
    for (std::size_t i = 0; i < matches.size(); ++i) {
        if (const auto old = matches[i]) {
            reviseTable(editor, *tables[*old], found.bookmarks[*old], wanted.bookmarks[i], found,
                        wanted);
            ranks[tables[*old] - list->items.data()] = i;
        } else {
            added.push_back(wanted.bookmarks[i]);
            ranks.emplace_back(i);
        }
    }
    std::vector<std::size_t> destinations;
    for (std::size_t i = 0; i < ranks.size(); ++i) {
        if (const auto rank = ranks[i])
            destinations.push_back(*rank);
        else if (editor.isInline(*list))
            editor.splice(*list, i, 1, {});
        else
            editor.erase(list->items[i]);
    }
    text = added.empty() ? editor.result() : withBookmarksAdded(editor.result(), added, wanted);

    // Format 1 sorts by step, so there the order of the text matters only among equal steps.
    std::map<Step, std::size_t> latest;
    const bool isInOrder = std::ranges::all_of(destinations, [&](std::size_t index) {
        const Step group = keepsOrder ? 0 : wanted.bookmarks[index].moment.step;
        return std::exchange(latest[group], index) <= index;
    });
    if (isInOrder)
        return text;
    TomlEditor sorter(std::move(text));
    sorter.reorder(*sorter.root().find("bookmark"), destinations);
    return sorter.result();
}

} // namespace rs
