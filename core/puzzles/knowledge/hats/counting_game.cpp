// The method `counts`. When everybody sees everybody, all the line-ups with the same numbers of
// each colour stand or fall together, so only those mixtures need to be followed.
#include "core/puzzles/knowledge/hats/game.h"

#include <algorithm>
#include <bit>

namespace rs::hats {
namespace {

class CountingGame final : public HatGame {
public:
    CountingGame(const HatSetup& setup, const std::stop_token& stop)
        : HatGame(setup, stop), m_colours(setup.colours()), m_factorials{1}
    {
        for (const Colour colour : setup.hats)
            ++m_real[colour];
        for (const Colour colour : m_colours)
            m_wearers[colour] = setup.wearing(colour);
        for (std::uint64_t n = 1; n <= setup.hats.size(); ++n)
            m_factorials.push_back(m_factorials.back() * n);
        Supply mixture{};
        addMixtures(mixture, 0, setup.size());
        record.at(0);
        noteLastStep();
    }

    [[nodiscard]] BigCount initialCount() override { return lineUpsAt(0); }
    [[nodiscard]] bool isCounting() const override { return true; }

    Set remaining(int stage, const LineUp& base, const People& varying) override
    {
        // Those who have called their colour keep it, and nobody else can have it.
        People silent = m_setup.everybody();
        for (const Colour colour : m_colours)
            silent &= (m_calledBy[stage] & only(colour)) != 0 ? ~m_wearers[colour] : silent;
        LineUp fixed = base;
        for (const int person : peopleIn(m_setup.everybody() & ~silent))
            fixed[person] = m_setup.hats[person];
        return m_lineUps.withTotals([&](const Supply& mixture) { return isAt(mixture, stage); },
                                    fixed, varying & silent);
    }

    knowledge::Ladder ladderAt(int stage) override
    {
        knowledge::Ladder ladder(m_setup.hats.size() + 1);
        const Colour tallied = m_setup.talliedColour();
        for (const auto& [mixture, lastStage] : m_mixtures)
            ladder[mixture[tallied]] = ladder[mixture[tallied]] || lastStage >= stage;
        return ladder;
    }

    Reasoning reasoningOf(int person, int stage) override
    {
        const ColourSet possible = ownColours(m_real, m_setup.hats[person], stage);
        return {possible, static_cast<std::uint64_t>(std::popcount(possible))};
    }

private:
    static constexpr int stillPossible = std::numeric_limits<int>::max();

    void addMixtures(Supply& mixture, std::size_t index, int people)
    {
        const Colour colour = m_colours[index];
        int elsewhere = 0;
        for (const Colour later : std::span(m_colours).subspan(index + 1))
            elsewhere += m_setup.supply[later];
        for (int worn = std::max(0, people - elsewhere);
             worn <= std::min(people, m_setup.supply[colour]); ++worn) {
            mixture[colour] = worn;
            if (index + 1 == m_colours.size())
                m_mixtures.emplace_hint(m_mixtures.end(), mixture, stillPossible);
            else
                addMixtures(mixture, index + 1, people - worn);
        }
    }

    [[nodiscard]] bool isAt(const Supply& mixture, int stage) const
    {
        const auto found = m_mixtures.find(mixture);
        return found != m_mixtures.end() && found->second >= stage;
    }

    /// What a silent person who wears `colour` in a mixture thinks that they may wear.
    [[nodiscard]] ColourSet ownColours(Supply mixture, Colour colour, int stage) const
    {
        ColourSet possible = only(colour);
        --mixture[colour];
        for (const Colour other : m_colours) {
            ++mixture[other];
            if (other != colour && (m_calledBy[stage] & only(other)) == 0 && isAt(mixture, stage))
                possible |= only(other);
            --mixture[other];
        }
        return possible;
    }

    /// The colours whose wearers would call in the next round.
    [[nodiscard]] ColourSet callsIn(const Supply& mixture, int stage) const
    {
        ColourSet calls = 0;
        for (const Colour colour : m_colours) {
            if (mixture[colour] > 0 && (m_calledBy[stage] & only(colour)) == 0 &&
                ownColours(mixture, colour, stage) == only(colour))
                calls |= only(colour);
        }
        return calls;
    }

    /// The ways to share a mixture's hats among those who are still silent.
    [[nodiscard]] BigCount lineUpsOf(const Supply& mixture, int stage) const
    {
        throwIfStopped(m_stop);
        int silent = 0;
        BigCount repeats = 1;
        for (const Colour colour : m_colours) {
            const int worn = (m_calledBy[stage] & only(colour)) == 0 ? mixture[colour] : 0;
            silent += worn;
            repeats = repeats * m_factorials[worn];
        }
        return m_factorials[silent] / repeats;
    }

    [[nodiscard]] BigCount lineUpsAt(int stage) const
    {
        BigCount total;
        for (const auto& [mixture, lastStage] : m_mixtures)
            total = lastStage >= stage ? total + lineUpsOf(mixture, stage) : total;
        return total;
    }

    bool ask(int person) override
    {
        m_now.group = m_wearers[m_setup.hats[person]];
        return (callsIn(m_real, static_cast<int>(m_calledBy.size()) - 1) &
                only(m_setup.hats[person])) != 0;
    }

    void strikeOut() override
    {
        const int stage = m_now.announcement - 1;
        const ColourSet calls = m_now.stepKind == Tell ? 0 : callsIn(m_real, stage);
        const auto fits = [&](const Supply& mixture) {
            if (m_now.stepKind == Tell)
                return mixture[m_setup.announcedColour()] > 0;
            return callsIn(mixture, stage) == calls &&
                   std::ranges::all_of(m_colours, [&](Colour colour) {
                       return (calls & only(colour)) == 0 || mixture[colour] == m_real[colour];
                   });
        };
        BigCount left = m_now.left;
        for (auto& [mixture, lastStage] : m_mixtures) {
            if (lastStage == stillPossible && !fits(mixture)) {
                lastStage = stage;
                left = calls == 0 ? left - lineUpsOf(mixture, stage) : left;
            }
        }
        m_calledBy.push_back(m_calledBy.back() | calls);
        left = calls == 0 ? left : lineUpsAt(stage + 1);
        if (left < m_now.left) {
            record.strikeGroup(m_now.left - left, left);
            noteLastStep();
        }
    }

    std::vector<Colour> m_colours;
    std::vector<BigCount> m_factorials;
    Supply m_real{};
    std::array<People, allColours.size()> m_wearers;
    /// Each mixture, with the last stage at which it is possible.
    std::map<Supply, int> m_mixtures;
    /// By stage, the colours whose wearers have called.
    std::vector<ColourSet> m_calledBy{0};
};

} // namespace

std::shared_ptr<HatGame> countingGame(const HatSetup& setup, const std::stop_token& stop)
{
    return std::make_shared<CountingGame>(setup, stop);
}

} // namespace rs::hats
