#include "ui/scenes/knowledge/hats/hat_layout.h"
#include "ui/scenes/knowledge/faces.h"

#include <algorithm>
#include <cmath>

namespace rs::ui {

HatLayout::HatLayout(const SceneFrame& frame)
    : m_story(frame.after<hats::HatsPicture>().setup.story)
{
    const auto& picture = frame.after<hats::HatsPicture>();
    const hats::HatSetup& setup = picture.setup;
    const QSizeF size = frame.size;
    constexpr double margin = 14;
    const double width = size.width() - 2 * margin;
    const bool isCrowd = setup.size() > hats::mostInARow;
    double share = setup.size() > 12 && !isCrowd ? 0.48 : 0.41;
    share = picture.thoughts.empty() ? share : 0.48;
    const double below = frame.view.isOnPaper ? 0 : size.height() * share;
    banner = {margin, 8, width, 22};
    yard = {margin, banner.bottom(), width, size.height() - below - banner.bottom() - 14};
    placeReasoning(frame, {margin, size.height() - below, width, below - 10});

    const bool hasAnnouncer = setup.announces || setup.story != hats::Story::Hats;
    if (picture.real != setup.hats)
        buttonPart = RealButton;
    else if (hasAnnouncer && setup.isSymmetric() && picture.thoughts.empty() && !picture.overlay &&
             !frame.view.hidesAnswer)
        buttonPart = DoubtsButton;
    if (buttonPart) {
        button = banner.adjusted(width - 140, 0, 0, 0);
        banner.setRight(button.left() - 10);
    }
    if (hasAnnouncer)
        announcer = {{yard.left() + announcerWidth / 2, yard.bottom() - 16},
                     std::min(110.0, yard.height() - 66),
                     Facing::Right};

    const QRectF room = yard.adjusted(hasAnnouncer ? announcerWidth : 0, 0, 0, 0);
    if (isCrowd) {
        speech = {room.left(), room.top() + 5, room.width(), 25};
        faces = placeCrowd(room.adjusted(0, 36, 0, 8), setup.size());
    } else {
        placePeople(setup, room);
    }
}

QRectF HatLayout::markOf(int person) const
{
    return m_story == hats::Story::Hats ? people[person].hat() : faceOf(people[person]);
}

void HatLayout::placeReasoning(const SceneFrame& frame, const QRectF& room)
{
    const auto& picture = frame.after<hats::HatsPicture>();
    const bool hidesKnowledge = picture.overlay ? !picture.overlay->isOver : frame.view.hidesAnswer;
    cards = room;
    if (!picture.thoughts.empty()) {
        bubbles = room.adjusted(0, 0, -room.width() * 0.42, 4);
        cards.setLeft(bubbles.right() + 14);
    } else if (picture.knownHats && !hidesKnowledge && picture.real == picture.setup.hats) {
        table = room;
        table.setLeft(room.right() -
                      std::max(180.0, std::min(room.height() - 16, room.width() * 0.36)));
        cards.setRight(table.left() - 20);
    }
}

void HatLayout::placePeople(const hats::HatSetup& setup, const QRectF& room)
{
    constexpr double wallShare = 0.4;
    const double width = room.width();
    const int together = setup.size() - setup.hidden;
    const int wallCount = together > 0 ? setup.hidden : setup.hidden - 1;
    const double columns = setup.size() + wallShare * wallCount;
    columnWidth = std::min(width / columns, 125.0);
    const bool inRing = setup.inCircle && together > 2;
    const double headroom = std::min(40.0, columnWidth * 0.9 + 6);
    const double height =
        std::min(columnWidth * 1.9, (yard.height() - headroom) * (inRing ? 0.6 : 0.64));
    const double rise =
        std::min(yard.height() - headroom - height * 1.2, inRing ? 110.0 : 26.0 * together);

    double x = room.center().x() - columns * columnWidth / 2;
    for (int person = 0; person < setup.hidden; ++person) {
        people.push_back({{x + columnWidth / 2, yard.bottom()}, height, Facing::Right});
        x += columnWidth;
        if (person < wallCount) {
            const double thickness = std::min(18.0, columnWidth * 0.25);
            const double wallHeight = height * 1.25 + (together > 1 ? rise : 0);
            walls.emplace_back(x + (wallShare * columnWidth - thickness) / 2,
                               yard.bottom() - wallHeight, thickness, wallHeight);
            x += wallShare * columnWidth;
        }
    }

    if (inRing)
        ring = {x + columnWidth * 0.25, yard.bottom() - rise - 3, (together - 0.5) * columnWidth,
                rise};
    for (int i = 0; i < together; ++i) {
        if (!setup.inCircle) {
            const double up = together > 1 ? rise * i / (together - 1) : 0;
            stairs.emplace_back(x + i * columnWidth, yard.bottom() - up, columnWidth, up);
            people.push_back(
                {{stairs.back().center().x(), stairs.back().top()}, height, Facing::Left});
            continue;
        }
        // Go along the back of the ring in alternate columns, then along its front in the rest.
        const bool atBack = 2 * i < together;
        const int column = atBack ? 2 * i : 2 * (together - i) - 1;
        QPointF feet(x + (column + 0.5) * columnWidth, yard.bottom());
        const double across = (2.0 * column + 1 - together) / (together - 0.5);
        if (inRing)
            feet.setY(ring.center().y() +
                      (atBack ? -1 : 1) * std::sqrt(1 - across * across) * rise / 2);
        people.push_back({feet, height, across <= 0 ? Facing::Right : Facing::Left});
    }
}

} // namespace rs::ui
