#include "core/puzzles/knowledge/written/symbolic/symbolic_frame.h"
#include <ranges>

namespace rs::knowledge::written {

SymbolicFrame::SymbolicFrame(std::shared_ptr<const Model> written,
                             std::unique_ptr<SymbolicSets> store)
    : model(std::move(written)), sets(std::move(store)), algebra(*model, *sets)
{
}

void SymbolicFrame::tell(int stage, const std::vector<int>& listeners, Observation told)
{
    if (m_tellings.empty() || m_tellings.back().stage != stage)
        m_tellings.push_back({stage, listeners, std::move(told)});
}

std::size_t SymbolicFrame::tellingsBy(int stage) const
{
    return std::ranges::upper_bound(m_tellings, stage, {}, &Telling::stage) - m_tellings.begin();
}

const SymbolicView& SymbolicFrame::viewOf(const std::vector<int>& people, int stage)
{
    const std::pair key(people, tellingsBy(stage));
    if (const auto known = m_views.find(key); known != m_views.end())
        return known->second;

    std::vector<const Observation*> given;
    for (const int person : people) {
        for (const Observation& sight : sights[person])
            given.push_back(&sight);
    }
    for (const Telling& telling : std::span(m_tellings).first(key.second)) {
        if (std::ranges::find_first_of(people, telling.listeners) != people.end())
            given.push_back(&telling.told);
    }
    SymbolicView view{.isHidden = std::vector<bool>(model->cellCount(), true),
                      .firstRank = std::numeric_limits<int>::max()};
    for (const Observation* each : given) {
        for (const int cell : each->cells)
            view.isHidden[cell] = false;
    }
    std::vector<int> hidden;
    for (int cell = 0; cell < std::ssize(view.isHidden); ++cell) {
        if (view.isHidden[cell]) {
            hidden.push_back(cell);
            view.firstRank = std::min(view.firstRank, sets->rankOf(cell));
        }
    }
    view.hidden = sets->select(hidden);
    for (const auto& each : std::views::reverse(given)) {
        if (const auto& value = each->value)
            view.relation &=
                algebra.equal(*value, algebra.primed(*value, view.hidden, view.isHidden));
    }
    if (!view.relation.isEverything())
        view.firstRank = 0;
    return m_views[key] = std::move(view);
}

Set SymbolicFrame::lookalikes(const SymbolicView& view, const Set& set) const
{
    const bool isPlain = view.relation.isEverything();
    return sets->exists(isPlain ? set : sets->primed(set, view.hidden), view.relation, view.hidden,
                        !isPlain);
}

Set SymbolicFrame::connected(const std::vector<int>& people, int stage, const Set& worlds, Set set)
{
    constexpr int mostEndlessRounds = 300;
    for (int round = 0; round < mostEndlessRounds || !model->isEndless(); ++round) {
        const Set before = set;
        for (const int person : people)
            set |= worlds & lookalikes(viewOf({person}, stage), set);
        if ((set - before).isEmpty())
            return set;
    }
    throw Error(Text::tr("The chains of doubts go on beyond %1 links, so with an endless range "
                         "this common knowledge can’t be worked out.")
                    .with(mostEndlessRounds),
                {}, ErrorKind::TooLarge);
}

} // namespace rs::knowledge::written
