#include "ui/canvas/figures.h"
#include "ui/language.h"
#include "ui/scenes/river/river_parts.h"

#include <algorithm>

namespace rs::ui {

void drawAnimalLine(Canvas& canvas, const river::RiverPicture& picture, const QRectF& rect)
{
    const Theme& theme = canvas.theme();
    const int total = picture.rules.all().total();
    canvas.text({rect.topLeft(), QSizeF(rect.width(), 18)},
                localized(total > 0 ? Text::tr("The line of animals, first to board first")
                                    : Text::tr("There is nobody to line up")),
                {13, theme.ink, Face::Bold, alignLeft});

    // The largest places of which all fit, each with room below it for a pointer.
    QRectF room = rect.adjusted(8, 26, -8, 0);
    int size = 72;
    const auto perLine = [&] { return static_cast<int>(room.width() / size); };
    const auto pitch = [&] { return size * (size >= 20 ? 0.9 : 1.2) + (size >= 20 ? 20 : 0); };
    const auto lines = [&] { return (total + perLine() - 1) / perLine(); };
    while (size > 2 && lines() * pitch() > room.height())
        --size;
    const bool roomy = size >= 20;
    room.translate((room.width() - std::min(total, perLine()) * size) / 2,
                   (room.height() - lines() * pitch()) / 2);
    const auto place = [&](int index) {
        const int line = index / perLine();
        return QRectF(room.left() + index % perLine() * size, room.top() + line * pitch(), size,
                      size * 0.9);
    };

    // In the plan, the span that matters is the current trip's; before it, the pointers'.
    int first = picture.left;
    int end = picture.right;
    if (picture.routeIsPlan && picture.trip > 0) {
        first = picture.trip > 1 ? picture.cuts[picture.trip - 2] : 0;
        end = picture.cuts[picture.trip - 1];
    }
    const bool refused = picture.act == crossing::Unsafe;
    const QColor spanFill = blend(theme.card, refused ? theme.bad : theme.good, 0.3);
    for (int i = 0; i < total; ++i) {
        const QRectF cell = place(i);
        canvas.tile(inset(cell, 0.5), i >= first && i < end ? spanFill : theme.quiet);
        if (i >= std::ssize(picture.line))
            continue;
        const QPointF feet(cell.center().x(), cell.bottom() - size * 0.1);
        const bool isSheep = picture.line[i] == river::Animal::Sheep;
        if (roomy && isSheep)
            drawSheep(canvas, feet, size * 0.86, Facing::Left);
        else if (roomy)
            drawWolf(canvas, feet, size * 0.86, Facing::Left);
        else // A sheep is a small pale square, and a wolf a tall dark one.
            canvas.tile(around(cell.center(), size * 0.45, size * (isSheep ? 0.35 : 0.75)),
                        faded(theme.ink, isSheep ? 0.35 : 1));
    }

    const auto edgeAfter = [&](int count) {
        const QRectF cell = place(std::max(count - 1, 0));
        const double x = count == 0 ? cell.left() : cell.right();
        return QLineF(x, cell.top(), x, cell.bottom());
    };
    for (const int cut : picture.cuts)
        canvas.tile(QRectF(edgeAfter(cut).p1(), edgeAfter(cut).p2())
                        .adjusted(-size / 24.0 - 0.3, -1, size / 24.0 + 0.3, 1),
                    theme.accent);

    const bool pointing = picture.act == crossing::Unsafe || picture.act == crossing::Cut ||
                          picture.act == crossing::Stuck;
    for (int trip = 0; roomy && trip < std::ssize(picture.cuts); ++trip) {
        const int head = trip > 0 ? picture.cuts[trip - 1] : 0;
        if (!pointing || head + 1 < picture.left) {
            canvas.text({place(head).bottomLeft(), QSizeF(size - 2, 16)},
                        localized(Text::tr("trip %1").with(trip + 1)),
                        {12, theme.accent, Face::Bold});
        }
    }
    if (!roomy || !pointing)
        return;
    const auto pointer = [&](QPointF at, const Text& name, Qt::Alignment side) {
        canvas.polygon({at + QPointF(0, 2), at + QPointF(-5, 10), at + QPointF(5, 10)}, theme.ink);
        const bool cramped = at.x() < rect.left() + 40 || at.x() > rect.right() - 40;
        const QRectF beside(side == alignRight ? at.x() - 47 : at.x() + 7, at.y() + 1, 40, 15);
        canvas.text(
            cramped ? around(at + QPointF(0, 16), 30, 12) : beside, localized(name),
            {cramped ? 10.0 : 12.0, theme.ink, Face::Plain, cramped ? Qt::AlignCenter : side});
    };
    const QPointF left = place(picture.left).bottomLeft();
    pointer(left, Text::tr("left", "a pointer"), alignRight);
    if (picture.right != picture.left)
        pointer(edgeAfter(picture.right).p2(), Text::tr("right", "a pointer"), alignLeft);
}

} // namespace rs::ui
