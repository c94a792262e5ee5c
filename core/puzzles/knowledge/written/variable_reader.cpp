// Reads a knowledge puzzle's `[variables]` or `[worlds]`.
#include "core/engine/puzzle/parameters.h"
#include "core/expression/lexer.h"
#include "core/input/characters.h"
#include "core/input/readers.h"
#include "core/puzzles/knowledge/written/world_evaluator.h"
#include "core/toml/toml_tree.h"

#include <algorithm>
#include <set>

namespace rs::knowledge::written {
namespace {

/// Whether `text` begins like a range: "2..", "-3-".
bool looksLikeRange(const std::string& text)
{
    const std::size_t digit = text.find_first_not_of("+-");
    const std::size_t mark = text.find_first_not_of("0123456789 ", digit);
    return text.find("..") != std::string::npos ||
           (mark != digit && mark != std::string::npos && (text[mark] == '-' || text[mark] == '~'));
}

class VariableReader {
public:
    VariableReader(const Settings& settings, const TomlNode& root, Model& model)
        : m_settings(settings), m_root(root), m_model(model)
    {
    }

    void read()
    {
        const TomlNode* listed = m_root.find("worlds");
        if (listed != nullptr && m_root.find("variables") != nullptr)
            throw listed->error(
                Text::tr("There are both [variables] and [worlds]. Keep one of them."));
        if (listed != nullptr)
            readRows(*listed);
        else
            readRanges(m_root.require("variables", "[variables]"));
        mergeCaseVariants();
        readDeclarations(m_root, m_settings, m_model.names, m_model.declared);
        m_model.layOutCells();
    }

private:
    Scalar valueOf(const TomlNode& node)
    {
        if (node.kind == TomlNode::Kind::Text)
            return m_model.declared.texts.declare(node.text);
        if (node.kind == TomlNode::Kind::Boolean)
            return node.text == "true" ? 1 : 0;
        return node.read([](const std::string& typed) {
            return readInteger(typed, -maxWrittenNumber, maxWrittenNumber);
        });
    }

    Variable& declare(const std::string& name, SourceSpan place)
    {
        if (std::ranges::count(m_model.names, name) > 0)
            throw Error(Text::tr("%1 is given twice. Keep one of them.").with(inQuotes(name)))
                .at(place);
        if (m_model.names.size() == maxVariables)
            throw Error(Text::tr("There are more than %1 variables, which is the limit.")
                            .with(maxVariables),
                        {}, ErrorKind::TooLarge)
                .at(place);
        m_model.names.push_back(name);
        return m_model.variables.emplace_back();
    }

    static void list(Variable& variable, const std::vector<Scalar>& values)
    {
        std::set<Scalar> seen;
        std::ranges::copy_if(values, std::back_inserter(variable.listed),
                             [&](Scalar value) { return seen.insert(value).second; });
        variable.count = variable.listed.size();
    }

    /// Reads lists such as "1, 2, 3" and "red, white", as on the command line.
    std::vector<Scalar> typedValues(const std::string& typed)
    {
        std::vector<Scalar> values;
        const bool areNumbers = typed.find_first_not_of("0123456789+-,; ") == std::string::npos;
        for (const std::string_view item : splitAt(typed, areNumbers ? ",; " : ",;"))
            values.push_back(areNumbers ? readInteger(item, -maxWrittenNumber, maxWrittenNumber)
                                        : m_model.declared.texts.declare(plainForm(item)));
        return values;
    }

    /// Its ends are numbers as people type them, or else expressions of the parameters.
    void readEnds(Variable& variable, const TomlNode& node, const Declarations& parameters) const
    {
        const LocatedText source = node.locatedText();
        const std::string plain = plainForm(source.text);
        const std::size_t dots = plain.find("..");
        const std::string last =
            dots == std::string::npos ? "0" : plainForm(plain.substr(dots + 2));
        const bool isEndless = last.empty() || last == "." || last == "∞";
        Scalar most = 0;
        try {
            std::tie(variable.first, most) = node.read([&](const std::string&) {
                return readRange(isEndless ? plain.substr(0, dots) : plain, -maxWrittenNumber,
                                 maxWrittenNumber);
            });
        } catch (const Error&) {
            if (dots == std::string::npos || parameters.parameters.empty())
                throw;
            const LocatedText ends{plain, source.whole,
                                   plain == source.text ? source.start : std::nullopt};
            variable.first =
                constantIn(ends, parameters, -maxWrittenNumber, maxWrittenNumber, 0, dots);
            if (!isEndless)
                most = constantIn(ends, parameters, variable.first, maxWrittenNumber, dots + 2);
        }
        variable.count = isEndless ? 0 : static_cast<std::uint64_t>(most - variable.first) + 1;
    }

    void readDomain(Variable& variable, const TomlNode& node, const Declarations& parameters)
    {
        std::vector<Scalar> values;
        if (node.kind != TomlNode::Kind::Text) {
            std::ranges::transform(node.list(), std::back_inserter(values),
                                   [this](const TomlNode& item) { return valueOf(item); });
            variable.isTruth = std::ranges::all_of(node.list(), [](const TomlNode& item) {
                return item.kind == TomlNode::Kind::Boolean;
            });
        } else if (looksLikeRange(plainForm(node.text))) {
            readEnds(variable, node, parameters);
            return;
        } else {
            values = node.read(
                [this](const std::string& typed) { return typedValues(plainForm(typed)); });
        }
        if (values.empty())
            throw node.error(Text::tr("There are no values here. Write a range like \"1..9\", or a "
                                      "list like [\"red\", \"white\"]."));
        list(variable, values);
    }

