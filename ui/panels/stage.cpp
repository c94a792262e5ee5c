#include "ui/panels/stage.h"

#include "ui/language.h"
#include "ui/panels/look.h"
#include "ui/scenes/caption.h"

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

Stage::Stage(Player& player) : m_player(player)
{
    setAccessibleName(tr("Scene"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(400, 320);

    m_motion.setStartValue(0.0);
    m_motion.setEndValue(1.0);
    m_motion.setEasingCurve(QEasingCurve::OutCubic);
    m_grace.setSingleShot(true);
    m_grace.setInterval(80);
    connect(&m_motion, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
    connect(&m_grace, &QTimer::timeout, this, qOverload<>(&QWidget::update));
    connect(&player, &Player::jobChanged, this, &Stage::forgetRun);
    connect(&player, &Player::snapshotChanged, this, &Stage::takeSnapshot);
    connect(&player, &Player::failed, this, [this](const Text& reason) {
        m_failure = reason;
        update();
    });
}

void Stage::forgetRun()
{
    m_motion.stop();
    m_previous.reset();
    m_shown.reset();
    m_failure = {};
    m_view.stroke.clear();
    if (std::exchange(m_puzzle, m_player.job().puzzle) != m_puzzle)
        m_view = {};
    // The first picture is usually a millisecond away, and a blank frame before it would flicker.
    m_grace.start();
}

void Stage::takeSnapshot(std::chrono::milliseconds motion)
{
    m_grace.stop();
    m_motion.stop();
    m_previous = std::exchange(m_shown, m_player.snapshot());
    if (m_previous && motion.count() > 0) {
        m_motion.setDuration(static_cast<int>(motion.count()));
        m_motion.start();
    }
    if (!m_previous && m_view.hover) // The parts may have moved from under the pointer.
        hover(partAt(mapFromGlobal(QCursor::pos())));
    setAccessibleDescription(localized(m_shown->narration));
    update();
}

void Stage::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    Canvas canvas(painter, currentTheme());
    const StageAreas areas(rect());
    if (m_shown) {
        const bool moving = m_motion.state() == QAbstractAnimation::Running;
        scene().draw(canvas,
                     {*(moving ? m_previous : m_shown)->picture, *m_shown->picture,
                      moving ? m_motion.currentValue().toDouble() : 1, m_view},
                     areas.scene);
        if (m_failure.empty())
            drawCaption(canvas, areas.caption, *m_shown);
        if (!std::exchange(m_hasDrawn, true))
            qCInfo(startupLog, "first picture");
    } else if (m_failure.empty() && !m_grace.isActive()) {
        canvas.text(rect(), tr("Setting up the puzzle…"), {18, currentTheme().muted});
    }
    if (!m_failure.empty())
        drawWarning(canvas, areas.caption, localized(m_failure));
}

std::vector<Part> Stage::parts() const
{
    if (!m_shown)
        return {};
    return scene().parts(*m_shown->picture, m_view, StageAreas(rect()).scene);
}

std::optional<Part> Stage::partAt(QPointF point) const
{
    const std::vector<Part> all = parts();
    const auto topmost = std::find_if(all.rbegin(), all.rend(),
                                      [&](const Part& part) { return part.rect.contains(point); });
    return topmost == all.rend() ? std::nullopt : std::optional(*topmost);
}

void Stage::hover(const std::optional<Part>& part)
{
    Q_EMIT hinted(part ? part->hint : Text());
    const auto id = part ? std::optional(part->id) : std::nullopt;
    if (id == m_view.hover)
        return;
    m_view.hover = id;
    setCursor(part ? Qt::PointingHandCursor : Qt::ArrowCursor);
    update();
}

/// Takes in every part on the way, since a quick drag reports few points.
void Stage::extendStroke(QPointF to)
{
    const QPointF from = std::exchange(m_strokeEnd, to);
    const int samples = 1 + static_cast<int>((to - from).manhattanLength() / 2);
    const QRectF span = inset(QRectF(from, to).normalized(), -1);
    for (const Part& part : parts()) {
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
    hover(partAt(event->position()));
}

void Stage::leaveEvent(QEvent* /*event*/)
{
    hover(std::nullopt);
}

void Stage::mousePressEvent(QMouseEvent* event)
{
    const auto part = partAt(event->position());
    if (!part || event->button() != Qt::LeftButton)
        return;
    if (!part->isPaintable) {
        click(part->id, event->position());
        return;
    }
    m_view.stroke = {part->id};
    m_strokeEnd = event->position();
    update();
}

void Stage::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton || m_view.stroke.empty())
        return;
    extendStroke(event->position());
    click(m_view.stroke.front(), event->position());
}

void Stage::click(PartId part, QPointF pointer)
{
    const Reaction reaction = scene().click(*m_shown->picture, m_view, part);
    m_view = reaction.view;
    m_view.stroke.clear();
    hover(partAt(pointer));
    if (reaction.edit)
        Q_EMIT editRequested(reaction.edit->first, reaction.edit->second);
    if (m_shown) // Or else a new run's first picture is on its way.
        update();
}

} // namespace rs::ui
