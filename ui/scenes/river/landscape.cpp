#include "core/crossing/river_words.h"
#include "ui/canvas/figures.h"
#include "ui/language.h"
#include "ui/scenes/river/landscape_layout.h"
#include "ui/scenes/river/river_parts.h"

#include <algorithm>
#include <cmath>

namespace rs::ui {
namespace {

using river::Animal;
using river::Bank;
using river::Herd;
using river::RiverPicture;

constexpr int mostPassengersDrawn = 6;

Herd ashoreOn(const RiverPicture& picture, Bank bank)
{
    return bank == Bank::Near ? picture.nearBank : picture.farBank;
}

/// 0 at the near bank, 1 at the far.
double boatPlace(const RiverPicture& picture)
{
    if (picture.sailing)
        return 0.5;
    return picture.boat == Bank::Near ? 0 : 1;
}

/// The places of a number of animals in a field, in staggered rows.
struct Paddock {
    Paddock(const QRectF& room, int count) : field(room)
    {
        for (int tried = 1; tried <= count; ++tried) {
            const int needed = (count + tried - 1) / tried;
            const double fits = std::min(field.width() / (needed + (tried > 1 ? 0.4 : 0)),
                                         field.height() / (0.62 * tried + 0.18));
            if (fits > length) {
                length = fits;
                columns = needed;
                rows = tried;
            }
        }
    }

    [[nodiscard]] QPointF feet(int index) const
    {
        const int row = index / columns;
        const double stagger = rows > 1 ? (row % 2 - 0.5) * 0.4 : 0;
        return field.center() + QPointF(index % columns - (columns - 1) / 2.0 + stagger,
                                        (row - (rows - 1) / 2.0) * 0.62 + 0.4) *
                                    length;
    }

    QRectF field;
    double length = 0;
    int columns = 1;
    int rows = 1;
};

class LandscapePainter {
public:
    LandscapePainter(Canvas& canvas, const Frame& frame, const QRectF& rect)
        : m_canvas(canvas), m_theme(canvas.theme()), m_before(frame.before<RiverPicture>()),
          m_now(frame.after<RiverPicture>()), m_t(frame.t), m_layout(rect, m_now.rules.all()),
          m_rect(rect), m_horizon(m_layout.horizon)
    {
    }

    void paintAll()
    {
        scenery();
        for (const Bank bank : {Bank::Near, Bank::Far}) {
            animals(bank);
            label(bank);
        }
        boat();
    }

private:
    [[nodiscard]] double x(double share) const { return m_layout.x(share); }

    /// While a load is only being tried out, the bank that it is bound for shows it as landed.
    [[nodiscard]] bool awaitsLoad(Bank bank) const
    {
        return m_now.sailing && !m_now.routeIsPlan && bank == m_now.boat;
    }

    [[nodiscard]] bool inDanger(Bank bank) const
    {
        if (m_now.hand)
            return m_now.hand->abandoned == bank;
        return m_now.target && m_now.rules.endangers(*m_now.target, bank);
    }

    /// How far the wolves have got with the sheep on a bank, from 0 to 1.
    [[nodiscard]] double raid(Bank bank) const
    {
        const auto isRaided = [bank](const RiverPicture& picture) {
            return picture.hand && picture.hand->isRaided && picture.hand->abandoned == bank;
        };
        return presence(isRaided(m_before), isRaided(m_now), m_t);
    }

