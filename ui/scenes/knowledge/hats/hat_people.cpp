#include "ui/scenes/knowledge/hats/hat_people.h"

#include "core/puzzles/knowledge/hats/wording.h"
#include "ui/i18n/language.h"
#include "ui/scenes/common/frame_painter.h"
#include "ui/scenes/knowledge/hats/hat_marks.h"
#include "ui/scenes/knowledge/hats/hat_reasoning.h"
#include "ui/scenes/knowledge/hats/hat_thoughts.h"

namespace rs::ui {
namespace {

using hats::HatsPicture;

enum class Utterance : std::uint8_t { None, Doubt, Certainty, Silence, Call };

Utterance utteranceOf(const HatsPicture& picture, int person)
{
    const hats::HatStep& hatStep = picture.hatStep;
    if (hatStep.spoken[person])
        return Utterance::Call;
    if (hatStep.replied[person])
        return Utterance::Silence;
    if (hatStep.stepKind == hats::Finish ||
        (hatStep.stepKind == hats::Unsure && hatStep.group[person]))
        return Utterance::Doubt;
    return hatStep.stepKind == hats::Knows && hatStep.group[person] ? Utterance::Certainty
                                                                    : Utterance::None;
}

class PeoplePainter : FramePainter<HatsPicture> {
public:
    PeoplePainter(Canvas& canvas, const SceneFrame& frame, const HatLayout& layout)
        : FramePainter(canvas, frame), m_setup(m_now.setup), m_layout(layout),
          m_eyes(eyesOf(m_now)), m_viewer(viewerOf(m_now))
    {
    }

    void paintAll()
    {
        if (m_layout.people.empty()) {
            crowd();
        } else {
            ground();
            if (m_viewer) {
                sightOf(*m_viewer, true);
            } else if (m_now.hatStep.stepKind == hats::Start && m_setup.size() <= 6) {
                for (int person = 0; person < m_setup.size(); ++person)
                    sightOf(person, false);
            }
            for (int person = 0; person < m_setup.size(); ++person)
                wearer(person);
            for (int person = 0; person < m_setup.size(); ++person)
                utterance(person);
        }
        if (m_layout.announcer)
            announcer(*m_layout.announcer);
    }

private:
    void ground()
    {
        for (const QRectF& stair : m_layout.stairs)
            m_canvas.tile(stair, blend(m_theme.quiet, m_theme.line, 0.5));
        if (!m_layout.ring.isNull())
            m_canvas.oval(m_layout.ring, m_theme.quiet, {m_theme.line, 1.5});
        if (m_layout.ring.isNull() || m_setup.hidden > 0) {
            const double end =
                m_layout.ring.isNull() ? m_layout.yard.right() : m_layout.ring.left();
            m_canvas.line(m_layout.yard.bottomLeft(), {end, m_layout.yard.bottom()},
                          {m_theme.line, 2});
        }
        for (const QRectF& wall : m_layout.walls) {
            m_canvas.box(wall, 2, paint::wood);
            const int courses = static_cast<int>(wall.height() / 13);
            for (int course = 1; course < courses; ++course)
                m_canvas.tile(
                    {wall.left(), wall.top() + wall.height() * course / courses, wall.width(), 1},
                    paint::wood.lighter(135));
        }
    }

    /// Draws a line to each hat that `person` sees, and also a cone if `strong` and there are few.
    void sightOf(int person, bool strong)
    {
        const hats::People seen = m_setup.seenBy(person);
        const PersonFigure& looker = m_layout.people[person];
        const Canvas::Layer layer(m_canvas, m_frame.t);
        for (int other = 0; other < m_setup.size(); ++other) {
            if (!seen[other])
                continue;
            const QRectF hat = m_layout.markOf(other);
            if (strong && seen.count() <= 8) {
                const QPointF half(0, hat.height() * 0.6);
                m_canvas.polygon({looker.eye(), hat.center() - half, hat.center() + half},
                                 faded(paint::yellow, 0.3));
            }
            m_canvas.line(
                looker.eye(), hat.center(),
                {blend(m_theme.card, m_theme.warm, 0.7), 1, strong ? Qt::SolidLine : Qt::DashLine});
        }
    }

    [[nodiscard]] bool isPickedOut(int person) const
    {
        return m_eyes ? person == m_eyes : m_now.hatStep.group[person];
    }

    [[nodiscard]] bool isHovered(HatPart kind, int index) const
    {
        return m_frame.view.hover == PartId{kind, index};
    }

