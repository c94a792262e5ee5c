#include "ui/scenes/knowledge/faces.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace rs::ui {
namespace {

constexpr QColor mudPaint(74, 58, 24);
constexpr QColor hairPaint(214, 160, 84);
constexpr QRectF faceBounds(-51, -51, 102, 102);

void paintHead(Canvas& canvas, const QColor& skin)
{
    canvas.disc({0, 0}, 50, skin);
    QPainterPath hair({-40, -30});
    hair.cubicTo(-24, -58, 24, -58, 40, -30);
    hair.quadTo(0, -48, -40, -30);
    canvas.shape(hair, hairPaint);
    QPainterPath smile({-14, 30});
    smile.quadTo(0, 40, 14, 30);
    canvas.shape(smile, noFill, {paint::hair, 4});
}

void paintEyes(Canvas& canvas, const QColor& iris, double size)
{
    for (const double x : {-20.0, 20.0}) {
        canvas.disc({x, 4}, size + 3.5, paint::white);
        canvas.disc({x, 4}, size, iris);
        canvas.disc({x, 4}, 3.5, paint::black);
    }
}

void paintPlainFace(Canvas& canvas, const QColor& iris)
{
    paintHead(canvas, paint::skin);
    paintEyes(canvas, iris, 7);
}

void paintWideEyes(Canvas& canvas, const QColor& iris)
{
    paintHead(canvas, paint::skin);
    paintEyes(canvas, iris, 15.5);
}

void paintMuddyFace(Canvas& canvas, const QColor& mud)
{
    paintHead(canvas, paint::skin);
    // A splat on the forehead, with a run down one cheek.
    static constexpr std::array reaches{1.0, 0.8, 1.15, 0.85, 1.1, 0.75, 1.05, 0.9};
    const auto on = [](double lobe, double reach) {
        const double angle = 2 * std::numbers::pi * lobe / reaches.size();
        return QPointF(-3 + 34 * reach * std::cos(angle), -24 + 21 * reach * std::sin(angle));
    };
    QPainterPath splat(on(0, 0.62));
    for (double lobe = 0; const double reach : reaches) {
        splat.cubicTo(on(lobe + 0.1, reach * 1.35), on(lobe + 0.9, reach * 1.35),
                      on(lobe + 1, 0.62));
        ++lobe;
    }
    canvas.shape(splat, mud);
    canvas.oval({25, 14, 17, 20}, mud);
    canvas.disc({-35, 21}, 6, mud);
    paintEyes(canvas, paint::black, 7);
}

} // namespace

void drawFace(Canvas& canvas, const QRectF& rect, const FaceLook& look)
{
    static constexpr VectorFigure plain{faceBounds, paintPlainFace};
    static constexpr VectorFigure wideEyed{faceBounds, paintWideEyes};
    static constexpr VectorFigure muddy{faceBounds, paintMuddyFace};
    const Theme& theme = canvas.theme();
    const double size = rect.width();
    if (look.ring != noFill)
        canvas.disc(rect.center(), size * 0.5 + std::clamp(size * 0.11, 1.0, 3.5), look.ring);
    if (!look.isMarked) {
        canvas.disc(rect.center(), size / 2, theme.quiet,
                    {theme.muted, std::min(1.2, size / 20), Qt::DashLine});
        canvas.text(rect, QStringLiteral("?"), {size * 0.62, theme.muted, Face::Bold});
        return;
    }
    const QSizeF scale(size / 100, size / 100);
    if (!*look.isMarked || look.kind == FaceLook::Kind::Plain)
        canvas.figure(plain, look.kind == FaceLook::Kind::Eyes ? paint::green : paint::black,
                      rect.center(), scale);
    else if (look.kind == FaceLook::Kind::Mud)
        canvas.figure(muddy, mudPaint, rect.center(), scale);
    else
        canvas.figure(wideEyed, paint::blue, rect.center(), scale);
}

QRectF faceOf(const PersonFigure& person)
{
    return around(person.at(0, 0.82), person.height * 0.5, person.height * 0.5);
}

std::vector<QRectF> placeCrowd(const QRectF& room, int people)
{
    constexpr double largest = 56;
    int columns = 1;
    double pitch = 0;
    for (int rows = 1; rows <= people; ++rows) {
        const int across = (people + rows - 1) / rows;
        const double size = std::min({room.width() / across, room.height() / rows, largest});
        if (size > pitch) {
            pitch = size;
            columns = across;
        }
    }
    const int rows = (people + columns - 1) / columns;
    const QPointF first = room.center() - QPointF(columns - 1, rows - 1) * pitch / 2;
    std::vector<QRectF> places;
    places.reserve(people);
    for (int person = 0; person < people; ++person) {
        const int row = person / columns;
        places.push_back(
            around(first + QPointF(person % columns, row) * pitch, pitch * 0.8, pitch * 0.8));
    }
    return places;
}

} // namespace rs::ui
