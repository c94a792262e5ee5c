#include "core/puzzles/knowledge/written/worlds.h"

namespace rs::knowledge::written {

int stageWithin(const Term& term, int stage)
{
    if (term.op == Op::Initially)
        return 0;
    return term.op == Op::Before ? std::max(0, stage - 1) : stage;
}

Set Worlds::oneDoubtFrom(const std::vector<int>& people, const Set& set, int stage)
{
    Set reached = set;
    for (const int person : people)
        reached |= alike({person}, set, stage);
    return reached;
}

const std::vector<Term>* writtenItems(const Term& term)
{
    if ((term.op == Op::Call || term.op == Op::Cached) && term.operands.size() == 1)
        return writtenItems(term.operands.front());
    const bool isWritten = (term.op == Op::List || term.op == Op::Unrolled) &&
                           std::ranges::count(term.operands, Op::If, &Term::op) == 0;
    return isWritten ? &term.operands : nullptr;
}

} // namespace rs::knowledge::written
