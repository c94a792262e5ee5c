#include "core/lesson/bookmark_reader.h"

#include "core/engine/compare/comparison.h"
#include "core/input/characters.h"
#include "core/input/readers.h"
#include "core/puzzles/catalogue.h"
#include "core/toml/toml_tree.h"

#include <algorithm>

namespace rs {
namespace {

const std::vector<std::string>& bookmarkKeys()
{
    static const std::vector<std::string> keys{
        "step",   "name",       "note",  "text",  "puzzle",   "source", "settings", "algorithm",
        "mode",   "algorithms", "level", "to",    "every",    "show",   "question", "choices",
        "answer", "because",    "code",  "claim", "thoughts", "suppose"};
    return keys;
}

template <class Enum>
Enum wordIn(const TomlNode& node, std::span<const std::string> words)
{
    return node.read(
        [&](const std::string& typed) { return static_cast<Enum>(readName(typed, words)); });
}

void refuseKeys(const TomlNode& table, std::initializer_list<const char*> keys, const Text& reason)
{
    for (const char* key : keys) {
        if (const TomlNode* node = table.find(key))
            throw Error(Text(reason).with(inQuotes(node->key))).at(node->keyPlace);
    }
}

void requireFormatTwo(const TomlNode& table)
{
    for (const std::string& key : std::span(bookmarkKeys()).subspan(3))
        refuseKeys(table, {key.c_str()},
                   Text::tr("%1 in a bookmark needs format = 2 at the top of the file."));
}

std::optional<TeacherQuestion> questionIn(const TomlNode& table)
{
    if (table.find("question") == nullptr) {
        refuseKeys(table, {"choices", "answer", "because"},
                   Text::tr("%1 belongs to a question. Add a line like: question = \"Why?\""));
        return std::nullopt;
    }
    TeacherQuestion question{.prompt = table.textAt("question"),
                             .because = table.textAt("because")};
    for (const TomlNode& choice : table.listAt("choices"))
        question.choices.push_back(choice.locatedText().text);
    if (question.choices.empty()) {
        refuseKeys(
            table, {"answer"},
            Text::tr("%1 is the number of a choice. Add a line like: choices = [\"yes\", \"no\"]"));
        return question;
    }
    if (question.choices.size() < 2 || question.choices.size() > TeacherQuestion::maxChoices)
        throw table.find("choices")->error(
            Text::tr("A question takes from 2 to %1 choices.").with(TeacherQuestion::maxChoices));
    question.answer = table.require("answer", "answer = 1").read([&](const std::string& typed) {
        return static_cast<int>(readInteger(typed, 1, std::ssize(question.choices))) - 1;
    });
    return question;
}

Inquiry inquiryIn(const TomlNode& table)
{
    Inquiry inquiry{table.textAt("claim")};
    for (const TomlNode& name : table.listAt("thoughts"))
        inquiry.thinkers.push_back(name.locatedText().text);
    for (const TomlNode& value : table.listAt("suppose"))
        inquiry.supposed.push_back(value.locatedText().text);
    return inquiry;
}

std::vector<const Algorithm*> comparedIn(const TomlNode& table, const Job& job)
{
    constexpr std::size_t mostCompared = 4;
    if (!canCompare(job))
        throw table.error(Text::tr("This puzzle has only one method, so there is nothing to "
                                   "compare. Use mode = \"watch\"."));
    const auto names = table.listAt("algorithms");
    std::vector<const Algorithm*> methods;
    for (const TomlNode& name : names.first(std::min(names.size(), mostCompared + 1))) {
        const Algorithm* method =
            name.read([&](const std::string& id) { return changed(job, {}, id).algorithm; });
        if (std::ranges::count(methods, method) == 0)
            methods.push_back(method);
    }
    if (!names.empty() && (methods.size() < 2 || names.size() > mostCompared))
        throw table.find("algorithms")
            ->error(Text::tr("Name from two to four different methods to compare."));
    return methods;
}

/// Moves an error in a puzzle's `source` to its line in the lesson, if the text is there as
/// written.
Error placedIn(const TomlNode& source, const Error& error)
{
    if (!source.textPlace || !error.place())
        return source.error(error.report(), error.errorKind());
    SourceSpan place = *error.place();
    place.column += place.line == 1 ? source.textPlace->column - 1 : 0;
    place.line += source.textPlace->line - 1;
    return error.at(place);
}

/// Adds what a bookmark's `settings` and `algorithm` change, ahead of `overrides`.
RiddleOverrides withChangesOf(const TomlNode& table, const std::vector<Setting>& declared,
                              RiddleOverrides overrides)
{
    if (const TomlNode* settings = table.find("settings")) {
        std::vector<std::string> keys{presetKey};
        std::ranges::transform(declared, std::inserter(keys, keys.begin()), &Setting::key);
        settings->allowOnly(keys);
        const EnteredSettings own = settingsIn(*settings, declared);
        const bool isReplaced = std::ranges::any_of(overrides.settings, [](const auto& each) {
            return comparableName(each.first) == presetKey;
        });
        if (!isReplaced)
            overrides.settings.insert(overrides.settings.begin(), own.begin(), own.end());
    }
    if (overrides.algorithm.empty())
        overrides.algorithm = table.textAt(algorithmKey);
    return overrides;
}

/// Bookmarks that spell their run the same way share one job.
std::string runSpelling(const TomlNode& table)
{
    std::string spelling;
    for (const char* key : {"puzzle", "source", "settings", algorithmKey}) {
        if (const TomlNode* node = table.find(key))
            node->spellOut(spelling);
    }
    return spelling;
}

} // namespace

bool standsAlone(const TomlNode& table)
{
    return table.find("puzzle") != nullptr || table.find("source") != nullptr;
}

BookmarkReader::BookmarkReader(const TomlNode& root, const std::string& text,
                               const Gallery& gallery, std::shared_ptr<const Job> own)
    : m_root(root), m_text(text), m_gallery(gallery), m_format(formatOf(root))
{
    if (own)
        m_jobs[""] = std::move(own);
}

std::vector<const TomlNode*> BookmarkReader::tables() const
{
    std::multimap<Step, const TomlNode*> inOrder;
    for (const TomlNode& table : m_root.listAt("bookmark"))
        inOrder.emplace(m_format == 1 ? readWithoutJob(table).moment.step : 0, &table);
    std::vector<const TomlNode*> all;
    all.reserve(inOrder.size());
    for (const auto& entry : inOrder)
        all.push_back(entry.second);
    return all;
}

Bookmark BookmarkReader::readWithoutJob(const TomlNode& table) const
{
    table.allowOnly(bookmarkKeys());
    if (m_format == 1) {
        requireFormatTwo(table);
        return {{.mode = BookmarkMode::Watch, .step = stepIn(table.require("step", "step = 12"))},
                table.textAt("name"),
                table.textAt("note")};
    }

    Bookmark bookmark{.name = table.textAt("name"),
                      .note = table.textAt("note"),
                      .text = table.textAt("text"),
                      .question = questionIn(table)};
    Moment& moment = bookmark.moment;
    const bool hasPuzzle = standsAlone(table) || m_root.find("puzzle") != nullptr;
    moment.mode = hasPuzzle ? BookmarkMode::Watch : BookmarkMode::Text;
    if (const TomlNode* mode = table.find("mode"))
        moment.mode = wordIn<BookmarkMode>(*mode, modeWords);
    else if (table.find("algorithms") != nullptr)
        moment.mode = BookmarkMode::Compare;
    if (!hasPuzzle) {
        refuseKeys(table,
                   {"settings", "algorithm", "algorithms",
                    moment.mode == BookmarkMode::Text ? "to" : "mode"},
                   Text::tr("%1 needs a puzzle. Add a line like: puzzle = \"queens\""));
    }
    if (moment.mode != BookmarkMode::Compare)
        refuseKeys(table, {"algorithms", "level"}, Text::tr("%1 is only for mode = \"compare\"."));
    if (moment.mode != BookmarkMode::Watch)
        refuseKeys(table, {"claim", "thoughts", "suppose"},
                   Text::tr("%1 is only for mode = \"watch\"."));
    moment.inquiry = inquiryIn(table);
    for (const TomlNode& panel : table.listAt("show"))
        bookmark.panels.insert(wordIn<Panel>(panel, panelWords));
    if (const TomlNode* code = table.find("code"))
        bookmark.language = wordIn<CodeLanguage>(*code, codeLanguageWords);
    if (const TomlNode* level = table.find("level"))
        moment.measure = wordIn<Measure>(*level, measureWords);

    const TomlNode* from = table.find("step");
    const TomlNode* to = table.find("to");
    const TomlNode* every = table.find("every");
    const Step step = from != nullptr ? stepIn(*from) : 0;
    const Step end = to != nullptr ? stepIn(*to) : step;
    const Stride stride =
        every != nullptr ? wordIn<Stride>(*every, strideWords) : Stride::EveryStep;
    if (end < step)
        throw to->error(
            Text::tr("The range ends before it begins. Use a step from %1 on.").with(from->text));
    if (moment.hasSteps()) {
        moment.step = step;
        bookmark.to = end > step ? std::optional(end) : std::nullopt;
        bookmark.every = bookmark.to ? stride : Stride::EveryStep;
    }
    return bookmark;
}

Bookmark BookmarkReader::read(const TomlNode& table, const RiddleOverrides& overrides)
{
    Bookmark bookmark = readWithoutJob(table);
    Moment& moment = bookmark.moment;
    if (moment.mode != BookmarkMode::Text)
        moment.job = jobOf(table, overrides);
    if (moment.mode == BookmarkMode::Compare)
        moment.compared = comparedIn(table, *moment.job);
    return bookmark;
}

std::string BookmarkReader::baseTextOf(const TomlNode& table) const
{
    if (const TomlNode* source = table.find("source")) {
        refuseKeys(table, {"puzzle"},
                   Text::tr("A bookmark takes either %1 or “source”. Keep one of them."));
        return source->locatedText().text;
    }
    return table.find("puzzle")->read([this](const std::string& typed) {
        std::vector<std::string> ids = m_gallery.ids;
        std::ranges::transform(catalogue(), std::inserter(ids, ids.begin()), &Puzzle::id);
        const std::size_t index = readName(typed, ids, Abbreviations::Refused);
        return index < catalogue().size() ? "format = 1\npuzzle = " + tomlString(ids[index])
                                          : m_gallery.textOf(ids[index]);
    });
}

std::shared_ptr<const Job> BookmarkReader::jobOf(const TomlNode& table,
                                                 const RiddleOverrides& overrides)
{
    std::shared_ptr<const Job>& job = m_jobs[runSpelling(table)];
    if (job)
        return job;

    const bool isAlone = standsAlone(table);
    const std::string text = isAlone ? baseTextOf(table) : m_text;
    constexpr std::size_t bytesPerRun = 16 << 10;
    m_runs += 1 + (isAlone || puzzleOf(m_root).isWritten() ? text.size() / bytesPerRun : 0);
    if (m_runs > maxRuns)
        throw table.error(Text::tr("A lesson can have up to %1 different puzzles and settings, or "
                                   "fewer if they are long. Split it into several files.")
                              .with(maxRuns),
                          ErrorKind::TooLarge);

    // An error in the puzzle's own text has a position there. Any other is the bookmark's.
    const TomlNode* source = table.find("source");
    const auto inBase = [&](const auto& work) {
        try {
            return work();
        } catch (const Error& error) {
            if (error.place() && isAlone)
                throw source != nullptr ? placedIn(*source, error)
                                        : table.error(error.text(), error.errorKind());
            if (error.place() || !overrides.settings.empty() || !overrides.algorithm.empty())
                throw;
            const TomlNode* blamed =
                table.find(error.setting() == algorithmKey ? algorithmKey : "settings");
            throw(blamed != nullptr ? *blamed : table).error(error.report(), error.errorKind());
        }
    };
    const TomlNode parsed = inBase([&] { return isAlone ? readToml(text) : TomlNode(); });
    const TomlNode& base = isAlone ? parsed : m_root;
    const std::vector<Setting> declared = inBase([&] {
        static_cast<void>(formatOf(base));
        return declaredSettings(puzzleOf(base), base);
    });
    const RiddleOverrides all = withChangesOf(table, declared, overrides);
    job = std::make_shared<const Job>(inBase([&] { return jobIn(base, text, all); }));
    return job;
}

} // namespace rs
