#include "ui/i18n/language.h"
#include "ui/scenes/common/frame_painter.h"
#include "ui/scenes/common/marks.h"
#include "ui/scenes/knowledge/written/worlds_parts.h"

#include <algorithm>
#include <map>

namespace rs::ui {
namespace {

using knowledge::written::WorldCard;
using knowledge::written::WorldsPicture;
using Form = WorldsLayout::Form;

class CardPainter : FramePainter<WorldsPicture> {
public:
    CardPainter(Canvas& canvas, const SceneFrame& frame, const WorldsLayout& layout)
        : FramePainter(canvas, frame), m_layout(layout), m_model(*m_now.model)
    {
    }

    void paintAll()
    {
        if (m_layout.form == Form::Table)
            heads();
        halos();
        if (m_layout.form != Form::Table)
            doubts();
        for (int person = 0; m_layout.form == Form::Graph && person < std::ssize(m_model.people);
             ++person)
            links(person);
        for (std::size_t i = 0; i < m_now.cards.size(); ++i)
            card(m_now.cards[i], m_layout.cards[i]);
    }

private:
    /// Calls `write(cell, column)` for each column of a table's row.
    template <class Write>
    void acrossRow(const QRectF& row, const Write& write) const
    {
        double left = row.left();
        for (std::size_t column = 0; column < m_layout.shares.size(); ++column) {
            const double width = row.width() * m_layout.shares[column];
            write(QRectF(left, row.top(), width, row.height()), column);
            left += width;
        }
    }

    void heads()
    {
        Text title = m_now.isSample ? Text::tr("Some of the worlds") : Text::tr("The worlds");
        if (m_now.isSample && std::ranges::any_of(m_now.cards, &WorldCard::isLit))
            title = Text::tr("Some in which your claim holds");
        if (m_now.isSample && !m_now.thoughts.empty())
            title = Text::tr("Some that the innermost thought allows");
        if (m_now.cards.empty())
            title = Text::tr("There is no world at all");
        if (m_frame.view.isOnPaper)
            title = m_now.isSample ? Text::tr("Some of the possibilities")
                                   : Text::tr("The possibilities");
        m_canvas.text(m_layout.title, localized(title), {13, m_theme.ink, Face::Bold});
        for (const QRectF& head : m_layout.heads) {
            acrossRow(head, [&](const QRectF& cell, std::size_t column) {
                m_canvas.text(cell, m_layout.heading(column),
                              {m_layout.typeSize * 0.8, m_theme.muted, Face::Bold});
            });
        }
    }

    [[nodiscard]] bool wasPossible(const WorldCard& card) const
    {
        return card.struckBy == 0 || card.struckBy >= m_now.statement;
    }

    /// Marks the way that the chain of doubts takes from card to card.
    void doubts()
    {
        std::optional<QPointF> from;
        for (int index = 0;
             index < std::ssize(m_now.chain) && (m_now.link == 0 || index <= m_now.link); ++index) {
            const auto found =
                std::ranges::find(m_now.cards, m_now.chain[index].doubt.world, &WorldCard::world);
            if (found == m_now.cards.end())
                return;
            const QPointF to = m_layout.cards[found - m_now.cards.begin()].center();
            if (from)
                m_canvas.shape(linkPath({*from, to}, m_now.chain[index].doubt.people.front()),
                               noFill, {faded(litColour, 0.7), 11});
            from = to;
        }
    }

    void halo(const QRectF& rect)
    {
        m_canvas.box(inset(rect, -m_layout.typeSize * 0.32), m_layout.typeSize * 0.6,
                     blend(m_theme.warmSoft, m_theme.warm, m_now.thoughts.empty() ? 0.15 : 0.55));
    }

