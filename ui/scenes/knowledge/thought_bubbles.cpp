#include "ui/scenes/knowledge/thought_bubbles.h"

#include "ui/i18n/language.h"

#include <algorithm>

namespace rs::ui {
namespace {

constexpr double headingHeight = 19;
constexpr double tagHeight = 12;
constexpr double indent = 7;

} // namespace

Text certaintyOf(int fewest, Text clause, Text count)
{
    return Text::tr("%1\n%2", "two lines")
        .with((fewest == 0 ? Text::tr("Perhaps %1!") : Text::tr("Surely %1."))
                  .with(std::move(clause)),
              std::move(count));
}

ThoughtBubbles::ThoughtBubbles(std::span<const knowledge::Thought> thoughts, BubbleCast cast,
                               const QRectF& room)
    : m_thoughts(thoughts), m_cast(std::move(cast)),
      m_close(room.right() - 24, room.top() + 3, 18, 16)
{
    const std::size_t shown = std::min(thoughts.size(), knowledge::thoughtsShown);
    const double height = std::min(104.0, room.height() / static_cast<double>(shown) - 4);
    const double size = std::min(46.0, height - headingHeight - tagHeight - 5);
    QRectF rect(room.topLeft(), QSizeF(room.width(), (height + 4) * static_cast<double>(shown)));
    for (std::size_t depth = thoughts.size() - shown; depth < thoughts.size(); ++depth) {
        Bubble& bubble = m_bubbles.emplace_back(Bubble{depth, rect, {}, size + 8});
        for (int person = 0; person < std::min(m_cast.people, 8); ++person)
            bubble.pitch = std::max(
                bubble.pitch, std::min(70.0, textWidth(QString::fromStdString(m_cast.tag(person)),
                                                       11, Face::Bold) +
                                                 8));
        // The heads take the left of the row, and the summary the rest.
        const int count =
            std::clamp(static_cast<int>(room.width() * 0.56 / bubble.pitch), 1, m_cast.people);
        const int first =
            std::clamp(thoughts[depth].person - count / 2 + 1, 0, m_cast.people - count);
        for (int i = 0; i < count; ++i) {
            bubble.heads.emplace_back(first + i, around({rect.left() + 8 + bubble.pitch * (i + 0.5),
                                                         rect.top() + headingHeight + 2 + size / 2},
                                                        size, size));
        }
        rect.adjust(indent, height, -indent, -4);
    }
}

Text ThoughtBubbles::heading(std::size_t depth) const
{
    const auto name = [this](std::size_t index) { return m_cast.name(m_thoughts[index].person); };
    Text words = Text::tr("%1 sees").with(name(depth));
    if (depth > 2) {
        words = Text::tr("%1 thinks that %2").with(name(depth - 1), words);
        return Text::tr("%1 thinks that… (%3 more)… %2").with(name(0), words, depth - 2);
    }
    while (depth-- > 0)
        words = Text::tr("%1 thinks that %2").with(name(depth), words);
    return words;
}

void ThoughtBubbles::draw(Canvas& canvas, std::optional<PartId> hover) const
{
    const Theme& theme = canvas.theme();
    for (const Bubble& bubble : m_bubbles) {
        const knowledge::Thought& thought = m_thoughts[bubble.depth];
        const bool isInnermost = &bubble == &m_bubbles.back();
        canvas.box(bubble.rect, 12, isInnermost ? theme.warmSoft : theme.card,
                   {isInnermost ? theme.warm : theme.muted, 1.4, Qt::DashLine});
        canvas.text({bubble.rect.left() + 10, bubble.rect.top() + 2, bubble.rect.width() - 40,
                     headingHeight - 2},
                    localized(Text::tr("%1:", "a heading").with(heading(bubble.depth))),
                    {13, theme.ink, Face::Bold, alignLeft});
        for (const auto& [person, head] : bubble.heads) {
            if (hover == partOf(bubble, person))
                canvas.box(inset(head, -3), 6, faded(theme.accent, 0.3));
            m_cast.drawHead(canvas, head, thought, person);
            canvas.text(around({head.center().x(), head.bottom() + tagHeight / 2 + 1}, bubble.pitch,
                               tagHeight),
                        QString::fromStdString(m_cast.tag(person)),
                        {11, person == thought.person ? theme.warm : theme.muted, Face::Bold});
        }
        const QRectF& last = bubble.heads.back().second;
        const double left = last.center().x() + bubble.pitch / 2 + 8;
        canvas.paragraph(
            {left, last.top() - 2, bubble.rect.right() - left - 8, last.height() + tagHeight + 3},
            localized(m_cast.summary(thought)),
            // The doubt that an announcement removes stands out.
            thought.marked && thought.marked->first == 0
                ? TextStyle{14, theme.bad, Face::Bold, alignLeft}
                : TextStyle{14, theme.ink, Face::Plain, alignLeft});
    }
    if (canvas.isLive)
        canvas.cross(m_close.center(), 9,
                     {hover == PartId{BubbleClose} ? theme.accent : theme.muted, 2});
}

Text ThoughtBubbles::hintAt(std::size_t depth, int person) const
{
    if (person == m_thoughts[depth].person)
        return Text::tr("Close %1’s thoughts").with(m_cast.name(person));
    return Text::tr("See what %1 thinks that %2 sees")
        .with(m_cast.name(m_thoughts[depth].person), m_cast.name(person));
}

Text ThoughtBubbles::hintAt(int person) const
{
    return m_thoughts.empty() ? Text::tr("See %1’s thoughts").with(m_cast.name(person))
                              : hintAt(m_thoughts.size() - 1, person);
}

void ThoughtBubbles::addParts(std::vector<ScenePart>& parts) const
{
    for (const Bubble& bubble : m_bubbles) {
        for (const auto& [person, head] : bubble.heads)
            parts.push_back({partOf(bubble, person), head, hintAt(bubble.depth, person)});
    }
    if (!m_bubbles.empty())
        parts.push_back({{BubbleClose}, m_close, Text::tr("Close all the thoughts")});
}

std::vector<Text> ThoughtBubbles::describe() const
{
    std::vector<Text> all;
    all.reserve(m_bubbles.size());
    for (const Bubble& bubble : m_bubbles)
        all.push_back(Text::tr("%1: %2").with(heading(bubble.depth),
                                              m_cast.summary(m_thoughts[bubble.depth])));
    return all;
}

std::vector<std::string> ThoughtBubbles::thinkersAfter(PartId part) const
{
    std::vector<std::string> names;
    if (part.kind == BubbleClose)
        return names;
    const int person = part.index % m_cast.people;
    for (const knowledge::Thought& thought :
         m_thoughts.first(std::min<std::size_t>(part.index / m_cast.people + 1, m_thoughts.size())))
        names.push_back(m_cast.name(thought.person));
    if (!names.empty() && names.back() == m_cast.name(person))
        names.pop_back();
    else
        names.push_back(m_cast.name(person));
    return names;
}

std::vector<std::string> ThoughtBubbles::thinkersAfter(int person) const
{
    return thinkersAfter(
        {BubbleHead, static_cast<int>(m_thoughts.size()) * m_cast.people + person});
}

} // namespace rs::ui
