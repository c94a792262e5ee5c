#include "ui/stage/stage.h"

#include "ui/i18n/language.h"
#include "ui/playback/abstract_playback.h"
#include "ui/scenes/common/caption.h"
#include "ui/scenes/common/pointing.h"
#include "ui/stage/stage_access.h"
#include "ui/style/style.h"
#include "ui/widgets/controls.h"

#include <QLoggingCategory>
#include <QMouseEvent>

namespace rs::ui {
namespace {

/// Off unless QT_LOGGING_RULES turns it on, as the launch benchmark does.
const QLoggingCategory& startupLog()
{
    static const QLoggingCategory category("riddlescope.startup", QtWarningMsg);
    return category;
}

} // namespace

Stage::Stage(Role role) : m_role(role)
{
    installStageAccess();
    setAccessibleName(tr("Scene"));
    setFocusPolicy(role == Role::Main ? Qt::StrongFocus : Qt::NoFocus);
    setMouseTracking(true);

    m_motion.setStartValue(0.0);
    m_motion.setEndValue(1.0);
    m_motion.setEasingCurve(motionCurve);
    m_noPictureDelay.setSingleShot(true);
    m_noPictureDelay.setInterval(80);
    connect(&m_motion, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
    connect(&m_noPictureDelay, &QTimer::timeout, this, qOverload<>(&QWidget::update));
}

void Stage::begin(const Puzzle& puzzle)
{
    m_motion.stop();
    m_now = {};
    m_contents.reset();
    m_previous.reset();
    m_view.stroke.clear();
    m_view.held.reset();
    if (std::exchange(m_puzzle, &puzzle) != m_puzzle) {
        m_view = {};
        m_cursor = {};
    }
    // The first picture is usually a millisecond away, and a blank frame before it would flicker.
    m_noPictureDelay.start();
}

void Stage::setContent(StageContent next, std::chrono::milliseconds motion)
{
    m_noPictureDelay.stop();
    if (next.picture != m_now.picture) {
        m_motion.stop();
        m_previous = m_now.picture;
        if (m_previous && next.picture && motion.count() > 0 && !displayOptions().reducesMotion) {
            m_motion.setDuration(static_cast<int>(motion.count()));
            m_motion.start();
        }
    }
    const bool partsMayMove = !m_now.picture || m_now.prompt || next.prompt;
    // A cursor left over from a question would stop the arrow keys from stepping the run.
    if (m_now.takesKeys && !next.takesKeys && m_cursor.isByKeys())
        dropCursor();
    m_now = std::move(next);
    m_contents.reset();
    m_view.hidesAnswer = m_now.hidesAnswer;
    if (partsMayMove && m_cursor.point()) {
        const std::vector<ScenePart> all = parts();
        std::optional<ScenePart> under = partAt(all, *m_cursor.point());
        if (!under && m_cursor.isByKeys() && !all.empty()) {
            under = m_cursor.moveToNearest(all);
            moveMagnifier(under->rect.center());
        }
        hover(under);
    } else if (m_view.hover) {
        const std::optional<ScenePart> part = partNamed(parts(), m_view.hover);
        Q_EMIT hinted(part ? part->hint : Text());
    }
    announceCaption(*this);
    update();
}

const std::vector<ScenePart>& Stage::contents() const
{
    if (!m_contents) {
        m_contents = parts();
        for (const Text& sentence :
             m_now.picture ? scene().describe(*m_now.picture, m_view) : std::vector<Text>())
            m_contents->push_back({.id = {sentencePart}, .rect = areas().scene, .name = sentence});
    }
    return *m_contents;
}

void Stage::resizeEvent(QResizeEvent* /*event*/)
{
    m_contents.reset();
}

void Stage::focusInEvent(QFocusEvent* event)
{
    m_isTabbedTo =
        event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason;
    if (m_isTabbedTo && !m_now.takesKeys && !parts().empty())
        Q_EMIT hinted(Text::tr("Enter shows a cursor on the scene, and Esc takes it away."));
    QWidget::focusInEvent(event);
}

void Stage::mirror(const Stage& other)
{
    const auto follow = [this, &other] {
        m_view.showsAlternativeView = other.view().showsAlternativeView;
        m_contents.reset();
        update();
    };
    connect(&other, &Stage::viewChanged, this, follow);
    follow();
}

StageAreas Stage::areas() const
{
    return StageAreas(rect(), m_now.prompt || m_now.hidesAnswer, displayOptions().textSize / 100.0);
}

void Stage::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const Theme& theme = currentTheme();
    Canvas canvas(painter, theme);
    const auto [sceneRect, caption] = areas();
    const auto cursor =
        m_cursor.isByKeys() && hasFocus() ? partNamed(parts(), m_view.hover) : std::nullopt;
    const bool isCursorOnScene = cursor && cursor->id.kind != buttonPart;
    if (m_now.picture) {
        const double zoom = magnification();
        const QPointF still = m_magnifier.pivotIn(sceneRect);
        const Canvas::Layer unclipped(canvas, 1);
        if (zoom > 1)
            painter.setClipRect(sceneRect);
        // Zooming about the pointer keeps the same point under it, so clicks need no transform.
        const Canvas::Layer lens(canvas, 1, still - still * zoom, {zoom, zoom});
        drawScene(canvas, sceneRect);
        if (isCursorOnScene)
            PartCursor::draw(canvas, *cursor);
        if (!std::exchange(m_hasDrawn, true))
            qCInfo(startupLog, "first picture");
    } else if (m_now.warning.empty() && !m_noPictureDelay.isActive()) {
        canvas.text(sceneRect, tr("Setting up the puzzle…"), {18, theme.muted});
    }

    if (!m_now.warning.empty())
        drawWarning(canvas, caption, localized(m_now.warning));
    else if (m_now.prompt)
        drawPrompt(canvas, caption, *m_now.prompt, m_view.hover);
    else if (m_now.snapshot)
        drawCaption(
            canvas,
            around(caption.center(), caption.width(),
                   StageAreas(rect(), false, displayOptions().textSize / 100.0).caption.height()),
            *m_now.snapshot);

    if (cursor && !isCursorOnScene)
        PartCursor::draw(canvas, *cursor);
    if (m_isTabbedTo && hasFocus())
        drawFocusRing(canvas, *this);
}

double Stage::magnification() const
{
    return m_role == Role::Main ? Magnifier::zoomFor(areas().scene) : 1;
}

void Stage::moveMagnifier(QPointF to)
{
    m_magnifier.moveTo(to, areas().scene);
    if (magnification() > 1)
        update();
}

void Stage::drawScene(Canvas& canvas, const QRectF& rect) const
{
    ViewState view = m_view;
    if (showsSpots() || (m_cursor.isByKeys() && !hasFocus()) ||
        (view.hover && view.hover->kind == buttonPart))
        view.hover.reset();
    const bool moving = isMoving();
    canvas.isLive = !m_now.isLocked;
    scene().draw(canvas,
                 {*(moving ? m_previous : m_now.picture), *m_now.picture,
                  moving ? m_motion.currentValue().toDouble() : 1, view},
                 rect);
    for (const ScenePart& spot : spots())
        drawSpot(canvas, spot.rect, m_now.spots.at(spot.id.index), m_view.hover == spot.id);
    if (m_lit.empty() || !m_now.picture)
        return;
    for (const QRectF& lit : scene().spotRects(*m_now.picture, m_view, areas().scene, m_lit))
        canvas.box(inset(lit, 1.5), 5, faded(canvas.theme().accent, 0.22),
                   {canvas.theme().accent, 3});
}

void Stage::light(const std::vector<int>& spots)
{
    m_lit = {spots.begin(), spots.end()};
    update();
}

std::vector<ScenePart> Stage::spots() const
{
    if (m_now.spots.empty())
        return {};
    std::vector<ScenePart> all = scene().parts(*m_now.picture, m_view, areas().scene);
    std::erase_if(all, [this](const ScenePart& part) {
        return part.id.kind != 0 || !m_now.spots.contains(part.id.index);
    });
    for (ScenePart& spot : all)
        spot.hint = {};
    return all;
}

std::vector<ScenePart> Stage::parts() const
{
    std::vector<ScenePart> all;
    if (m_now.picture && !m_now.isLocked)
        all = showsSpots() ? spots() : scene().parts(*m_now.picture, m_view, areas().scene);
    if (m_now.prompt && m_now.warning.empty())
        std::ranges::move(buttonsOf(*m_now.prompt, areas().caption), std::back_inserter(all));
    return all;
}

void Stage::hover(const std::optional<ScenePart>& part)
{
    Q_EMIT hinted(part ? part->hint : Text());
    const auto id = part ? std::optional(part->id) : std::nullopt;
    if (id == m_view.hover)
        return;
    m_view.hover = id;
    setCursor(part ? Qt::PointingHandCursor : Qt::ArrowCursor);
    update();
}

/// Adds every part along the way, since a quick drag reports few points.
void Stage::extendStroke(QPointF to)
{
    const QPointF from = m_cursor.point().value_or(to);
    const int samples = 1 + static_cast<int>((to - from).manhattanLength() / 2);
    const QRectF span = inset(QRectF(from, to).normalized(), -1);
    for (const ScenePart& part : parts()) {
        if (!part.isPaintable || !part.rect.intersects(span) ||
            std::ranges::count(m_view.stroke, part.id) > 0)
            continue;
        for (int i = 1; i <= samples; ++i) {
            if (part.rect.contains(between(from, to, 1.0 * i / samples))) {
                m_view.stroke.push_back(part.id);
                break;
            }
        }
    }
    update();
}

void Stage::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_view.stroke.empty())
        extendStroke(event->position());
    if (m_cursor.isByKeys())
        update();
    m_cursor.followMouse(event->position());
    moveMagnifier(event->position());
    hover(partAt(parts(), event->position()));
}

