// Divides a symbolic set into the very groups that a list of the worlds would make.
#pragma once

#include "core/puzzles/knowledge/sets/symbolic_sets.h"
#include "core/puzzles/knowledge/written/model.h"

namespace rs::knowledge::written {

class SymbolicGrouping {
public:
    /// Whether the worlds could be listed, no variable is a list, everybody sees only plain
    /// variables, and nothing is told in private.
    [[nodiscard]] static bool appliesTo(const Model& model);

    /// `all` is the worlds before any statement.
    SymbolicGrouping(const Model& model, SymbolicSets& sets, Set all);

    [[nodiscard]] std::vector<Set> groupsOf(const Set& struck, std::optional<int> speaker);

private:
    /// Some cells, each with the index of a value, from the most significant to the least.
    using Digits = std::vector<std::pair<int, std::int64_t>>;

    /// Everything whose key falls in an earlier bucket.
    [[nodiscard]] const Set& before(std::uint64_t bucket, std::optional<int> speaker);
    /// These are empty if no key is that large.
    [[nodiscard]] std::optional<Digits> worldAtStartOf(std::uint64_t bucket);
    [[nodiscard]] std::optional<Digits> viewAtStartOf(std::uint64_t bucket, int speaker) const;

    const Model& m_model;
    SymbolicSets& m_sets;
    Set m_all;
    std::map<std::pair<std::uint64_t, std::optional<int>>, Set> m_before;
};

} // namespace rs::knowledge::written
