// The layout of the hat scene: where the people stand, and the area below for the reasoning.
#pragma once

#include "core/puzzles/knowledge/hats/hats.h"
#include "ui/canvas/figures.h"
#include "ui/scenes/common/scene.h"

namespace rs::ui {

enum HatPart : std::uint8_t { Wearer, Hat, Announcer, LineUpPart, DoubtsButton, RealButton };

struct HatLayout {
    static constexpr double announcerWidth = 92;

    /// On paper there is no reasoning, and the people have the whole scene.
    explicit HatLayout(const SceneFrame& frame);

    [[nodiscard]] QRectF bodyOf(int person) const
    {
        return people.empty() ? faces[person] : people[person].body();
    }
    /// A figure's hat, or its face if that is what the story is about.
    [[nodiscard]] QRectF markOf(int person) const;

    /// A line of text along the top, and perhaps a button at its end.
    QRectF banner;
    std::optional<HatPart> buttonPart;
    QRectF button;
    QRectF yard;
    QRectF cards;
    /// Each is null if it is not shown.
    QRectF table;
    QRectF bubbles;
    std::optional<PersonFigure> announcer;

    /// A crowd has these in place of `people`, and one line of speech for all.
    std::vector<QRectF> faces;
    QRectF speech;

    /// Each person has their own column, so that nobody is hidden behind another.
    std::vector<PersonFigure> people;
    double columnWidth = 0;
    std::vector<QRectF> walls;
    /// People in a line stand on the stairs, and people in a circle stand around the ring.
    std::vector<QRectF> stairs;
    QRectF ring;

private:
    void placeReasoning(const SceneFrame& frame, const QRectF& room);
    void placePeople(const hats::HatSetup& setup, const QRectF& room);

    hats::Story m_story;
};

} // namespace rs::ui