    /// Draws a halo behind each card that the innermost thought allows, or else that the speaker
    /// can't distinguish from the examined one.
    void halos()
    {
        for (std::size_t i = 0; i < m_now.cards.size(); ++i) {
            if (m_now.cards[i].isImagined)
                halo(m_layout.cards[i]);
        }
        const auto examined = std::ranges::find(m_now.cards, m_now.examined, &WorldCard::world);
        const int statement = examined != m_now.cards.end() && examined->struckBy > 0
                                  ? examined->struckBy
                                  : m_now.statement;
        const auto speaker = statement > 0 ? m_now.said[statement - 1]->who : std::nullopt;
        if (!speaker || !m_now.thoughts.empty() || examined == m_now.cards.end())
            return;
        for (std::size_t i = 0; i < m_now.cards.size(); ++i) {
            const WorldCard& each = m_now.cards[i];
            if ((each.struckBy == 0 || each.struckBy >= statement) &&
                each.sights[*speaker] == examined->sights[*speaker])
                halo(m_layout.cards[i]);
        }
    }

    /// Links the cards that look alike to `person`. Up to three are all joined to each other; more
    /// are joined by a minimum spanning tree.
    void links(int person)
    {
        const bool isWeighing =
            m_now.stepKind != knowledge::Tally && m_now.stepKind != knowledge::Finish;
        std::map<int, std::vector<QPointF>> groups;
        for (std::size_t i = 0; i < m_now.cards.size(); ++i) {
            if (const WorldCard& each = m_now.cards[i];
                isWeighing ? wasPossible(each) : each.struckBy == 0)
                groups[each.sights[person]].push_back(m_layout.cards[i].center());
        }
        for (auto& [sight, points] : groups) {
            if (points.size() == 3) {
                for (std::size_t i = 0; i < 3; ++i)
                    link({points[i], points[(i + 1) % 3]}, person);
                continue;
            }
            for (auto loose = points.begin() + 1; loose != points.end(); ++loose) {
                QLineF shortest(points.front(), *loose);
                for (auto from = points.begin(); from != loose; ++from) {
                    for (auto to = loose; to != points.end(); ++to)
                        shortest = QLineF(*from, *to).length() < shortest.length()
                                       ? QLineF(*from, *to)
                                       : shortest;
                }
                std::iter_swap(loose, std::find(loose, points.end(), shortest.p2()));
                link(shortest, person);
            }
        }
    }

    void link(const QLineF& line, int person)
    {
        m_canvas.shape(linkPath(line, person), noFill, penOf(m_theme, person));
    }

    /// A link bends to avoid a card in its way, and another person's link between the same cards.
    [[nodiscard]] QPainterPath linkPath(const QLineF& line, int person) const
    {
        const bool isBlocked = std::ranges::any_of(m_layout.cards, [&](const QRectF& rect) {
            return inset(rect, -3).contains(line.center());
        });
        const double bend = (isBlocked ? m_layout.typeSize * 3.6 : 0) + ((person + 1) % 3 - 1) * 9;
        const double side = line.dx() < 0 || (line.dx() == 0 && line.dy() < 0) ? -1 : 1;
        QPointF middle =
            line.center() + QPointF(line.dy(), -line.dx()) / line.length() * bend * side;
        middle.setY(std::clamp(middle.y(), m_layout.main.top() - 20, m_layout.main.bottom() + 20));
        QPainterPath path(line.p1());
        path.quadTo(middle, line.p2());
        return path;
    }

    void label(const WorldCard& card, const QRectF& rect, const QColor& colour)
    {
        const TextStyle textStyle{m_layout.typeSize, colour, Face::Bold};
        if (m_layout.form == Form::Table) {
            acrossRow(rect, [&](const QRectF& cell, std::size_t column) {
                m_canvas.text(cell, m_layout.entry(card, column),
                              {textStyle.size, colour,
                               column < m_model.variables.size() ? Face::Bold : Face::Plain});
            });
            return;
        }
        // In a grid's cell, a word and a number fit better one above the other.
        const QString words = cardLabel(m_model, card.values);
        if (m_layout.form == Form::Grid && !isNumber(card.values[0]) && rect.height() > 30 &&
            textWidth(words, textStyle.size * 0.7, Face::Bold) > rect.width()) {
            for (const int row : {0, 1})
                m_canvas.text(rect.adjusted(2, 2 + row * (rect.height() / 2 - 2), -2,
                                            row * (rect.height() / 2 - 2) - rect.height() / 2),
                              m_layout.entry(card, row),
                              {rect.height() * 0.36, colour, Face::Bold});
        } else {
            m_canvas.text(rect.adjusted(2, 0, -2, 0), words, textStyle);
        }
    }

