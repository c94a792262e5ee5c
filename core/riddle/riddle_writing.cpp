#include "core/riddle/riddle_writing.h"

#include "core/text/toml_tree.h"

#include <algorithm>
#include <ranges>

namespace rs {
namespace {

std::string literalFor(const Setting& setting, const std::string& value)
{
    const bool isBare =
        setting.type == Setting::Type::Integer || setting.type == Setting::Type::Boolean;
    return isBare ? value : tomlString(value);
}

std::string stepLiteral(Step step)
{
    return step == lastStep ? tomlString("last") : std::to_string(step);
}

/// Whether it stands after a key and `=`, and not under a heading of its own.
bool isAssigned(const TomlNode& node)
{
    return node.begin > node.keyBegin;
}

class Patcher {
public:
    explicit Patcher(std::string text)
        : m_text(std::move(text)),
          m_lineEnd(m_text.find("\r\n") == std::string::npos ? "\n" : "\r\n")
    {
    }

    [[nodiscard]] std::string take() { return std::move(m_text); }

    /// A new key goes below the last one that comes before any heading.
    void set(const std::string& key, const std::string& literal)
    {
        const TomlNode root = readToml(m_text);
        if (const TomlNode* node = root.find(key); node != nullptr && isAssigned(*node)) {
            m_text.replace(node->begin, node->end - node->begin, literal);
            return;
        }
        if (const TomlNode* table = root.find(key)) {
            erase(*table);
            set(key, literal);
            return;
        }
        std::size_t last = 0;
        for (const TomlNode& node : root.items)
            last = isAssigned(node) ? std::max(last, node.end) : last;
        m_text.insert(lineEndAfter(last), m_lineEnd + key + " = " + literal);
    }

    void setBookmarks(std::vector<Bookmark> wanted)
    {
        const TomlNode root = readToml(m_text);
        const TomlNode* node = root.find("bookmark");
        if (node != nullptr && (isAssigned(*node) || node->kind == TomlNode::Kind::Table)) {
            erase(*node); // No other can be added to that.
        } else if (node != nullptr) {
            for (const TomlNode& table : std::views::reverse(node->items)) {
                if (const auto kept = std::ranges::find(wanted, readBookmark(table));
                    kept != wanted.end())
                    wanted.erase(kept);
                else
                    eraseTable(table);
            }
        }
        for (const Bookmark& bookmark : wanted) {
            while (!m_text.ends_with(m_lineEnd + m_lineEnd))
                m_text += m_lineEnd;
            m_text += "[[bookmark]]" + m_lineEnd + "step = " + stepLiteral(bookmark.step) +
                      m_lineEnd + "name = " + tomlString(bookmark.name) + m_lineEnd;
            if (!bookmark.note.empty())
                m_text += "note = " + tomlString(bookmark.note) + m_lineEnd;
        }
    }

private:
    [[nodiscard]] std::size_t lineEndAfter(std::size_t offset) const
    {
        return std::min(m_text.find_first_of("\r\n", offset), m_text.size());
    }

    /// The line end goes too, unless a comment is left on the line.
    void erase(std::size_t begin, std::size_t end)
    {
        end = std::min(m_text.find_first_not_of(" \t", end), m_text.size());
        m_text.erase(
            begin,
            end - begin +
                (m_text.compare(end, m_lineEnd.size(), m_lineEnd) == 0 ? m_lineEnd.size() : 0));
    }

    void erase(const TomlNode& node)
    {
        if (isAssigned(node))
            erase(node.keyBegin, node.end);
        else if (node.kind == TomlNode::Kind::Table)
            eraseTable(node);
    }

    void eraseTable(const TomlNode& table)
    {
        // Each line from its start, since a key may be the last part of a dotted one.
        const auto lineStart = [this](std::size_t offset) {
            return offset == 0 ? 0 : m_text.find_last_of("\r\n", offset - 1) + 1;
        };
        for (const TomlNode& item : std::views::reverse(table.items))
            erase(lineStart(item.keyBegin), item.end);
        if (m_text.compare(table.begin, 1, "[") != 0 ||
            (!table.items.empty() &&
             lineStart(table.begin) == lineStart(table.items.front().keyBegin)))
            return;
        erase(lineStart(table.begin), table.end);
        while (m_text.ends_with(m_lineEnd + m_lineEnd))
            m_text.resize(m_text.size() - m_lineEnd.size());
    }

    std::string m_text;
    std::string m_lineEnd;
};

} // namespace

std::string writeRiddle(const Job& job)
{
    std::string text = "format = " + std::to_string(riddleFormat) +
                       "\npuzzle = " + tomlString(job.puzzle->id) + "\n";
    if (!job.title.empty())
        text += "title = " + tomlString(job.title) + "\n";
    if (!job.story.empty())
        text += "story_text = " + tomlString(job.story) + "\n";
    // Defaults are written too, so that there is something to edit.
    for (const Setting& setting : job.puzzle->settings) {
        const std::string& value = job.settings.at(setting.key);
        if (value != setting.initial ||
            (!setting.isRare && !value.empty() && setting.appliesTo(job.algorithm->id)))
            text += setting.key + " = " + literalFor(setting, value) + "\n";
    }
    if (job.puzzle->algorithms.size() > 1)
        text += "algorithm = " + tomlString(job.algorithm->id) + "\n";
    return text;
}

std::string patchRiddle(std::string text, const Riddle& wanted)
{
    const Riddle found = readRiddle(text);
    const Job& job = wanted.job;
    const bool namesMethod = readToml(text).find(algorithmKey) != nullptr;
    Patcher patcher(std::move(text));
    for (const Setting& setting : job.puzzle->settings) {
        if (const std::string& value = job.settings.at(setting.key);
            value != found.job.settings.at(setting.key))
            patcher.set(setting.key, literalFor(setting, value));
    }
    // A step means something only with its method, and the default one may depend on the settings.
    const bool restsOnMethod = wanted.step != found.step || wanted.bookmarks != found.bookmarks ||
                               job.algorithm != job.puzzle->algorithms.data();
    if (job.algorithm != found.job.algorithm ||
        (!namesMethod && restsOnMethod && job.puzzle->algorithms.size() > 1))
        patcher.set(algorithmKey, tomlString(job.algorithm->id));
    if (wanted.step != found.step)
        patcher.set("step", stepLiteral(wanted.step));
    if (wanted.bookmarks != found.bookmarks)
        patcher.setBookmarks(wanted.bookmarks);
    return patcher.take();
}

} // namespace rs
