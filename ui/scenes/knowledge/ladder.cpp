#include "ui/scenes/knowledge/ladder.h"

#include "ui/i18n/language.h"
#include "ui/scenes/common/marks.h"

#include <algorithm>

namespace rs::ui {
namespace {

constexpr double numberHeight = 19;

class LadderPainter {
public:
    LadderPainter(Canvas& canvas, const LadderView& ladder)
        : m_canvas(canvas), m_theme(canvas.theme()), m_ladder(ladder),
          m_size(static_cast<int>(ladder.now.size()))
    {
    }

    void paintAll(const QRectF& rect)
    {
        const int fitting = std::max(5, static_cast<int>(rect.width() / (m_size > 100 ? 40 : 26)));
        if (m_size <= fitting) {
            const double width = std::min(rect.width(), m_size * 56.0);
            closeUp(around(rect.center(), width, std::min(rect.height(), 96.0)), 0, m_size);
            return;
        }
        // The close-up moves a page at a time, so that the rungs are seen to go.
        const int lowest =
            (m_ladder.showsAllowed ? m_ladder.allowed : knowledge::endsOf(m_ladder.now))
                .value_or(std::pair(0, 0))
                .first;
        const int page = fitting - 3;
        const int first = std::min(std::max(0, lowest - 1) / page * page, m_size - fitting);
        const QRectF whole(rect.left(), rect.top() + 2, rect.width(),
                           std::min(18.0, rect.height() * 0.2));
        const QRectF near(QPointF(rect.left(), whole.bottom() + rect.height() * 0.16),
                          rect.bottomRight());
        const double pitch = whole.width() / m_size;
        const QRectF window(whole.left() + pitch * first, whole.top() - 2, pitch * fitting,
                            whole.height() + 4);
        m_canvas.polygon(
            {window.bottomLeft(), window.bottomRight(), near.topRight(), near.topLeft()},
            faded(m_theme.line, 0.4));
        rungs(whole, 0, m_size);
        if (const auto& allowed = m_ladder.allowed)
            m_canvas.box({whole.left() + pitch * allowed->first, window.top(),
                          pitch * (allowed->second + 1 - allowed->first), window.height()},
                         2, noFill, {m_theme.warm, 2});
        m_canvas.box(window, 2, noFill, {m_theme.ink, 1.2});
        if (m_ladder.real) {
            const double x = whole.left() + pitch * (*m_ladder.real + 0.5);
            m_canvas.polygon(
                {{x, whole.bottom()}, {x - 4, whole.bottom() + 7}, {x + 4, whole.bottom() + 7}},
                m_theme.ink);
        }
        closeUp(near, first, fitting);
    }

private:
    void rungs(const QRectF& rect, int first, int count)
    {
        const double pitch = rect.width() / count;
        const double thickness = std::clamp(pitch * 0.5, 0.4, 7.0);
        for (int i = 0; i < count; ++i) {
            const bool isLeft = m_ladder.now[first + i];
            const double left = presence(
                m_ladder.before.size() == m_ladder.now.size() ? m_ladder.before[first + i] : isLeft,
                isLeft, m_ladder.t);
            const QRectF rung = around({rect.left() + pitch * (i + 0.5), rect.center().y()},
                                       thickness, rect.height());
            if (left < 1 && pitch > 8) {
                m_canvas.tile(rung.adjusted(0, 0, 0, -rect.height() * 0.82), m_theme.line);
                m_canvas.tile(rung.adjusted(0, rect.height() * 0.82, 0, 0), m_theme.line);
            }
            if (left > 0)
                m_canvas.box(rung.translated(0, (1 - left) * rect.height() * 0.5), 0,
                             faded(m_theme.accent, left));
        }
        for (const double y : {rect.top(), rect.bottom()})
            m_canvas.line({rect.left(), y}, {rect.right(), y},
                          {paint::wood, std::min(5.0, rect.height() / 9)});
    }

    void closeUp(const QRectF& rect, int first, int count)
    {
        const double pitch = rect.width() / count;
        if (const auto& allowed = m_ladder.allowed) {
            const int from = std::clamp(allowed->first - first, 0, count);
            const int to = std::clamp(allowed->second + 1 - first, 0, count);
            if (from < to)
                m_canvas.box({rect.left() + pitch * from, rect.top() - 4, pitch * (to - from),
                              rect.height() + 6},
                             4, m_theme.warmSoft, {m_theme.warm, 2});
        }
        rungs(rect.adjusted(0, 2, 0, -numberHeight - 6), first, count);
        for (int i = 0; i < count; ++i) {
            const QRectF label =
                around({rect.left() + pitch * (i + 0.5), rect.bottom() - numberHeight / 2},
                       std::min(pitch - 2, 36.0), numberHeight);
            const bool isReal = m_ladder.real == first + i;
            const bool isLeft = m_ladder.now[first + i];
            if (isReal)
                m_canvas.box(label, 4, m_theme.ink);
            const QColor& ink = isLeft ? m_theme.ink : m_theme.muted;
            m_canvas.text(label, QString::number(first + i),
                          {14, isReal ? m_theme.card : ink, Face::Bold});
            if (!isLeft)
                drawStrike(m_canvas, around(label.center(), 16, 14), 1, {m_theme.bad, 1.6});
        }
    }

    Canvas& m_canvas;
    const Theme& m_theme;
    const LadderView& m_ladder;
    int m_size;
};

} // namespace

void drawLadder(Canvas& canvas, const QRectF& rect, const LadderView& ladder)
{
    Text note = Text::tr("%1: one rung for each count that is still possible.").with(ladder.title);
    if (ladder.real)
        note = note.then(Text::tr("The real number, %1, is marked.").with(*ladder.real));
    canvas.text({rect.left(), rect.bottom() - 16, rect.width(), 16}, localized(note),
                {12, canvas.theme().muted, Face::Plain, alignLeft});
    LadderPainter(canvas, ladder).paintAll(rect.adjusted(0, 0, 0, -20));
}

Text describeLadder(const knowledge::Ladder& ladder, const Text& title)
{
    const auto ends = knowledge::endsOf(ladder);
    return ends ? Text::tr("%1: from %2 to %3").with(title, ends->first, ends->second) : title;
}

} // namespace rs::ui
