#include "core/crossing/river_rules.h"

#include <cstring>

namespace rs::river {

std::vector<std::uint8_t> Rules::safeStates() const
{
    std::vector<std::uint8_t> safe(stateCount());
    for (int sheep = 0; sheep <= m_all.sheep; ++sheep) {
        for (int wolves = 0; wolves <= m_all.wolves; ++wolves) {
            for (const Bank farmer : {Bank::Near, m_carriesBack ? Bank::Far : Bank::Near}) {
                const State state{{sheep, wolves}, farmer};
                safe[indexOf(state)] = isSafe(state) ? 1 : 0;
            }
        }
    }
    return safe;
}

int Rules::skipLoads(State state, Load& load, std::span<const std::uint8_t> open) const
{
    int skipped = 0;
    for (Load next = load; nextLoad(state, next); next = load) {
        const auto run = open.subspan(indexOf(after(state, next)), swapsLeft(state, next) + 1);
        const auto* found =
            static_cast<const std::uint8_t*>(std::memchr(run.data(), 1, run.size()));
        const auto futile =
            static_cast<int>(found != nullptr ? found - run.data() : std::ssize(run));
        if (futile > 0)
            load = swapped(state, next, futile - 1);
        skipped += futile;
        if (found != nullptr)
            break;
    }
    return skipped;
}

} // namespace rs::river
