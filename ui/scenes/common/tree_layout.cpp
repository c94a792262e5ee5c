#include "ui/scenes/common/tree_layout.h"

#include "ui/canvas/canvas.h"
#include "ui/i18n/language.h"

#include <QHash>
#include <QThreadStorage>

namespace rs::ui {
namespace {

constexpr double pillHeight = 20;
constexpr double rowPitch = 38;
constexpr double siblingGap = 5;

/// The left and right edges of a subtree in each of its rows, relative to its root.
using Contour = std::vector<std::pair<double, double>>;

/// Cached: measuring text is most of a layout's cost, and the same few labels recur in every frame.
double widthOf(const QString& text)
{
    static QThreadStorage<QHash<QString, double>> storage;
    auto& widths = storage.localData();
    if (widths.size() > 10'000)
        widths.clear();
    const auto known = widths.constFind(text);
    return known != widths.cend()
               ? *known
               : *widths.insert(text, textWidth(text, TreeLayout::labelSize, Face::Bold));
}

/// Lays out one node, centred on the origin.
TreeLayout::Place shapeOf(const TreeNode& node)
{
    TreeLayout::Place place{localized(node.label)};
    const bool isMarked = node.result != NodeResult::Open;
    place.pill = around({}, widthOf(place.label) + (isMarked ? 27 : 14), pillHeight);
    if (node.folded > 0) {
        place.tally = localized(
            node.successes > 0
                ? Text::tr("%1 (%2)", "nodes, solutions").with(node.folded, node.successes)
                : Text::number(node.folded));
        // A triangle takes the row below its node.
        const double width = std::max(30.0, widthOf(place.tally) * 1.25 + 12);
        place.fold = {-width / 2, pillHeight / 2, width, rowPitch - 2};
    } else if (node.isFoldable && (node.id & Tree::bundleBit) == 0) {
        place.fold = around({0, pillHeight / 2 + 6}, 12, 12);
    }
    return place;
}

/// Adds `next` to the right of `row`, as close as it fits, and returns its x offset.
double pack(Contour& row, const Contour& next)
{
    double x = row.empty() ? 0 : std::numeric_limits<double>::lowest();
    for (std::size_t level = 0; level < std::min(row.size(), next.size()); ++level)
        x = std::max(x, row[level].second + siblingGap - next[level].first);
    for (std::size_t level = 0; level < next.size(); ++level) {
        if (level == row.size())
            row.emplace_back(x + next[level].first, 0);
        row[level].second = x + next[level].second;
    }
    return x;
}

} // namespace

TreeLayout::TreeLayout(const Tree& tree)
{
    const std::size_t count = tree.nodes.size();
    std::vector<std::vector<std::size_t>> children(count);
    for (std::size_t i = 0; i < count; ++i) {
        places.push_back(shapeOf(tree.nodes[i]));
        if (i > 0)
            children[tree.nodes[i].parent].push_back(i);
    }

    // From the leaves up, each node is centred over its children's packed subtrees.
    std::vector<Contour> contours(count);
    std::vector<QPointF> offsets(count);
    for (std::size_t i = count; i-- > 0;) {
        Contour below;
        for (const std::size_t child : children[i])
            offsets[child] = {pack(below, std::exchange(contours[child], {})), rowPitch};
        const double middle = children[i].empty() ? 0 : offsets[children[i].back()].x() / 2;
        for (const std::size_t child : children[i])
            offsets[child].rx() -= middle;

        const bool hasTriangle = tree.nodes[i].folded > 0;
        const QRectF own = places[i].pill | places[i].fold;
        contours[i] = {{own.left(), own.right()}};
        if (hasTriangle)
            contours[i].emplace_back(places[i].fold.left(), places[i].fold.right());
        for (const auto& [left, right] : below)
            contours[i].emplace_back(left - middle, right - middle);
    }

    for (std::size_t i = 0; i < count; ++i) {
        if (i > 0)
            offsets[i] += offsets[tree.nodes[i].parent];
        places[i].pill.translate(offsets[i]);
        places[i].fold.translate(offsets[i]);
        bounds |= places[i].pill | places[i].fold;
    }
}

} // namespace rs::ui
