#include "ui/scenes/pointing.h"

namespace rs::ui {
namespace {

/// A part with no cost is out of the question.
std::optional<Part> cheapest(const std::vector<Part>& parts,
                             const std::function<std::optional<double>(const QRectF&)>& costOf)
{
    const Part* best = nullptr;
    double least = 0;
    for (const Part& part : parts) {
        if (const auto cost = costOf(part.rect); cost && (best == nullptr || *cost <= least)) {
            best = &part;
            least = *cost;
        }
    }
    return best == nullptr ? std::nullopt : std::optional(*best);
}

} // namespace

std::optional<Part> partAt(const std::vector<Part>& parts, QPointF point)
{
    return cheapest(parts, [point](const QRectF& rect) {
        return rect.contains(point) ? std::optional(QLineF(point, rect.center()).length())
                                    : std::nullopt;
    });
}

std::optional<Part> partNamed(const std::vector<Part>& parts, const std::optional<PartId>& id)
{
    const auto part = std::ranges::find(parts, id, &Part::id);
    return part == parts.end() ? std::nullopt : std::optional(*part);
}

std::optional<Part> partTowards(const std::vector<Part>& parts, QPointF point, QPointF direction)
{
    return cheapest(parts, [=](const QRectF& rect) {
        const QPointF way = rect.center() - point;
        const double ahead = QPointF::dotProduct(way, direction);
        const double aside = (way - direction * ahead).manhattanLength();
        return ahead > 1 ? std::optional(ahead + 2.5 * aside) : std::nullopt;
    });
}

} // namespace rs::ui
