#include "ui/scenes/knowledge/written/doubt_chain.h"

#include "core/puzzles/knowledge/written/wording.h"
#include "ui/i18n/language.h"

namespace rs::ui {
namespace {

using knowledge::written::WorldsPicture;

constexpr double arrowWidth = 66;

struct ChainLayout {
    explicit ChainLayout(const WorldsLayout& layout)
    {
        const WorldsPicture& picture = layout.picture;
        const QRectF room = inset(layout.chain, 7);
        button = {room.right() - 104, room.top() + 2, 104, 22};
        summary = {room.topLeft(), QPointF(button.left() - 8, room.top() + 32)};
        const auto size = static_cast<int>(picture.chain.size());
        double width = 44;
        for (const int index : {0, picture.link, size - 1})
            width =
                std::max(width, textWidth(cardLabel(*picture.model, picture.chain[index].values),
                                          14, Face::Bold) +
                                    16);
        width = std::min(width, 150.0);
        const int count = std::clamp(
            static_cast<int>((room.width() + arrowWidth) / (width + arrowWidth)), 2, size);
        // The whole of a long chain is shown by its two ends, and one link by its neighbours.
        const int first = std::clamp(picture.link - count / 2, 0, size - count);
        const double left = room.center().x() - (count * (width + arrowWidth) - arrowWidth) / 2;
        for (int i = 0; i < count; ++i) {
            cards.emplace_back(
                picture.link == 0 && i == count - 1 ? size - 1 : first + i,
                QRectF(left + i * (width + arrowWidth), room.bottom() - 34, width, 32));
        }
    }

    QRectF summary;
    QRectF button;
    /// Each index into the chain that has room, with its card.
    std::vector<std::pair<int, QRectF>> cards;
};

int nextLink(const WorldsPicture& picture)
{
    return (picture.link + 1) % static_cast<int>(picture.chain.size());
}

Text buttonWords(const WorldsPicture& picture)
{
    if (picture.link == 0)
        return Text::tr("Link by link");
    return nextLink(picture) == 0 ? Text::tr("The whole chain") : Text::tr("Next link");
}

} // namespace

void drawChain(Canvas& canvas, const SceneFrame& frame, const WorldsLayout& layout)
{
    const Theme& theme = canvas.theme();
    const WorldsPicture& picture = layout.picture;
    const ChainLayout chain(layout);
    canvas.box(layout.chain, 9, theme.warmSoft);
    canvas.paragraph(chain.summary, localized(picture.chainSummary),
                     {13, theme.ink, Face::Plain, alignLeft});
    drawButton(canvas, chain.button, localized(buttonWords(picture)),
               frame.view.hover == PartId{ChainButton, nextLink(picture)});
    for (std::size_t i = 0; i < chain.cards.size(); ++i) {
        const auto& [index, rect] = chain.cards[i];
        const bool isLast = index + 1 == std::ssize(picture.chain);
        const bool isLit = picture.link == 0 || index == picture.link;
        const Canvas::Layer layer(canvas, picture.link > 0 && index > picture.link ? 0.35 : 1);
        canvas.box(rect, 7, isLast ? theme.bad : theme.accent);
        canvas.text(rect.adjusted(4, 0, -4, 0),
                    cardLabel(*picture.model, picture.chain[index].values),
                    {14, theme.card, Face::Bold});
        if ((picture.link > 0 && isLit) || frame.view.hover == PartId{ChainPart, index})
            canvas.box(inset(rect, -2.5), 9, noFill, {theme.ink, 2});
        if (i == 0)
            continue;
        const int skipped = index - chain.cards[i - 1].first;
        const QRectF gap(rect.left() - arrowWidth, rect.top(), arrowWidth, rect.height());
        const double y = gap.center().y() + 6;
        canvas.arrow(
            {gap.left() + 5, y}, {gap.right() - 5, y},
            {isLit ? theme.warm : theme.muted, 2.2, skipped > 1 ? Qt::DotLine : Qt::SolidLine});
        canvas.text(gap.adjusted(2, 0, -2, -16),
                    localized(skipped > 1 ? Text::tr("%1 more").with(skipped)
                                          : knowledge::written::peopleNames(
                                                *picture.model, picture.chain[index].doubt.people)),
                    {12, theme.ink, Face::Bold});
    }
}

void addChainParts(const WorldsLayout& layout, std::vector<ScenePart>& parts)
{
    const ChainLayout chain(layout);
    parts.push_back(
        {{ChainButton, nextLink(layout.picture)}, chain.button, buttonWords(layout.picture)});
    for (const auto& [index, rect] : chain.cards)
        parts.push_back(
            {{ChainPart, index},
             rect,
             index == 0 ? Text::tr("The whole chain") : Text::tr("Explain doubt %1").with(index)});
}

} // namespace rs::ui