    void wearer(int index)
    {
        const PersonFigure& person = m_layout.people[index];
        if (isHovered(Hat, index) || isHovered(Wearer, index))
            m_canvas.box(inset(isHovered(Hat, index) ? m_layout.markOf(index) : person.body(), -3),
                         6, faded(m_theme.accent, 0.18));

        const QColor& usual = m_now.spokeIn[index] > 0 ? paint::green : paint::grey;
        drawPerson(m_canvas, person, isPickedOut(index) ? paint::yellow : usual);
        m_canvas.text(person.chest(), QString::fromStdString(hats::personName(index)),
                      {std::max(11.0, person.height * 0.2),
                       isPickedOut(index) ? paint::black : paint::white, Face::Bold});

        const std::optional<hats::Colour> colour = shownColour(m_now, index);
        if (m_setup.story != hats::Story::Hats) {
            drawWearer(m_canvas, faceOf(person), m_setup.story, colour);
            return;
        }
        // Through somebody's eyes, a hat out of sight is pale if worked out, and blank if not.
        const bool inSight = colour && (!m_eyes || m_setup.sees(*m_eyes, index) ||
                                        (m_now.overlay && m_now.overlay->picked));
        if (!inSight) {
            const QRectF crown =
                drawHat(m_canvas, person.hat(), m_theme.quiet, {m_theme.muted, 1.2, Qt::DashLine});
            if (!colour)
                m_canvas.text(crown, QStringLiteral("?"),
                              {crown.height() * 0.8, m_theme.muted, Face::Bold});
        }
        if (colour) {
            const Canvas::Layer layer(m_canvas, inSight ? 1 : 0.55);
            drawEmblem(
                m_canvas,
                drawHat(m_canvas, person.hat(), hatPaint(*colour), hatOutline(m_theme, *colour, 1)),
                *colour);
        }
    }

    /// Those who are reasoning have a yellow ring, and those who have spoken a green one.
    void crowd()
    {
        for (int person = 0; person < m_setup.size(); ++person) {
            QColor ring = m_now.spokeIn[person] > 0 ? paint::green : noFill;
            ring = isPickedOut(person) ? paint::yellow : ring;
            drawWearer(m_canvas, m_layout.faces[person], m_setup.story, shownColour(m_now, person),
                       isHovered(Wearer, person) ? m_theme.accent : ring);
        }
        const int first = m_now.hatStep.person;
        const hats::People& replied = m_now.hatStep.replied;
        const hats::People callers = replied & m_now.hatStep.spoken;
        const bool isThought = m_now.hatStep.group.any();
        if ((isThought && m_eyes) || (!isThought && replied.none()))
            return;
        // One bubble speaks for them all.
        const int speaker = isThought || callers.none() ? first : hats::peopleIn(callers).front();
        const Text words = wordsFor(utteranceOf(m_now, speaker), m_setup.hats[speaker]);
        const hats::People group = isThought ? m_now.hatStep.group
                                   : callers.any()
                                       ? callers & m_setup.wearing(m_setup.hats[speaker])
                                       : replied;
        const QString line = localized(Text::tr("%1: %2").with(hats::namePeople(group), words));
        const QRectF rect = around(m_layout.speech.center(), textWidth(line, 14, Face::Bold) + 28,
                                   m_layout.speech.height());
        m_canvas.box(rect, 9, m_theme.card,
                     {m_theme.ink, 1.4, isThought ? Qt::DashLine : Qt::SolidLine});
        m_canvas.text(rect, line, {14, m_theme.ink, Face::Bold});
    }

    /// He is pale while the announcement is switched off.
    void announcer(const PersonFigure& figure)
    {
        if (isHovered(Announcer, 0))
            m_canvas.box(inset(figure.body(), -3), 6, faded(m_theme.accent, 0.18));
        {
            const Canvas::Layer layer(m_canvas, m_setup.announces ? 1 : 0.3);
            drawPerson(m_canvas, figure, paint::blue);
        }
        m_canvas.paragraph(around(figure.feet + QPointF(0, 14), HatLayout::announcerWidth, 26),
                           localized(m_setup.announces ? hats::announcerName(m_setup.story)
                                                       : Text::tr("No announcement")),
                           {11, m_theme.muted, Face::Bold, Qt::AlignHCenter | Qt::AlignTop});
        const bool isSpeaking = (m_now.step > 0 || m_now.overlay) && m_now.hatStep.round == 0;
        if (!m_setup.announces || !isSpeaking)
            return;
        const QString words = localized(hats::announcementOf(m_setup));
        const QRectF rect(m_layout.yard.left(), m_layout.yard.top() + 4,
                          textWidth(words, 16, Face::Bold) + 24, 28);
        const Canvas::Layer layer(m_canvas, m_before.step == 0 ? m_frame.t : 1);
        m_canvas.bubble(rect, figure.at(0.1, 1), m_theme.card, {m_theme.accent, 2});
        m_canvas.text(rect, words, {16, m_theme.ink, Face::Bold});
    }

