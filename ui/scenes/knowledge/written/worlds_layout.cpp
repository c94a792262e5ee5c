#include "ui/scenes/knowledge/written/worlds_layout.h"

#include "core/puzzles/knowledge/written/wording.h"
#include "ui/scenes/knowledge/faces.h"
#include "ui/scenes/knowledge/written/graph_layout.h"

#include <algorithm>
#include <numeric>
#include <set>

namespace rs::ui {
namespace {

constexpr double axisHeight = 34;

QString shortened(const std::string& words, int longest = 24)
{
    const QString label = QString::fromStdString(words).simplified();
    return label.size() > longest ? label.left(longest - 1) + u'…' : label;
}

QString valueIn(const knowledge::written::Model& model, std::size_t variable,
                const knowledge::written::Values& values)
{
    return shortened(knowledge::written::valueName(model, static_cast<int>(variable),
                                                   {values.begin(), values.end()}),
                     model.variables[variable].length ? 48 : 24);
}

/// Whether some two cards look alike to somebody.
bool hasLinks(const knowledge::written::WorldsPicture& picture)
{
    std::set<std::pair<std::size_t, int>> seen;
    return std::ranges::any_of(picture.cards, [&](const knowledge::written::WorldCard& card) {
        for (std::size_t person = 0; person < card.sights.size(); ++person) {
            if (!seen.emplace(person, card.sights[person]).second)
                return true;
        }
        return false;
    });
}

} // namespace

QString valueLabel(const knowledge::written::Model& model, std::size_t variable, Scalar value)
{
    return shortened(model.spell(variable, value));
}

QString cardLabel(const knowledge::written::Model& model, const knowledge::written::Values& values)
{
    QStringList labels;
    for (std::size_t variable = 0; variable < model.variables.size(); ++variable)
        labels << valueIn(model, variable, values);
    return labels.join(model.cellCount() > model.variables.size() ? QStringLiteral(" | ")
                                                                  : QStringLiteral(", "));
}

Stroke penOf(const Theme& theme, int person)
{
    const std::array colours{theme.accent, theme.warm, theme.good, theme.ink, theme.bad};
    constexpr std::array styles{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine};
    return {colours.at(person % colours.size()), 2.2, styles.at(person % styles.size())};
}

WorldsLayout::WorldsLayout(const SceneFrame& frame)
    : picture(frame.after<knowledge::written::WorldsPicture>())
{
    const QRectF room = inset({{0, 0}, frame.size}, 10);
    const knowledge::written::Model& model = *picture.model;
    tally = {room.right() - 150, room.top(), 150, 88};
    peopleArea = {room.topLeft(),
                  QPointF(tally.left() - 12, room.top() + (model.people.empty() ? 88 : 98))};
    placePeople();
    footer = {QPointF(room.left(), room.bottom() - 22), room.bottomRight()};
    main = {QPointF(room.left(), peopleArea.bottom() + 6), footer.topRight() - QPointF(0, 4)};
    placeAnswers(frame);

    const bool isFew = picture.total() <= knowledge::maxCards;
    const bool hasGraph = !picture.isSample && picture.cards.size() > 1 && hasLinks(picture) &&
                          model.people.size() <= knowledge::written::maxLinkedPeople;
    if (hasGraph && !picture.isInPlay && !frame.view.hidesAnswer)
        linksButton = footer.adjusted(footer.width() - 200, 0, 0, 0);
    if (picture.isSupposed &&
        (model.actual || !picture.thoughts.empty() || !picture.chain.empty()) &&
        !picture.inquiry.supposed.empty())
        realButton = QRectF(footer.right() - 130, footer.top(), 130, footer.height())
                         .translated(linksButton.isNull() ? 0 : -208, 0);
    if (hasGraph &&
        (isFew && (model.cellCount() > 2 || !picture.field) && model.people.size() > 1 &&
         picture.cards.size() <= 16) != frame.view.showsAlternativeView) {
        form = Form::Graph;
        placeGraph();
    } else if (picture.field && isFew && picture.field->axes[0].size() <= 14 &&
               picture.field->axes[1].size() <= 20) {
        form = Form::Grid;
        placeGrid(main, {110, 64});
        const QSizeF cell = cellRect(0).size();
        const double unit = std::min(cell.width(), cell.height());
        for (const knowledge::written::WorldCard& card : picture.cards)
            cards.push_back(inset(cellRect(picture.field->cellOf.at(card.world)), unit * 0.1));
        typeSize = std::min(20.0, unit * 0.5);
    } else if (picture.field && bubbles.isNull()) {
        const double side = std::min(main.height() * 1.3 + 40, main.width() * 0.56);
        placeGrid({main.topLeft(), QSizeF(side, main.height())}, {40, 40});
        placeTable(main.adjusted(side + 18, 0, 0, 0));
    } else {
        placeTable(main);
    }
}

void WorldsLayout::placePeople()
{
    const knowledge::written::Model& model = *picture.model;
    const auto all = static_cast<int>(model.people.size());
    const int fitting = static_cast<int>(peopleArea.width() / 92);
    if (all > fitting && !model.peopleLists.empty()) {
        const bool isBusy = !picture.thoughts.empty() || !picture.chain.empty();
        peopleArea.setHeight(all <= 24 ? 88 : isBusy ? 130 : 170);
        faces = placeCrowd(peopleArea.adjusted(0, 44, 0, 0), all);
        return;
    }
    const int shown = all > fitting ? fitting - 1 : all;
    const int speaker = picture.current() != nullptr ? picture.current()->who.value_or(0) : 0;
    figurePitch = std::min(170.0, peopleArea.width() / std::max(1, std::min(all, fitting)));
    for (int place = 0; place < shown; ++place) {
        figures.emplace_back(
            place == shown - 1 ? std::max(place, speaker) : place,
            PersonFigure{{peopleArea.left() + 18 + place * figurePitch, peopleArea.bottom()}, 52});
    }
}

/// Takes the room for the chain of doubts, the thoughts and the ladder out of `main`.
void WorldsLayout::placeAnswers(const SceneFrame& frame)
{
    const auto fromTop = [this](double height) {
        const QRectF band(main.topLeft(), QSizeF(main.width(), height));
        main.setTop(band.bottom() + 6);
        return band;
    };
    if (!picture.chain.empty() && picture.thoughts.empty())
        chain = fromTop(86);
    if (!picture.thoughts.empty()) {
        bubbles = main.adjusted(0, 2, -main.width() * 0.44, 0);
        main.setLeft(bubbles.right() + 12);
    }
    if (!picture.ladder.empty() && picture.isSample && chain.isNull() && !picture.isInPlay &&
        !frame.view.hidesAnswer)
        ladder = fromTop(std::min(130.0, main.height() * 0.52));
}

QRectF WorldsLayout::cellRect(std::size_t cell) const
{
    const std::size_t columns = picture.field->axes[1].size();
    const std::size_t row = cell / columns;
    const QSizeF size(field.width() / static_cast<double>(columns),
                      field.height() / static_cast<double>(picture.field->axes[0].size()));
    return {field.topLeft() + QPointF(static_cast<double>(cell % columns) * size.width(),
                                      static_cast<double>(row) * size.height()),
            size};
}

QString WorldsLayout::heading(std::size_t column) const
{
    const std::vector<std::string>& names = picture.model->names;
    return shortened(column < names.size()
                         ? knowledge::written::headingOf(*picture.model, static_cast<int>(column))
                         : picture.derived[column - names.size()]);
}

QString WorldsLayout::entry(const knowledge::written::WorldCard& card, std::size_t column) const
{
    const std::size_t variables = picture.model->variables.size();
    if (column < variables)
        return valueIn(*picture.model, column, card.values);
    return shortened(picture.model->declared.texts.spell(card.derived[column - variables]));
}

void WorldsLayout::placeGrid(const QRectF& room, QSizeF largestCell)
{
    const auto& axes = picture.field->axes;
    double labelWidth = textWidth(heading(0), 13, Face::Bold);
    for (const std::uint32_t index : axes[0])
        labelWidth = std::max(
            labelWidth,
            textWidth(valueLabel(*picture.model, 0, picture.model->variables[0].at(index)), 13));
    labelWidth = std::min(labelWidth + 10, 110.0);
    const QRectF within = room.adjusted(labelWidth, axisHeight, -6, 0);
    field = around(
        within.center(),
        std::min(within.width(), largestCell.width() * static_cast<double>(axes[1].size())),
        std::min(within.height(), largestCell.height() * static_cast<double>(axes[0].size())));
}

/// Chooses the number of side-by-side blocks that allows the largest text.
void WorldsLayout::placeTable(const QRectF& room)
{
    const knowledge::written::Model& model = *picture.model;
    title = {room.topLeft(), QSizeF(room.width(), 18)};
    const QRectF within = room.adjusted(0, title.height(), 0, 0);
    for (std::size_t column = 0; column < model.names.size() + picture.derived.size(); ++column) {
        double widest = textWidth(heading(column), 14, Face::Bold);
        for (const knowledge::written::WorldCard& card : picture.cards)
            widest = std::max(widest, textWidth(entry(card, column), 20, Face::Bold));
        shares.push_back(widest / 20 + 0.8);
    }
    const double ems = std::accumulate(shares.begin(), shares.end(), 0.0);
    for (double& share : shares)
        share /= ems;

    constexpr double gap = 16;
    const int count = std::max(1, static_cast<int>(picture.cards.size()));
    int blocks = 1;
    typeSize = 0;
    for (int tried = 1; tried <= std::min(count, 12); ++tried) {
        const int rows = (count + tried - 1) / tried;
        const double size = std::min(
            {20.0, (within.width() / tried - gap) / ems, within.height() / (rows + 0.7) / 1.9});
        if (size > typeSize) {
            typeSize = size;
            blocks = (count + rows - 1) / rows;
        }
    }
    const int rows = (count + blocks - 1) / blocks;
    const double pitch = std::min(typeSize * 2.2, within.height() / (rows + 0.7));
    const double stride = std::min(within.width() / blocks, typeSize * ems * 1.5 + gap);
    const QPointF corner(within.center().x() - (stride * blocks - gap) / 2,
                         within.top() + pitch * 0.7);
    for (int block = 0; block < blocks && !picture.cards.empty(); ++block)
        heads.emplace_back(corner + QPointF(block * stride, -pitch * 0.7),
                           QSizeF(stride - gap, pitch * 0.7));
    for (int card = 0; card < std::ssize(picture.cards); ++card) {
        const int block = card / rows;
        cards.emplace_back(corner + QPointF(block * stride, card % rows * pitch),
                           QSizeF(stride - gap, pitch * 0.8));
    }
}

void WorldsLayout::placeGraph()
{
    double ems = 1;
    std::vector<std::vector<int>> sights;
    for (const knowledge::written::WorldCard& card : picture.cards) {
        ems = std::max(ems,
                       textWidth(cardLabel(*picture.model, card.values), 20, Face::Bold) / 20 + 1);
        sights.push_back(card.sights);
    }
    // There are more places than cards, and room between them for the links.
    const int wanted = static_cast<int>(sights.size()) * 3 / 2;
    QSize places(1, 1);
    typeSize = 0;
    for (int columns = 2; columns <= 12; ++columns) {
        const int rows = std::max(2, (wanted + columns - 1) / columns);
        const double size =
            std::min(main.width() / (columns + 0.5) / (ems + 2), main.height() / rows / 3.6);
        if (size > typeSize) {
            typeSize = size;
            places = {columns, rows};
        }
    }
    typeSize = std::min(typeSize, 17.0);
    std::vector<QPointF> points = placeWorlds(sights, places);
    const QPointF middle =
        QPolygonF(QList<QPointF>(points.begin(), points.end())).boundingRect().center();
    for (const QPointF point : points) {
        const QPointF offset((point.x() - middle.x()) * main.width() / (places.width() + 0.5),
                             (point.y() - middle.y()) * main.height() / places.height());
        cards.push_back(around(main.center() + offset, typeSize * ems, typeSize * 1.8));
    }
}

} // namespace rs::ui
