// The layout of a written knowledge puzzle's scene: the people, the cards and the grid.
#pragma once

#include "core/puzzles/knowledge/written/picture.h"
#include "ui/canvas/figures.h"
#include "ui/scenes/common/scene.h"

namespace rs::ui {

enum WorldPart : std::uint8_t {
    CardPart,
    CellPart,
    LinksButton,
    PersonPart,
    ChainPart,
    ChainButton,
    SupposingButton
};

struct WorldsLayout {
    enum class Form : std::uint8_t {
        Grid,  ///< A few worlds of two variables: the cards lie on the grid.
        Table, ///< Cards in rows, with a column for each variable; beside any grid.
        Graph, ///< Cards joined where somebody can't tell them apart.
    };

    explicit WorldsLayout(const SceneFrame& frame);

    [[nodiscard]] QRectF cellRect(std::size_t cell) const;
    /// A table has a column for each variable, then one for each derived expression.
    [[nodiscard]] QString heading(std::size_t column) const;
    [[nodiscard]] QString entry(const knowledge::written::WorldCard& card,
                                std::size_t column) const;

    const knowledge::written::WorldsPicture& picture;
    Form form = Form::Table;
    QRectF peopleArea;
    /// Each person who has room, with their figure. A crowd has only faces instead.
    std::vector<std::pair<int, PersonFigure>> figures;
    double figurePitch = 0;
    std::vector<QRectF> faces;
    QRectF tally;
    /// Each of these is null if it is not shown.
    QRectF chain;
    QRectF bubbles;
    QRectF ladder;
    QRectF realButton;
    QRectF main;
    QRectF footer;
    /// Null if the graph is not available.
    QRectF linksButton;
    /// The area of the grid's cells; null if no grid is shown.
    QRectF field;

    /// The rectangle of each of the picture's cards.
    std::vector<QRectF> cards;
    double typeSize = 14;
    /// For a table: its title, the heading of each block of rows, and each column's share of a row.
    QRectF title;
    std::vector<QRectF> heads;
    std::vector<double> shares;

private:
    void placePeople();
    void placeAnswers(const SceneFrame& frame);
    void placeGrid(const QRectF& room, QSizeF largestCell);
    void placeTable(const QRectF& room);
    void placeGraph();
};

/// A whole world on one line.
[[nodiscard]] QString cardLabel(const knowledge::written::Model& model,
                                const knowledge::written::Values& values);
[[nodiscard]] QString valueLabel(const knowledge::written::Model& model, std::size_t variable,
                                 Scalar value);

/// The pen for a person's clothes, and for the links between worlds that look alike to them.
[[nodiscard]] Stroke penOf(const Theme& theme, int person);

} // namespace rs::ui