    void scenery()
    {
        const double bottom = m_rect.bottom();
        m_canvas.tile({m_rect.topLeft(), QPointF(m_rect.right(), m_horizon + 1)}, m_theme.sky);
        QPainterPath hills({x(0), m_horizon + 1});
        hills.lineTo(x(0), m_horizon - 12);
        hills.cubicTo(x(0.15), m_horizon - 34, x(0.3), m_horizon - 16, x(0.46), m_horizon + 1);
        hills.lineTo(x(0.54), m_horizon + 1);
        hills.cubicTo(x(0.66), m_horizon - 28, x(0.85), m_horizon - 26, x(1), m_horizon - 8);
        hills.lineTo(x(1), m_horizon + 1);
        m_canvas.shape(hills, m_theme.hills);
        m_canvas.tile({QPointF(x(0), m_horizon), m_rect.bottomRight()}, m_theme.grass);

        const auto y = [&](double share) { return between(m_horizon, bottom, share); };
        QPainterPath water({x(0.47), m_horizon});
        water.cubicTo(x(0.48), y(0.12), x(0.36), y(0.1), x(0.345), y(0.32));
        water.cubicTo(x(0.335), y(0.48), x(0.305), y(0.5), x(0.3), y(0.7));
        water.quadTo(x(0.298), y(0.85), x(0.285), bottom);
        water.lineTo(x(0.715), bottom);
        water.quadTo(x(0.695), y(0.85), x(0.7), y(0.68));
        water.cubicTo(x(0.705), y(0.42), x(0.65), y(0.38), x(0.615), y(0.26));
        water.cubicTo(x(0.585), y(0.16), x(0.57), y(0.1), x(0.53), m_horizon);
        m_canvas.shape(water, m_theme.water);
        for (const QPointF at : {QPointF(0.5, 0.13), QPointF(0.56, 0.3), QPointF(0.42, 0.25),
                                 QPointF(0.37, 0.94), QPointF(0.61, 0.95)}) {
            const QPointF from(x(at.x()) - 10, y(at.y()));
            QPainterPath ripple(from);
            ripple.cubicTo(from + QPointF(7, -5), from + QPointF(13, 5), from + QPointF(20, 0));
            m_canvas.shape(ripple, noFill, {faded(paint::white, 0.6), 1.4});
        }
    }

    void drawAnimal(Animal kind, QPointF feet, double length, Facing facing, bool hungry = false)
    {
        if (kind == Animal::Sheep)
            drawSheep(m_canvas, feet, length, facing);
        else
            drawWolf(m_canvas, feet, length, facing, hungry);
    }

    void animals(Bank bank)
    {
        if (inDanger(bank)) {
            const double shown = raid(bank) > 0 ? 1 : m_t;
            m_canvas.box(inset(m_layout.field(bank), -2), 10, faded(m_theme.badSoft, 0.85 * shown),
                         {faded(m_theme.bad, shown), 2, Qt::DashLine});
        }
        group(bank, Animal::Sheep);
        group(bank, Animal::Wolf);
    }

    void group(Bank bank, Animal kind)
    {
        const int places = m_layout.places(kind);
        QRectF pen = m_layout.pen(bank, kind);
        if (kind == Animal::Wolf)
            pen.moveTop(between(pen.top(), m_layout.field(bank).top() + 12, raid(bank)));
        Paddock paddock(pen, places);
        paddock.length = std::min(paddock.length, 58.0);
        const double alive = kind == Animal::Sheep ? 1 - 0.85 * raid(bank) : 1;
        const int before = countOf(ashoreOn(m_before, bank), kind);
        const int now = countOf(ashoreOn(m_now, bank), kind);
        const int arriving = awaitsLoad(bank) ? countOf(m_now.aboard, kind) : 0;
        const Facing facing = bank == Bank::Near ? Facing::Right : Facing::Left;
        for (int i = 0; i < places; ++i) {
            // One that comes or goes walks from or to the water.
            const double there = presence(i < before, i < now, m_t);
            const bool expected = i >= now && i < now + arriving;
            if (there <= 0 && !expected)
                continue;
            const Canvas::Layer layer(m_canvas, expected ? 0.55 : there * alive);
            const QPointF walk(expected ? 0 : (1 - there) * 50 * sign(facing), 0);
            drawAnimal(kind, paddock.feet(i) + walk, paddock.length * 0.94, facing, inDanger(bank));
        }
        if (now + arriving > places)
            m_canvas.badge(paddock.field.center(), 24,
                           localized(Text::tr("× %1").with(now + arriving)), m_theme.ink);
    }

    void label(Bank bank)
    {
        const bool afterLanding = awaitsLoad(bank);
        const Herd herd = ashoreOn(m_now, bank) + (afterLanding ? m_now.aboard : Herd{});
        const bool danger = inDanger(bank);
        const bool alone = m_now.sailing ? m_now.rules.isSafe(herd) : bank != m_now.boat;
        const QColor& calm = alone ? m_theme.good : m_theme.ink;
        const QColor colour = danger ? m_theme.bad : calm;

        const QRectF pill(x(bank == Bank::Near ? 0.01 : 0.71), m_rect.top() + 5,
                          m_rect.width() * 0.28, 38);
        m_canvas.box(pill, 9, danger ? m_theme.badSoft : m_theme.card,
                     {danger ? colour : m_theme.line, danger ? 2.0 : 1.0});
        const std::array<Text, 2> names =
            afterLanding ? std::array{Text::tr("Near bank, after landing"),
                                      Text::tr("Far bank, after landing")}
                         : std::array{Text::tr("Near bank"), Text::tr("Far bank")};
        const QRectF words = pill.adjusted(10, 2, -26, -2);
        m_canvas.text({words.topLeft(), QSizeF(words.width(), 15)},
                      localized(names.at(bank == Bank::Near ? 0 : 1)),
                      {11, m_theme.muted, Face::Plain, alignLeft});
        m_canvas.text(
            words.adjusted(0, 14, 0, 0),
            localized(Text::series({river::sheepCount(herd.sheep), river::wolfCount(herd.wolves)})),
            {14, colour, Face::Bold, alignLeft});
        const QPointF mark(pill.right() - 15, pill.center().y());
        if (danger)
            m_canvas.cross(mark, 10, {colour, 2.4});
        else if (alone)
            m_canvas.tick(mark, 12, {colour, 2.4});
    }

