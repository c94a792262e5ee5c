// Thoughts within thoughts, as nested bubbles. In each the people appear as its thinker may see
// them, and a click on one of them opens that person's thoughts within it.
#pragma once

#include "core/puzzles/knowledge/thought.h"
#include "ui/scenes/common/scene.h"

#include <span>

namespace rs::ui {

/// The kinds of part that bubbles have. A scene numbers its own kinds below these.
enum BubblePart : std::uint8_t { BubbleHead = 20, BubbleClose };

/// The people, as one scene names and draws them.
struct BubbleCast {
    int people = 0;
    std::function<std::string(int person)> name;
    /// A name short enough to go under a head.
    std::function<std::string(int person)> tag;
    std::function<void(Canvas&, const QRectF&, const knowledge::Thought&, int person)> drawHead;
    /// What a thought allows, in a few words.
    std::function<Text(const knowledge::Thought&)> summary;
};

/// What a thinker makes of `clause`, which says that at least `fewest` of the people are marked.
/// `count` goes on a second line.
[[nodiscard]] Text certaintyOf(int fewest, Text clause, Text count);

class ThoughtBubbles {
public:
    ThoughtBubbles(std::span<const knowledge::Thought> thoughts, BubbleCast cast,
                   const QRectF& room);

    void draw(Canvas& canvas, std::optional<PartId> hover) const;
    void addParts(std::vector<ScenePart>& parts) const;
    [[nodiscard]] std::vector<Text> describe() const;
    /// "A thinks that B sees", for the thought with this index.
    [[nodiscard]] Text heading(std::size_t depth) const;

    /// The thinkers after a click on a part of a bubble.
    [[nodiscard]] std::vector<std::string> thinkersAfter(PartId part) const;
    /// The same for a click on a person in the scene itself, which shows the innermost thought.
    [[nodiscard]] std::vector<std::string> thinkersAfter(int person) const;
    [[nodiscard]] Text hintAt(int person) const;

private:
    struct Bubble {
        std::size_t depth = 0;
        QRectF rect;
        /// Each person who has room, with the square for their head.
        std::vector<std::pair<int, QRectF>> heads;
        double pitch = 0;
    };

    [[nodiscard]] PartId partOf(const Bubble& bubble, int person) const
    {
        return {BubbleHead, static_cast<int>(bubble.depth) * m_cast.people + person};
    }
    [[nodiscard]] Text hintAt(std::size_t depth, int person) const;

    std::span<const knowledge::Thought> m_thoughts;
    BubbleCast m_cast;
    std::vector<Bubble> m_bubbles;
    QRectF m_close;
};

} // namespace rs::ui
