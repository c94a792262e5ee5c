#include "ui/scenes/knowledge/written/graph_layout.h"

#include "core/engine/run/random.h"

#include <QThreadStorage>

#include <algorithm>
#include <numeric>

namespace rs::ui {
namespace {

/// Swaps two places at a time. As in simulated annealing, it first accepts swaps that lengthen the
/// links too, and gradually stops doing so, which lets it escape from tangles.
class AnnealingLayout {
public:
    AnnealingLayout(const std::vector<std::vector<int>>& sights, QSize places)
        : m_places(places), m_pulls(sights.size()),
          m_placeOf(static_cast<std::size_t>(places.width()) * places.height())
    {
        std::iota(m_placeOf.begin(), m_placeOf.end(), 0);
        for (std::size_t a = 0; a < sights.size(); ++a) {
            for (std::size_t person = 0; person < sights[a].size(); ++person) {
                const auto isAlike = [&](const std::vector<int>& other) {
                    return other[person] == sights[a][person];
                };
                const auto fellows = std::ranges::count_if(sights, isAlike) - 1;
                for (std::size_t b = 0; b < sights.size() && fellows + 1 < std::ssize(sights);
                     ++b) {
                    if (b != a && isAlike(sights[b]))
                        m_pulls[a].push_back({b, 1.0 / static_cast<double>(fellows)});
                }
            }
        }
    }

    std::vector<QPointF> run()
    {
        Random random(1);
        const int swaps = 700 * static_cast<int>(m_pulls.size());
        for (int swap = 0; swap < swaps; ++swap) {
            const std::size_t a = random.below(static_cast<int>(m_pulls.size()));
            const std::size_t b = random.below(static_cast<int>(m_placeOf.size()));
            const double before = strainOn(a) + strainOn(b);
            std::swap(m_placeOf[a], m_placeOf[b]);
            const double heat = 1 - 1.0 * swap / swaps;
            if (strainOn(a) + strainOn(b) - before >= 6 * heat * heat * heat)
                std::swap(m_placeOf[a], m_placeOf[b]);
        }
        std::vector<QPointF> points(m_pulls.size());
        for (std::size_t world = 0; world < points.size(); ++world)
            points[world] = pointOf(world);
        return points;
    }

private:
    struct Spring {
        std::size_t towards;
        double strength;
    };

    [[nodiscard]] QPointF pointOf(std::size_t world) const
    {
        const int row = m_placeOf[world] / m_places.width();
        return {m_placeOf[world] % m_places.width() + row % 2 * 0.5, static_cast<double>(row)};
    }

    [[nodiscard]] double strainOn(std::size_t world) const
    {
        if (world >= m_pulls.size())
            return 0;
        // A slight pull towards the centre keeps unlinked worlds near the others.
        double strain =
            0.1 * (pointOf(world) - QPointF(m_places.width() - 0.5, m_places.height() - 1) / 2)
                      .manhattanLength();
        for (std::size_t i = 0; i < m_pulls[world].size(); ++i) {
            const QPointF way = pointOf(world) - pointOf(m_pulls[world][i].towards);
            strain += m_pulls[world][i].strength * (way.x() * way.x() + 0.75 * way.y() * way.y());
        }
        return strain;
    }

    QSize m_places;
    std::vector<std::vector<Spring>> m_pulls;
    /// The place of each world, followed by the empty places.
    std::vector<int> m_placeOf;
};

} // namespace

std::vector<QPointF> placeWorlds(const std::vector<std::vector<int>>& sights, QSize places)
{
    // Cached, since every frame of a run asks for the same layout.
    struct Layout {
        std::vector<std::vector<int>> sights;
        QSize places;
        std::vector<QPointF> points;
    };
    static QThreadStorage<Layout> storage;
    Layout& last = storage.localData();
    if (last.sights != sights || last.places != places)
        last = {sights, places, AnnealingLayout(sights, places).run()};
    return last.points;
}

} // namespace rs::ui