    void readRanges(const TomlNode& table)
    {
        if (table.entries().empty())
            throw table.error(Text::tr("There are no variables. Add a line like: %1")
                                  .with(std::string("x = \"1..9\"")));
        // The model's own copy comes later, so that the variables' texts are declared first.
        Declarations parameters;
        readDeclarations(m_root, m_settings, {}, parameters);
        std::size_t cells = 0;
        for (const TomlNode& node : table.entries()) {
            const auto [name, length] = readListKey(node, parameters, maxCells);
            Variable& variable = declare(name, node.keyPlace);
            variable.length = length;
            readDomain(variable, node, parameters);
            if (!parameters.hasBitwise && (length || variable.isEndless()))
                throw node.error(Text::tr("This needs format = 2 at the top of the file."));
            cells += variable.cellCount();
            if (cells > maxCells) {
                throw node.error(Text::tr("With the items of lists, there are more than %1 "
                                          "variables, which is the limit.")
                                     .with(maxCells),
                                 ErrorKind::TooLarge);
            }
        }
    }

    void readRows(const TomlNode& table)
    {
        table.allowOnly({"columns", "rows"});
        for (const TomlNode& column :
             table.require("columns", R"(columns = ["month", "day"])").list())
            declare(column.locatedText().text, column.place).isTruth = true;
        const TomlNode& rows = table.require("rows", R"(rows = [["May", 15], ["June", 17]])");
        if (m_model.names.empty() || rows.list().empty())
            throw table.error(
                Text::tr("There are no worlds. Give at least one column and one row."));

        const std::size_t width = m_model.names.size();
        std::vector<Scalar> cells;
        std::set<std::vector<Scalar>> seen;
        for (const TomlNode& row : rows.list()) {
            if (row.list().size() != width) {
                throw row.error(
                    Text::tr("This row has %1 values. Give one for each column, which makes %2.",
                             "This row has %1 value. Give one for each column, which makes %2.",
                             row.list().size())
                        .with(width));
            }
            std::vector<Scalar> values;
            for (const TomlNode& cell : row.list()) {
                m_model.variables[values.size()].isTruth &= cell.kind == TomlNode::Kind::Boolean;
                values.push_back(valueOf(cell));
            }
            if (seen.insert(values).second)
                cells.insert(cells.end(), values.begin(), values.end());
        }
        m_model.rows.resize(cells.size());
        for (std::size_t column = 0; column < width; ++column)
            indexColumn(column, cells);
    }

    /// Orders a column's values: texts by first appearance, then numbers in ascending order.
    void indexColumn(std::size_t column, const std::vector<Scalar>& cells)
    {
        std::vector<Scalar> values;
        for (std::size_t cell = column; cell < cells.size(); cell += m_model.names.size())
            values.push_back(cells[cell]);
        Variable& variable = m_model.variables[column];
        list(variable, values);
        std::ranges::sort(variable.listed);
        std::map<Scalar, std::uint32_t> indices;
        for (std::uint32_t index = 0; index < variable.count; ++index)
            indices[variable.listed[index]] = index;
        for (std::size_t cell = column; cell < cells.size(); cell += m_model.names.size())
            m_model.rows[cell] = indices.at(cells[cell]);
    }

    /// Treats one variable's "Red" and another's "red" as the same value, unless some variable has
    /// both, as with "A" and "a".
    void mergeCaseVariants()
    {
        const std::vector<std::vector<Scalar>> groups = m_model.declared.texts.caseVariants();
        std::map<Scalar, Scalar> firstOfGroup;
        for (const std::vector<Scalar>& group : groups) {
            for (const Scalar value : group)
                firstOfGroup[value] = group.front();
        }
        const std::set<Scalar> keptApart = groupsWithinAVariable(firstOfGroup);
        for (Variable& variable : m_model.variables) {
            for (Scalar& value : variable.listed) {
                const auto first = firstOfGroup.find(value);
                if (first == firstOfGroup.end() || keptApart.contains(first->second))
                    continue;
                variable.spellings[first->second] = m_model.declared.texts.spell(value);
                value = first->second;
            }
        }
        for (const std::vector<Scalar>& group : groups) {
            if (!keptApart.contains(group.front()))
                m_model.declared.texts.merge(group);
        }
    }

    /// The groups of case variants of which some variable has more than one. Each group is
    /// identified by its first member.
    std::set<Scalar> groupsWithinAVariable(const std::map<Scalar, Scalar>& firstOfGroup)
    {
        std::set<Scalar> groups;
        for (const Variable& variable : m_model.variables) {
            std::map<Scalar, Scalar> seen;
            for (const Scalar value : variable.listed) {
                const auto first = firstOfGroup.find(value);
                if (first == firstOfGroup.end() || seen.emplace(first->second, value).second)
                    continue;
                groups.insert(first->second);
                if (!m_model.rows.empty())
                    m_model.mixedCase = {seen.at(first->second), value};
            }
        }
        return groups;
    }

    const Settings& m_settings;
    const TomlNode& m_root;
    Model& m_model;
};

} // namespace

void readVariables(const Settings& settings, const TomlNode& file, Model& model)
{
    VariableReader(settings, file, model).read();
}

std::pair<std::string, std::optional<std::size_t>>
readListKey(const TomlNode& node, const Declarations& declared, std::size_t longest)
{
    const std::string key = plainForm(node.key);
    const std::size_t open = key.find('[');
    const std::string name = plainForm(key.substr(0, open));
    if (open == std::string::npos || !key.ends_with(']') || !isName(name))
        return {node.key, std::nullopt};
    return {name, static_cast<std::size_t>(constantIn({key, node.keyPlace}, declared, 1,
                                                      static_cast<Scalar>(longest), open + 1,
                                                      key.size() - 1))};
}

} // namespace rs::knowledge::written