    void boat()
    {
        // Between two loads that pass in mid-river, the boat touches the bank to exchange them.
        const bool turnsRound = m_before.sailing && m_now.sailing && m_before.boat != m_now.boat;
        double place = between(boatPlace(m_before), boatPlace(m_now), m_t);
        if (turnsRound)
            place = between(m_before.boat == Bank::Near ? 0.0 : 1.0, 0.5, std::abs(2 * m_t - 1));
        const bool stillOld =
            turnsRound ? m_t < 0.5 : m_before.sailing && !m_now.sailing && m_t < 0.75;
        const RiverPicture& shown = stillOld ? m_before : m_now;

        const double length = m_layout.boatLength();
        const QPointF deck = m_layout.deck(place);
        const Facing facing =
            shown.sailing == (shown.boat == Bank::Far) ? Facing::Right : Facing::Left;
        drawFarmer(m_canvas, {deck + QPointF(-sign(facing) * length * 0.36, length * 0.08),
                              length * 0.38, facing});
        passengers(shown.aboard, deck, length, facing);
        drawBoat(m_canvas, {deck.x() - length / 2, deck.y(), length, length * 0.15});
        if (shown.sailing) {
            const QPointF below = deck + QPointF(0, length * 0.15 + 11);
            m_canvas.arrow(below - QPointF(sign(facing) * 22, 0),
                           below + QPointF(sign(facing) * 22, 0), {paint::white, 2.5});
        }

        Text status = m_now.sailing ? Text::tr("Searching: what if…") : Text::tr("Searching");
        if (m_now.hand)
            status = Text::tr("%1 trips so far", "%1 trip so far", m_now.trip);
        else if (m_now.trip > 0)
            status = Text::tr("Trip %1 of %2").with(m_now.trip, m_now.trips);
        else if (m_now.routeIsPlan)
            status = Text::tr("A plan is found");
        else if (m_now.act == crossing::Finish || m_now.act == crossing::Stuck)
            status = Text::tr("As far as it gets");
        m_canvas.badge({x(0.5), m_rect.top() + 17}, 20, localized(status),
                       m_now.routeIsPlan ? m_theme.good : m_theme.muted);
    }

    void passengers(Herd aboard, QPointF deck, double length, Facing facing)
    {
        std::vector<Animal> seated;
        const bool crowd = aboard.total() > mostPassengersDrawn;
        for (const Animal kind : {Animal::Sheep, Animal::Wolf})
            seated.insert(seated.end(),
                          crowd ? std::min(countOf(aboard, kind), 1) : countOf(aboard, kind), kind);

        const auto count = static_cast<double>(seated.size());
        const double size = length * (count > 3 ? 0.22 : 0.26);
        const double spacing = std::min(size * 1.2, length * 0.6 / std::max(count, 1.0));
        for (std::size_t i = seated.size(); i-- > 0;) {
            const double along =
                length * 0.11 + (static_cast<double>(i) - (count - 1) / 2) * spacing;
            const QPointF feet = deck + QPointF(sign(facing) * along, size * 0.1);
            drawAnimal(seated[i], feet, size, facing);
            if (crowd)
                m_canvas.badge(feet - QPointF(0, size * 0.8 + 10), 18,
                               localized(Text::tr("× %1").with(countOf(aboard, seated[i]))),
                               m_theme.ink);
        }
    }

    Canvas& m_canvas;
    const Theme& m_theme;
    const RiverPicture& m_before;
    const RiverPicture& m_now;
    double m_t;
    LandscapeLayout m_layout;
    QRectF m_rect;
    double m_horizon;
};

} // namespace

void drawLandscape(Canvas& canvas, const Frame& frame, const QRectF& rect)
{
    LandscapePainter(canvas, frame, rect).paintAll();
}

} // namespace rs::ui