    void utterance(int index)
    {
        const Utterance kind = utteranceOf(m_now, index);
        const bool isThought = kind == Utterance::Doubt || kind == Utterance::Certainty;
        if (kind == Utterance::None || (kind == Utterance::Certainty && m_eyes && m_eyes != index))
            return; // Nobody can see another's thoughts.
        const double pop = kind == utteranceOf(m_before, index) ? 1 : m_frame.t;
        const QPointF tip(m_layout.people[index].feet.x(), m_layout.markOf(index).top() - 2);
        const Canvas::Layer layer(m_canvas, pop, tip, QSizeF(1, 1) * (0.6 + 0.4 * pop));

        const double width = std::min(m_layout.columnWidth - 4, 116.0);
        const bool wordy = width >= 64;
        const double height = std::min(26.0, width * 0.85);
        const QRectF rect =
            around({0, -height * 0.85}, wordy ? width : std::min(width, 34.0), height);
        const bool isFresh =
            isThought || m_now.hatStep.replied[index] || m_now.hatStep.stepKind == hats::Finish;
        const Stroke outline{isFresh ? m_theme.ink : m_theme.muted, isFresh ? 1.4 : 1,
                             isThought ? Qt::DashLine : Qt::SolidLine};
        m_canvas.bubble(rect, {0, 0}, m_theme.card, outline);

        const hats::Colour colour = m_setup.hats[index];
        if (kind == Utterance::Silence && !wordy) {
            for (const int dot : {-1, 0, 1})
                m_canvas.disc(rect.center() + QPointF(dot * height * 0.26, 0), height * 0.07,
                              m_theme.ink);
        } else if (kind == Utterance::Doubt && !wordy) {
            m_canvas.text(rect, QStringLiteral("?"), {height * 0.7, m_theme.ink, Face::Bold});
        } else if (!wordy) {
            drawMark(m_canvas, around(rect.center(), height * 0.66, height * 0.66), m_setup.story,
                     colour);
        } else {
            m_canvas.text(rect.adjusted(5, 0, -5, 0), localized(wordsFor(kind, colour)),
                          {14, isFresh ? m_theme.ink : m_theme.muted,
                           kind == Utterance::Call ? Face::Bold : Face::Plain});
        }
    }

    [[nodiscard]] Text wordsFor(Utterance kind, hats::Colour colour) const
    {
        const Text mark = hats::markName(m_setup.story, colour);
        if (m_setup.story == hats::Story::Mud &&
            (kind == Utterance::Call || kind == Utterance::Certainty))
            return (kind == Utterance::Call ? Text::tr("I am %1!") : Text::tr("I must be %1"))
                .with(mark);
        if (m_setup.story == hats::Story::Eyes && kind == Utterance::Call)
            return Text::tr("Mine are %1!").with(mark);
        switch (kind) {
        case Utterance::Call:
            return Text::tr("Mine is %1!").with(mark);
        case Utterance::Certainty:
            return Text::tr("It must be %1").with(mark);
        case Utterance::Doubt:
            return Text::tr("I can’t tell");
        default:
            return Text::tr("(silence)");
        }
    }

    const hats::HatSetup& m_setup;
    const HatLayout& m_layout;
    std::optional<int> m_eyes;
    std::optional<int> m_viewer;
};

} // namespace

std::optional<int> viewerOf(const HatsPicture& picture)
{
    if (const auto eyes = eyesOf(picture))
        return eyes;
    return picture.hatStep.group.any() && picture.real == picture.setup.hats
               ? std::optional(picture.hatStep.person)
               : std::nullopt;
}

std::optional<hats::Colour> shownColour(const HatsPicture& picture, int person)
{
    if (!picture.thoughts.empty())
        return colourIn(picture.thoughts.back(), person);
    const auto& overlay = picture.overlay;
    if (overlay && overlay->picked)
        return (*picture.hatStep.cards)[*overlay->picked].hats[person];
    const bool isShown = !overlay || overlay->isOver || picture.hatStep.spoken[person] ||
                         (overlay->seat && picture.setup.sees(*overlay->seat, person));
    return isShown ? std::optional(picture.real[person]) : std::nullopt;
}

void drawHatPeople(Canvas& canvas, const SceneFrame& frame, const HatLayout& layout)
{
    PeoplePainter(canvas, frame, layout).paintAll();
}

} // namespace rs::ui