void Stage::leaveEvent(QEvent* /*event*/)
{
    if (!m_cursor.isByKeys())
        dropCursor();
}

void Stage::mousePressEvent(QMouseEvent* event)
{
    m_cursor.followMouse(event->position());
    const auto part = partAt(parts(), event->position());
    if (!part || event->button() != Qt::LeftButton)
        return;
    hover(part);
    if (part->isPaintable)
        m_view.stroke = {part->id};
    else if (part->isDraggable)
        m_view.held = part->id;
    else
        activate(*part);
    update();
}

void Stage::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    if (!m_view.stroke.empty()) {
        extendStroke(event->position());
        activate({m_view.stroke.front()});
    } else if (const auto held = partNamed(parts(), std::exchange(m_view.held, {}))) {
        // Releasing the part where it was counts as a click, and so does dragging it off the scene.
        const auto target = partAt(parts(), event->position());
        if (!target || target->id == held->id || target->id.kind == buttonPart)
            activate(*held);
        else if (const auto action = scene().drop(held->id, target->id))
            Q_EMIT acted(*action);
        update();
    }
}

void Stage::activate(const ScenePart& part)
{
    if (part.id.kind == buttonPart) {
        Q_EMIT buttonPressed(part.id.index);
    } else if (showsSpots()) {
        Q_EMIT spotPicked(part.id.index);
    } else if (part.action) {
        Q_EMIT acted(*part.action);
    } else {
        const ClickResult clickResult = scene().click(*m_now.picture, m_view, part.id);
        m_view = clickResult.view;
        m_view.stroke.clear();
        m_contents.reset();
        hover(partAt(parts(), m_cursor.point().value_or(QPointF())));
        Q_EMIT viewChanged();
        if (clickResult.inquiry)
            Q_EMIT inquired(*clickResult.inquiry);
        if (clickResult.edit)
            Q_EMIT editRequested(clickResult.edit->first, clickResult.edit->second);
        if (m_now.picture) // Otherwise a new run's first picture is on its way.
            update();
    }
}

