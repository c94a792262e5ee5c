#include "ui/i18n/language.h"
#include "ui/scenes/common/frame_painter.h"
#include "ui/scenes/knowledge/written/worlds_parts.h"

#include <algorithm>
#include <cmath>

namespace rs::ui {
namespace {

using knowledge::written::WorldGrid;
using knowledge::written::WorldsPicture;

class WorldGridPainter : FramePainter<WorldsPicture> {
public:
    WorldGridPainter(Canvas& canvas, const SceneFrame& frame, const WorldsLayout& layout)
        : FramePainter(canvas, frame), m_layout(layout), m_field(*m_now.field),
          m_model(*m_now.model), m_cell(layout.cellRect(0).size())
    {
    }

    void paintAll()
    {
        axes();
        if (m_layout.form == WorldsLayout::Form::Grid) {
            for (std::size_t cell = 0; cell < m_field.cells.size(); ++cell)
                m_canvas.disc(m_layout.cellRect(cell).center(), 1.5, m_theme.line);
            return;
        }
        cells();
        marks();
        if (!m_frame.view.isOnPaper)
            legend();
    }

private:
    [[nodiscard]] QString labelAt(std::size_t variable, std::size_t place) const
    {
        return valueLabel(m_model, variable,
                          m_model.variables[variable].at(m_field.axes.at(variable)[place]));
    }

    void axes()
    {
        const QRectF& grid = m_layout.field;
        const TextStyle name{13, m_theme.ink, Face::Bold};
        const double margin = std::min(110.0, grid.left() - m_layout.main.left());
        m_canvas.text({grid.left(), grid.top() - 35, grid.width(), 17}, m_layout.heading(1), name);
        m_canvas.text({grid.left() - margin, grid.top() - 26, margin - 7, 17}, m_layout.heading(0),
                      {name.size, name.colour, name.face, alignRight});

        double widest = 0;
        for (std::size_t column = 0; column < m_field.axes[1].size(); ++column)
            widest = std::max(widest, textWidth(labelAt(1, column), 12) + 6);
        const bool isGrid = m_layout.form == WorldsLayout::Form::Grid;
        const auto across = static_cast<std::size_t>(
            isGrid ? 1 : std::ceil(widest * (widest > m_cell.width() ? 1.5 : 1) / m_cell.width()));
        for (std::size_t column = 0; column < m_field.axes[1].size(); column += across) {
            const double width = isGrid ? m_cell.width() : std::min(widest, 2 * margin);
            m_canvas.text(
                around({m_layout.cellRect(column).center().x(), grid.top() - 9}, width, 16),
                labelAt(1, column), {isGrid ? 13.0 : 12.0, m_theme.muted});
        }
        const auto down =
            static_cast<std::size_t>(std::ceil((m_cell.height() < 13 ? 26 : 13) / m_cell.height()));
        for (std::size_t row = 0; row < m_field.axes[0].size(); row += down) {
            const double y = m_layout.cellRect(row * m_field.axes[1].size()).center().y();
            m_canvas.text({grid.left() - margin, y - 8, margin - 7, 16}, labelAt(0, row),
                          {isGrid ? 13.0 : 12.0, m_theme.muted, Face::Plain, alignRight});
        }
    }

    [[nodiscard]] QColor justStruck() const { return blend(m_theme.card, m_theme.bad, 0.38); }
    [[nodiscard]] QColor longStruck() const { return blend(m_theme.quiet, m_theme.line, 0.7); }

    [[nodiscard]] QColor colourOf(const WorldsPicture& picture, std::size_t index) const
    {
        const WorldGrid::Cell& cell = picture.field->cells[index];
        if (cell.worlds == 0)
            return m_theme.card;
        if (cell.isAlike)
            return m_theme.ink;
        if (cell.isLit)
            return litColour.darker(112);
        const bool isRecent = picture.stepKind != knowledge::Finish && !picture.isHighlighting &&
                              cell.struckBy == picture.statement;
        if (cell.left == 0)
            return isRecent ? justStruck() : longStruck();
        if (m_frame.view.isOnPaper)
            return blend(m_theme.accentSoft, m_theme.accent, 0.1);
        return blend(m_theme.accentSoft, m_theme.accent,
                     (picture.isHighlighting ? 0.6 : 1) * (0.55 + 0.45 * cell.left / cell.worlds));
    }