    void card(const WorldCard& now, const QRectF& rect)
    {
        const std::vector<WorldCard>& earlier = m_before.cards;
        const auto found = std::ranges::find(earlier, now.world, &WorldCard::world);
        const WorldCard& before = found == earlier.end() ? now : *found;
        const double struck = presence(before.struckBy > 0, now.struckBy > 0, m_frame.t);
        const double radius = std::min(rect.height() / 5, 8.0);
        if (m_frame.view.isOnPaper) {
            m_canvas.box(rect, radius, m_theme.card, {m_theme.accent, 1.2});
            label(now, rect, m_theme.ink);
            return;
        }

        const QColor standing = m_now.stepKind == knowledge::Finish ? m_theme.good : m_theme.accent;
        const QColor ink = struck < 0.5 ? m_theme.card : m_theme.muted;
        m_canvas.box(rect, radius, now.isLit ? litColour : blend(standing, m_theme.quiet, struck),
                     {now.isLit ? m_theme.warm : faded(m_theme.line, struck)});
        label(now, rect, now.isLit ? paint::black : ink);
        const double badge = std::clamp(rect.height() * 0.55, 11.0, 18.0);
        if (now.isLit) {
            m_canvas.disc(rect.topLeft() + QPointF(2, 2), badge / 2, m_theme.warm);
            m_canvas.tick(rect.topLeft() + QPointF(2, 2), badge / 2, {m_theme.card, badge / 8});
        }

        const int world = static_cast<int>(now.world);
        const QRectF frame = inset(rect, -2.5);
        if (now.world == m_now.examined || m_frame.view.hover == PartId{CardPart, world})
            m_canvas.box(frame, radius + 2, noFill,
                         {m_theme.ink, now.world == m_now.examined ? 2.2 : 1.2});
        else if (std::ranges::count(m_now.witnesses, now.world) > 0 ||
                 std::ranges::any_of(
                     m_now.chain, [&](const auto& link) { return link.doubt.world == now.world; }))
            m_canvas.box(frame, radius + 2, noFill, {m_theme.warm, 2, Qt::DashLine});
        if (now.world == m_now.real && !m_now.isInPlay && !m_frame.view.hidesAnswer &&
            (m_model.actual || !m_now.thoughts.empty() || !m_now.chain.empty())) {
            const QString tag =
                localized(m_now.isSupposed ? Text::tr("supposed") : Text::tr("real"));
            m_canvas.badge({rect.left() + textWidth(tag, 9, Face::Bold) / 2 + 2, rect.bottom() + 1},
                           13, tag, m_theme.ink);
        }
        if (struck > 0) {
            drawStrike(m_canvas, inset(rect, rect.height() * 0.12), struck,
                       {m_theme.bad, std::min(1.8, rect.height() / 18)});
            const Canvas::Layer layer(m_canvas, struck);
            m_canvas.badge(rect.topRight() + QPointF(-2, 2), badge,
                           QString::number(now.struckBy > 0 ? now.struckBy : before.struckBy),
                           m_theme.bad);
        }
    }

    const WorldsLayout& m_layout;
    const knowledge::written::Model& m_model;
};

} // namespace

void drawCards(Canvas& canvas, const SceneFrame& frame, const WorldsLayout& layout)
{
    CardPainter(canvas, frame, layout).paintAll();
}

} // namespace rs::ui
