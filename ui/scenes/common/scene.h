// A scene draws a puzzle's pictures and interprets clicks on them. It keeps no state and depends on
// no widget, so the window and the exports share it.
#pragma once

#include "core/engine/inquiry/inquiry.h"
#include "core/engine/play/attempt.h"
#include "core/engine/puzzle/puzzle.h"
#include "ui/canvas/canvas.h"

#include <optional>
#include <set>

namespace rs::ui {

/// Identifies a part of a scene. Each scene numbers its own kinds of part. Parts of kind 0 are the
/// spots that can be clicked to answer a `Question`.
struct PartId {
    int kind = 0;
    int index = 0;
    bool operator==(const PartId&) const = default;
};

/// A part of a scene that the user can point at.
struct ScenePart {
    PartId id;
    QRectF rect;
    /// Tells the user what clicking the part does.
    Text hint;
    /// Whether dragging from this part paints a stroke over it and others like it.
    bool isPaintable = false;
    /// In Play mode: the action that a click performs, and whether the part can be dragged.
    std::optional<Action> action;
    bool isDraggable = false;
    /// The part's name for a screen reader, unless the hint already identifies it.
    Text name;
};

/// How the user is looking at a scene. It changes nothing in the run.
struct ViewState {
    std::optional<PartId> hover;
    /// Whether to show the scene's alternative view, such as whole years instead of month pages.
    bool showsAlternativeView = false;
    /// The parts that a drag has passed over. Releasing the button counts as a click on the first.
    std::vector<PartId> stroke;
    /// The part that is being dragged.
    std::optional<PartId> held;
    /// Whether to hide anything that would give away the next decision.
    bool hidesAnswer = false;
    /// Whether the scene is printed to be worked on: pale, and without the solver's apparatus.
    bool isOnPaper = false;

    [[nodiscard]] bool isBlankSheet() const { return isOnPaper && hidesAnswer; }
};

/// One frame of the animation from one picture to another.
struct SceneFrame {
    const Picture& from;
    const Picture& to;
    double t = 1;
    ViewState view;
    /// In the scene's own units. Filled in by `Scene::draw`.
    QSizeF size;

    template <class Kind>
    [[nodiscard]] const Kind& before() const
    {
        return dynamic_cast<const Kind&>(from);
    }

    template <class Kind>
    [[nodiscard]] const Kind& after() const
    {
        return dynamic_cast<const Kind&>(to);
    }
};

/// The result of a click: a new view, a new value for one setting, or an inquiry.
struct ClickResult {
    ViewState view;
    std::optional<std::pair<std::string, std::string>> edit;
    /// Its claim is ignored, since that comes from Ask.
    std::optional<Inquiry> inquiry;
};

class Scene {
public:
    /// Scenes lay themselves out in a space at least this large, which is scaled to fit.
    static constexpr QSizeF leastSize{660, 440};
    [[nodiscard]] static double scaleToFit(const QRectF& rect);

    virtual ~Scene() = default;

    void draw(Canvas& canvas, SceneFrame frame, const QRectF& rect) const;

    /// The parts, in the coordinates of `rect`.
    [[nodiscard]] std::vector<ScenePart> parts(const Picture& picture, const ViewState& view,
                                               const QRectF& rect) const;

    /// Where the spots that a program's variable stands for are, in the coordinates of `rect`.
    [[nodiscard]] std::vector<QRectF> spotRects(const Picture& picture, const ViewState& view,
                                                const QRectF& rect,
                                                const std::set<int>& spots) const;

    /// A few sentences for a screen reader. They must give away no more than the drawing does.
    [[nodiscard]] virtual std::vector<Text> describe(const Picture& picture,
                                                     const ViewState& view) const = 0;

    [[nodiscard]] virtual ClickResult click(const Picture& picture, const ViewState& view,
                                            PartId part) const;

    /// The action for dropping one part onto another, if there is one.
    [[nodiscard]] virtual std::optional<Action> drop(PartId held, PartId target) const;

    /// Draws a thumbnail of a `FoundSolution`, or of one thread's task in a `CountAbility`.
    virtual void drawThumbnail(Canvas& canvas, const Picture& picture, const QRectF& rect) const;

protected:
    virtual void paint(Canvas& canvas, const SceneFrame& frame) const = 0;
    [[nodiscard]] virtual std::vector<ScenePart> layOutParts(const SceneFrame& frame) const = 0;
    /// By default, the spots are the parts of kind 0.
    [[nodiscard]] virtual std::vector<QRectF> layOutSpots(const SceneFrame& frame,
                                                          const std::set<int>& spots) const;
};

/// Draws a small button on a scene. Does nothing unless `canvas.isLive`.
void drawButton(Canvas& canvas, const QRectF& rect, const QString& words, bool hovered);

/// The scene for a puzzle of the catalogue.
[[nodiscard]] const Scene& sceneFor(const Puzzle& puzzle);

} // namespace rs::ui