    void cells()
    {
        const auto columns = static_cast<int>(m_field.axes[1].size());
        const auto colourAt = [&](std::size_t index) {
            return blend(colourOf(m_before, index), colourOf(m_now, index), m_frame.t);
        };
        if (m_field.cells.size() <= 1600) {
            for (std::size_t index = 0; index < m_field.cells.size(); ++index)
                m_canvas.tile(inset(m_layout.cellRect(index), 0.6), colourAt(index));
        } else {
            QImage image(columns, static_cast<int>(m_field.axes[0].size()), QImage::Format_RGB32);
            for (int index = 0; index < std::ssize(m_field.cells); ++index)
                image.setPixel(index % columns, index / columns, colourAt(index).rgb());
            m_canvas.image(m_layout.field, image);
        }
        m_canvas.box(m_layout.field, 0, noFill, {m_theme.line});
    }

    void ring(std::size_t cell, const Stroke& stroke)
    {
        m_canvas.box(around(m_layout.cellRect(cell).center(), std::max(m_cell.width(), 12.0),
                            std::max(m_cell.height(), 12.0)),
                     6, noFill, stroke);
    }

    /// Rings the cells of interest, such as the last few worlds, which would be hard to spot.
    void marks()
    {
        const auto litCount = std::ranges::count_if(m_field.cells, &WorldGrid::Cell::isLit);
        for (std::size_t index = 0; index < m_field.cells.size(); ++index) {
            const WorldGrid::Cell& cell = m_field.cells[index];
            if (cell.isLit && litCount <= 24)
                ring(index, {m_theme.warm, 2});
            else if (cell.left > 0 && m_now.left <= 12)
                ring(index,
                     {m_now.stepKind == knowledge::Finish ? m_theme.good : m_theme.accent, 2.4});
            if (cell.worlds > 0 &&
                m_frame.view.hover == PartId{CellPart, static_cast<int>(cell.world)})
                ring(index, {m_theme.ink, 1.5});
        }
        if (const auto& hover = m_frame.view.hover;
            hover && hover->kind == CardPart && m_field.cellOf.contains(hover->index))
            ring(m_field.cellOf.at(hover->index), {m_theme.ink, 1.5});
        for (const knowledge::World witness : m_now.witnesses)
            ring(m_field.cellOf.at(witness), {m_theme.warm, 2, Qt::DotLine});
        if (m_now.examined) {
            ring(m_field.cellOf.at(*m_now.examined), {m_theme.card, 5});
            ring(m_field.cellOf.at(*m_now.examined), {m_theme.ink, 2.2});
        }
    }

    void legend()
    {
        std::vector<std::pair<QColor, Text>> entries{
            {m_theme.accent, Text::tr("left", "of worlds")}};
        if (m_now.isHighlighting)
            entries.emplace_back(litColour.darker(112), Text::tr("your claim holds"));
        else if (m_now.statement > 0 && m_now.stepKind != knowledge::Finish)
            entries.emplace_back(justStruck(), Text::tr("struck out now"));
        if (m_now.statement > 0)
            entries.emplace_back(longStruck(), Text::tr("gone", "of worlds"));
        if (std::ranges::any_of(m_field.cells, &WorldGrid::Cell::isAlike))
            entries.emplace_back(m_theme.ink, Text::tr("alike to the speaker"));
        QPointF at(m_layout.footer.left() + 8, m_layout.footer.center().y());
        for (const auto& [colour, name] : entries) {
            const QString words = localized(name);
            m_canvas.box(around(at, 11, 11), 2, colour);
            m_canvas.text({at.x() + 10, at.y() - 9, 140, 18}, words,
                          {12, m_theme.muted, Face::Plain, alignLeft});
            at.rx() += textWidth(words, 12) + 28;
        }
    }

    const WorldsLayout& m_layout;
    const WorldGrid& m_field;
    const knowledge::written::Model& m_model;
    QSizeF m_cell;
};

} // namespace

void drawWorldGrid(Canvas& canvas, const SceneFrame& frame, const WorldsLayout& layout)
{
    WorldGridPainter(canvas, frame, layout).paintAll();
}

} // namespace rs::ui