bool Stage::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride && (m_now.takesKeys || m_cursor.isByKeys())) {
        const auto* key = static_cast<QKeyEvent*>(event);
        const bool isOurs = !PartCursor::directionOf(key->key()).isNull() ||
                            (key->key() == Qt::Key_Escape && !m_now.takesKeys);
        if (isOurs && (key->modifiers() & ~Qt::KeypadModifier) == 0) {
            event->accept();
            return true;
        }
    }
    return QWidget::event(event);
}

void Stage::moveCursor(const std::vector<ScenePart>& all, QPointF direction)
{
    const std::optional<ScenePart> part = m_cursor.move(all, m_view.hover, direction);
    if (!part)
        return;
    if (part->id.kind != buttonPart)
        moveMagnifier(part->rect.center());
    hover(part);
    update();
    announceCursor(*this);
}

void Stage::dropCursor()
{
    m_cursor = {};
    hover(std::nullopt);
}

void Stage::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const QPointF direction = PartCursor::directionOf(key);
    if (event->modifiers().testFlag(Qt::AltModifier) && !direction.isNull()) {
        const QRectF scene = areas().scene;
        moveMagnifier(m_magnifier.pivotIn(scene) + direction * scene.height() / 6);
        return;
    }
    if (key == Qt::Key_Escape && m_cursor.isByKeys()) {
        dropCursor();
        return;
    }
    const std::vector<ScenePart> all = parts();
    const bool asksForCursor =
        !m_now.prompt && !keyCursor() && (key == Qt::Key_Return || key == Qt::Key_Enter);
    if (!all.empty() &&
        (asksForCursor || (!direction.isNull() && (m_now.prompt || m_cursor.isByKeys())))) {
        moveCursor(all, direction);
        return;
    }
    if (const auto taken = partActivatedBy(key, all, keyCursor()))
        activate(*taken);
    else
        QWidget::keyPressEvent(event);
}

} // namespace rs::ui
