#include "core/puzzles/knowledge/written/model.h"

#include "core/puzzles/knowledge/possible_worlds.h"

#include <algorithm>

namespace rs::knowledge::written {

std::optional<std::uint64_t> Variable::indexOf(Scalar value) const
{
    if (!listed.empty()) {
        const auto found = std::ranges::find(listed, value);
        return found == listed.end() ? std::nullopt
                                     : std::optional<std::uint64_t>(found - listed.begin());
    }
    const auto index = static_cast<std::uint64_t>(value) - static_cast<std::uint64_t>(first);
    if (value < first || value > maxWrittenNumber || (!isEndless() && index >= count))
        return std::nullopt;
    return index;
}

bool Model::isEndless() const
{
    return std::ranges::any_of(variables, &Variable::isEndless);
}

std::optional<int> Model::crowdVariable() const
{
    const auto found = std::ranges::find(variables, people.size(), &Variable::length);
    if (found == variables.end() || peopleLists.size() != 1)
        return std::nullopt;
    return static_cast<int>(found - variables.begin());
}

std::optional<std::size_t> Model::cellOf(const Term& term) const
{
    const bool isItem = term.op == Op::Index && term.operands.back().op == Op::Constant;
    const Term& name = isItem ? term.operands.front() : term;
    if (name.op != Op::Name || name.slot >= std::ssize(variables))
        return std::nullopt;
    const Variable& variable = variables[name.slot];
    const auto length = static_cast<Scalar>(variable.cellCount());
    const Scalar index = isItem ? term.operands.back().value : 0;
    if (variable.length.has_value() != isItem || index < -length || index >= length)
        return std::nullopt;
    return variable.firstCell + static_cast<std::size_t>((index + length) % length);
}

std::vector<int> Model::cellsRead(const Term& term) const
{
    std::vector<int> cells;
    const auto gather = [&](const auto& self, const Term& each) -> void {
        if (const auto cell = cellOf(each)) {
            cells.push_back(static_cast<int>(*cell));
        } else if (each.op == Op::Name && each.slot < std::ssize(variables)) {
            for (std::size_t i = 0; i < variables[each.slot].cellCount(); ++i)
                cells.push_back(static_cast<int>(variables[each.slot].firstCell + i));
        } else if (!each.isAboutKnowledge()) {
            for (const Term& operand : each.operands)
                self(self, operand);
        }
    };
    gather(gather, term);
    return cells;
}

std::string Model::spell(std::size_t cell, Scalar value) const
{
    const Variable& variable = variableOf(cell);
    if (variable.isTruth)
        return value != 0 ? "true" : "false";
    return variable.spellings.contains(value) ? variable.spellings.at(value)
                                              : declared.texts.spell(value);
}

void Model::layOutCells()
{
    variableAt.clear();
    for (int index = 0; Variable & variable : variables) {
        variable.firstCell = variableAt.size();
        variableAt.insert(variableAt.end(), variable.cellCount(), index++);
    }
    if (!rows.empty()) {
        combinations = static_cast<std::uint32_t>(rows.size() / variables.size());
        return;
    }
    combinations.reset();
    strides.resize(cellCount());
    std::uint64_t product = 1;
    for (std::size_t cell = cellCount(); cell-- > 0;) {
        strides[cell] = static_cast<std::uint32_t>(product);
        product *= std::min(variableOf(cell).count, maxWorlds + 1);
        if (product == 0 || product > maxWorlds)
            return;
    }
    combinations = static_cast<std::uint32_t>(product);
}

} // namespace rs::knowledge::written
