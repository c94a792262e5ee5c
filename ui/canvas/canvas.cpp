#include "ui/canvas/canvas.h"

#include "ui/canvas/glyph_check.h"
#include "ui/i18n/language.h"

#include <QFontMetricsF>
#include <QLineF>
#include <QPaintEngine>
#include <QThreadStorage>

#include <algorithm>
#include <cmath>
#include <map>

namespace rs::ui {

namespace {

QFont makeFont(int size, Face face)
{
    const bool mono = face == Face::Mono || face == Face::MonoBold;
    QFont font(QStringList{mono ? QStringLiteral("Noto Sans Mono") : QStringLiteral("Noto Sans"),
                           currentLanguage().font});
    font.setStyleHint(mono ? QFont::Monospace : QFont::SansSerif);
    // Qt 6.12 caches a font without regard to its second family, so after Chinese it would draw
    // Japanese with the Chinese font. This flag has no other effect, and keeps the two apart.
    if (currentLanguage().font != languages().front().font)
        font.setStyleStrategy(QFont::PreferQuality);
    font.setPixelSize(size);
    font.setBold(face == Face::Bold || face == Face::MonoBold);
    // Unhinted text is as wide as it was measured, at any scale.
    font.setHintingPreference(QFont::PreferNoHinting);
    // Any spacing turns ligatures off, so that "first" in a PDF can be searched for and copied.
    font.setLetterSpacing(QFont::AbsoluteSpacing, 1.0 / 64);
    return font;
}

} // namespace

QFont fontFor(double size, Face face)
{
    // Fonts are cached, because a new QFont has to look its glyphs up again.
    // Not thread_local, whose destructors MinGW runs after it has freed their memory.
    static QThreadStorage<std::map<std::tuple<int, Face, const Language*>, QFont>> storage;
    auto& fonts = storage.localData();
    const std::tuple key(static_cast<int>(std::max(1.0, size)), face, &currentLanguage());
    if (const auto known = fonts.find(key); known != fonts.end())
        return known->second;
    // Qt can't free the glyphs of a cached font, and each window size adds new fonts.
    constexpr std::size_t mostKept = 64;
    if (fonts.size() >= mostKept)
        fonts.clear();
    return fonts[key] = makeFont(std::get<0>(key), face);
}

double textWidth(const QString& text, double size, Face face)
{
    return QFontMetricsF(fontFor(size, face)).horizontalAdvance(text);
}

Canvas::Canvas(QPainter& painter, const Theme& theme) : m_painter(painter), m_theme(theme)
{
    m_painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
}

Canvas::Layer::Layer(Canvas& canvas, double opacity, QPointF origin, QSizeF scale)
    : m_painter(canvas.m_painter)
{
    m_painter.save();
    m_painter.setOpacity(m_painter.opacity() * opacity);
    m_painter.translate(origin);
    m_painter.scale(scale.width(), scale.height());
}

Canvas::Layer::~Layer()
{
    m_painter.restore();
}

void Canvas::use(const QColor& fill, const Stroke& stroke)
{
    m_painter.setBrush(fill.alpha() == 0 ? QBrush() : QBrush(fill));
    m_painter.setPen(stroke.colour.alpha() == 0 ? QPen(Qt::NoPen)
                                                : QPen(stroke.colour, stroke.width, stroke.style,
                                                       Qt::RoundCap, Qt::RoundJoin));
}

void Canvas::tile(const QRectF& rect, const QColor& fill)
{
    m_painter.setRenderHint(QPainter::Antialiasing, false);
    m_painter.fillRect(rect, fill);
    m_painter.setRenderHint(QPainter::Antialiasing);
}

double Canvas::pixel() const
{
    return 1 / std::max(1e-6, std::abs(m_painter.deviceTransform().m11()));
}

void Canvas::box(const QRectF& rect, double radius, const QColor& fill, const Stroke& stroke)
{
    use(fill, stroke);
    m_painter.drawRoundedRect(rect, radius, radius);
}

void Canvas::oval(const QRectF& rect, const QColor& fill, const Stroke& stroke)
{
    use(fill, stroke);
    m_painter.drawEllipse(rect);
}

void Canvas::disc(QPointF centre, double radius, const QColor& fill, const Stroke& stroke)
{
    oval(around(centre, 2 * radius, 2 * radius), fill, stroke);
}

void Canvas::shape(const QPainterPath& path, const QColor& fill, const Stroke& stroke)
{
    use(fill, stroke);
    m_painter.drawPath(path);
}

void Canvas::polygon(const QPolygonF& corners, const QColor& fill, const Stroke& stroke)
{
    use(fill, stroke);
    m_painter.drawPolygon(corners);
}

void Canvas::line(QPointF from, QPointF to, const Stroke& stroke)
{
    use(noFill, stroke);
    m_painter.drawLine(from, to);
}

void Canvas::polyline(const QPolygonF& points, const Stroke& stroke)
{
    use(noFill, stroke);
    m_painter.drawPolyline(points);
}

void Canvas::arrow(QPointF from, QPointF to, const Stroke& stroke)
{
    const double length = QLineF(from, to).length();
    if (length <= 0)
        return;
    const QPointF head = (to - from) / length * std::min(length, 3 + 2.2 * stroke.width);
    const QPointF side(-head.y() * 0.55, head.x() * 0.55);
    line(from, to - head * 0.8, stroke);
    polygon({to, to - head + side, to - head - side}, stroke.colour);
}

void Canvas::curvedArrow(QPointF from, QPointF bend, QPointF to, const Stroke& stroke)
{
    const double length = QLineF(bend, to).length();
    if (length <= 0)
        return;
    const QPointF neck = between(to, bend, std::min(1.0, (3 + 2.2 * stroke.width) / length));
    QPainterPath curve(from);
    curve.quadTo(bend, neck);
    shape(curve, noFill, stroke);
    arrow(neck, to, stroke);
}

void Canvas::cross(QPointF centre, double size, const Stroke& stroke)
{
    const QRectF rect = around(centre, size, size);
    line(rect.topLeft(), rect.bottomRight(), stroke);
    line(rect.bottomLeft(), rect.topRight(), stroke);
}

void Canvas::tick(QPointF centre, double size, const Stroke& stroke)
{
    polyline({centre + QPointF(-0.5, 0.05) * size, centre + QPointF(-0.15, 0.4) * size,
              centre + QPointF(0.5, -0.4) * size},
             stroke);
}

void Canvas::image(const QRectF& rect, const QImage& pixels)
{
    if (m_painter.paintEngine()->type() == QPaintEngine::Raster) {
        m_painter.drawImage(rect, pixels);
        return;
    }
    std::map<QRgb, QPainterPath> areas;
    for (int y = 0; y < pixels.height(); ++y) {
        for (int x = 0, begun = 0; x < pixels.width(); ++x) {
            if (x + 1 == pixels.width() || pixels.pixel(x + 1, y) != pixels.pixel(x, y)) {
                areas[pixels.pixel(x, y)].addRect(begun, y, x + 1 - begun, 1);
                begun = x + 1;
            }
        }
    }
    const Layer layer(*this, 1, rect.topLeft(),
                      {rect.width() / pixels.width(), rect.height() / pixels.height()});
    for (const auto& [colour, area] : areas)
        shape(area, QColor(colour));
}

void Canvas::figure(const VectorFigure& drawing, const QColor& colour, QPointF origin, QSizeF scale)
{
    constexpr int largestCopied = 400;
    constexpr std::size_t mostKept = 64;
    const Layer layer(*this, 1, origin, scale);
    const QTransform toPixels = m_painter.deviceTransform();
    const QTransform stretch = QTransform::fromScale(toPixels.m11(), toPixels.m22());
    const QRect box = stretch.mapRect(drawing.bounds).toAlignedRect();
    if (m_painter.paintEngine()->type() != QPaintEngine::Raster ||
        std::max(box.width(), box.height()) > largestCopied) {
        drawing.draw(*this, colour);
        return;
    }

    static QThreadStorage<std::map<std::tuple<const VectorFigure*, QRgb, double, double>, QImage>>
        storage;
    auto& copies = storage.localData();
    if (copies.size() > mostKept)
        copies.clear();
    QImage& copy = copies[{&drawing, colour.rgba(), stretch.m11(), stretch.m22()}];
    if (copy.isNull() && !box.isEmpty()) {
        copy = QImage(box.size(), QImage::Format_ARGB32_Premultiplied);
        copy.fill(Qt::transparent);
        QPainter painter(&copy);
        painter.setTransform(stretch * QTransform::fromTranslate(-box.left(), -box.top()));
        Canvas canvas(painter, m_theme);
        drawing.draw(canvas, colour);
    }
    m_painter.setTransform(toPixels.inverted(), true); // From here on, units are pixels.
    m_painter.drawImage(toPixels.map(QPointF()).toPoint() + box.topLeft(), copy);
}

void Canvas::text(const QRectF& rect, const QString& words, const TextStyle& textStyle)
{
    double size = std::floor(textStyle.size);
    // No character is wider than the font is high, so most labels need no measuring.
    if (static_cast<double>(words.size()) * size > rect.width())
        size *= std::min(1.0, rect.width() / textWidth(words, size, textStyle.face));
    m_painter.setFont(fontFor(size, textStyle.face));
    m_painter.setPen(textStyle.colour);
    DrawnCharacterLog::note(words);
    m_painter.drawText(rect, static_cast<int>(textStyle.align) | Qt::TextDontClip, words);
}

void Canvas::paragraph(const QRectF& rect, const QString& words, const TextStyle& textStyle)
{
    constexpr int smallest = 6;
    const int flags = static_cast<int>(textStyle.align) | Qt::TextWordWrap | Qt::TextDontClip;
    int size = static_cast<int>(textStyle.size);
    const auto fits = [&](const QRectF& within) {
        const QRectF needed =
            QFontMetricsF(fontFor(size, textStyle.face)).boundingRect(within, flags, words);
        return needed.height() <= within.height() && needed.width() <= within.width();
    };
    while (size > smallest && !fits(rect))
        size -= 1 + size / 24;
    m_painter.setFont(fontFor(size, textStyle.face));
    m_painter.setPen(textStyle.colour);
    // Balance two centred lines, so that the second is not a lone word.
    QRectF room = rect;
    const double length = textWidth(words, size, textStyle.face);
    if (textStyle.align.testFlag(Qt::AlignHCenter) && length > rect.width()) {
        const QRectF narrower = around(rect.center(), length / 2 + 4 * size, rect.height());
        if (narrower.width() < rect.width() && fits(narrower))
            room = narrower;
    }
    DrawnCharacterLog::note(words);
    m_painter.drawText(room, flags, words);
}

void Canvas::bubble(const QRectF& rect, QPointF tip, const QColor& fill, const Stroke& stroke)
{
    const double radius = std::min({11.0, rect.height() * 0.4, rect.width() * 0.4});
    const QPointF root(std::clamp(tip.x(), rect.left(), rect.right()),
                       std::clamp(tip.y(), rect.top() + radius, rect.bottom()));
    const Stroke solid{stroke.colour, stroke.width};
    if (stroke.style != Qt::SolidLine) {
        box(rect, radius, fill, stroke);
        disc(between(root, tip, 0.4), radius * 0.24, fill, solid);
        disc(between(root, tip, 0.95), radius * 0.15, fill, solid);
        return;
    }
    const bool sideways = tip.x() < rect.left() || tip.x() > rect.right();
    const double half = radius * 0.5;
    const QPointF base =
        sideways ? QPointF(root.x(), std::min(root.y(), rect.bottom() - radius - half)) : root;
    const QPointF spread = sideways ? QPointF(0, half) : QPointF(half, 0);
    const QPointF inwards = sideways
                                ? QPointF(tip.x() < rect.left() ? stroke.width : -stroke.width, 0)
                                : QPointF(0, -stroke.width);
    box(rect, radius, fill, solid);
    polygon({base - spread + inwards, base - spread, tip, base + spread, base + spread + inwards},
            fill);
    polyline({base - spread, tip, base + spread}, solid);
}

void Canvas::badge(QPointF centre, double height, const QString& words, const QColor& fill)
{
    const double size = height * 0.72;
    const double width =
        words.size() == 1 ? height : textWidth(words, size, Face::Bold) + height * 0.7;
    const QRectF rect = around(centre, width, height);
    box(rect, height / 2, fill);
    text(rect, words, {size, m_theme.card, Face::Bold});
}

} // namespace rs::ui
