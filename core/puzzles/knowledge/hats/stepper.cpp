// Steps through the record of a hat game, and makes its pictures.
#include "core/puzzles/knowledge/hats/hats.h"
#include "core/puzzles/knowledge/hats/narration.h"

#include <nlohmann/json.hpp>

#include <bit>

namespace rs::hats {
namespace {

class HatStepper final : public knowledge::EliminationStepper<HatStepper, HatGame>,
                         public Inquirable {
public:
    using EliminationStepper::EliminationStepper;

    [[nodiscard]] Step stride() const override { return 1; }
    [[nodiscard]] Text narration() const override { return narrate(*m_worlds, m_step); }
    [[nodiscard]] Answer answer() const override { return answerOf(*m_worlds, hatStep().spoken); }

    [[nodiscard]] std::vector<Counter> counters() const override
    {
        return {{Text::tr("round"), static_cast<std::uint64_t>(hatStep().round)},
                hatStep().left.counter(Text::tr("line-ups left")),
                {Text::tr("calls so far"), hatStep().spoken.count()}};
    }

    [[nodiscard]] std::shared_ptr<const Picture> picture() const override { return plainPicture(); }

    void inquire(const Inquiry& inquiry, Snapshot& snapshot) const override
    {
        const auto picture =
            std::make_shared<HatsPicture>(dynamic_cast<const HatsPicture&>(*snapshot.picture));
        picture->inquiry = inquiry.lasting();
        std::vector<int> chain;
        People varying;
        for (const std::string& name : inquiry.thinkers) {
            for (int person = 0; person < setup().size(); ++person) {
                if (personName(person) == name)
                    varying.set(chain.emplace_back(person));
            }
        }
        LineUps& lineUps = m_worlds->lineUps();
        const int stage = stageShown();
        const LineUp supposed = lineUpNamed(inquiry.supposed);
        if (supposed.size() == setup().hats.size() &&
            lineUps.contains(m_worlds->remaining(stage, supposed, {}), supposed))
            picture->real = supposed;
        // The thoughts and replies of a round are those of the real line-up.
        if (const EventKind kind = hatStep().stepKind; picture->real != setup().hats) {
            picture->hatStep.replied.reset();
            if (kind == Knows || kind == Unsure || kind == Say)
                snapshot.narration = Text::tr("In the real line-up: %1").with(snapshot.narration);
        }

        const Set remaining = m_worlds->remaining(stage, picture->real, varying);
        Set allowed = lineUps.only(picture->real);
        for (const int person : chain) {
            allowed = remaining & lineUps.lookalikes(person, allowed);
            const bool isShown =
                picture->thoughts.size() + knowledge::thoughtsShown >= chain.size();
            picture->thoughts.push_back(isShown ? thoughtOf(person, allowed)
                                                : knowledge::Thought{person});
        }
        for (const LineUpCard& card : *hatStep().cards)
            picture->isImagined.push_back(!chain.empty() && lineUps.contains(allowed, card.hats));
        snapshot.picture = picture;
    }

    void report(Json& fields) const override
    {
        fields["rounds"] = Json::array();
        for (const People& speakers : listedRounds(*m_worlds)) {
            Json calls = Json::object();
            for (const int person : peopleIn(speakers))
                calls[personName(person)] = colourId(setup().hats[person]);
            fields["rounds"].push_back(calls);
        }
        fields["never"] = Json::array();
        for (const int person : peopleIn(setup().everybody() & ~hatStep().spoken))
            fields["never"].push_back(personName(person));
    }

    [[nodiscard]] Deduction deduction() const
    {
        return {hatStep().group, hatStep().stepKind == Knows, narration(),
                m_worlds->reasoningOf(hatStep().person, hatStep().stage())};
    }

private:
    [[nodiscard]] const HatStep& hatStep() const { return m_worlds->hatStep(m_step); }
    [[nodiscard]] const HatSetup& setup() const { return m_worlds->setup(); }

    [[nodiscard]] LineUp lineUpNamed(const std::vector<std::string>& names) const
    {
        LineUp hats;
        for (const std::string& name : names) {
            std::ranges::copy_if(setup().colours(), std::back_inserter(hats),
                                 [&](Colour colour) { return colourId(colour) == name; });
        }
        return hats;
    }

    [[nodiscard]] knowledge::Thought thoughtOf(int person, const Set& allowed) const
    {
        LineUps& lineUps = m_worlds->lineUps();
        knowledge::Thought thought{
            person, lineUps.count(allowed), {}, knowledge::endsOf(lineUps.ladderOf(allowed))};
        for (int wearer = 0; wearer < setup().size(); ++wearer) {
            const ColourSet colours = lineUps.coloursOf(wearer, allowed);
            thought.values.emplace_back(std::has_single_bit(colours)
                                            ? std::optional(std::countr_zero(colours))
                                            : std::nullopt);
        }
        return thought;
    }

    /// Who knows which hat. It is kept, since it stays the same through a round.
    [[nodiscard]] std::shared_ptr<const KnownHats> knownHats() const
    {
        const int stage = hatStep().stage();
        if (setup().size() > mostInARow || (m_known->second && m_known->first == stage))
            return m_known->second;
        LineUps& lineUps = m_worlds->lineUps();
        auto known = std::make_shared<KnownHats>(setup().hats.size());
        for (int knower = 0; knower < setup().size(); ++knower) {
            const Set considered = m_worlds->remaining(stage, setup().hats, People().set(knower)) &
                                   lineUps.lookalikes(knower, lineUps.only(setup().hats));
            for (int wearer = 0; wearer < setup().size(); ++wearer)
                (*known)[knower].push_back(setup().sees(knower, wearer)
                                               ? only(setup().hats[wearer])
                                               : lineUps.coloursOf(wearer, considered));
        }
        *m_known = {stage, known};
        return known;
    }

    [[nodiscard]] std::shared_ptr<HatsPicture> plainPicture() const
    {
        const HatStep& current = hatStep();
        auto picture = std::make_shared<HatsPicture>(setup());
        picture->step = m_step;
        picture->hatStep = current;
        // Copied, since the game goes on changing its cards, and another thread reads the picture.
        picture->hatStep.cards = std::make_shared<const std::vector<LineUpCard>>(*current.cards);
        picture->lineUpCount = leftAfter(0);
        picture->knownHats = knownHats();
        if (m_worlds->isCounting() ||
            leftAfter(std::max(0, current.announcement - 1)) > knowledge::maxCards)
            picture->ladder = m_worlds->ladderAt(stageShown());
        picture->spokeIn.resize(setup().size());
        for (int round = 1;
             round <= current.round && round <= std::ssize(m_worlds->speakersByRound()); ++round) {
            for (const int person :
                 peopleIn(m_worlds->speakersByRound()[round - 1] & current.spoken))
                picture->spokeIn[person] = round;
        }
        return picture;
    }

    using KnownAtStage = std::pair<int, std::shared_ptr<const KnownHats>>;
    std::shared_ptr<KnownAtStage> m_known = std::make_shared<KnownAtStage>();
};

} // namespace

std::unique_ptr<Stepper> startRounds(std::shared_ptr<HatGame> game)
{
    return std::make_unique<HatStepper>(std::move(game));
}

std::vector<Deduction> runRound(Stepper& stepper, const RunControl& control)
{
    std::vector<Deduction> thoughts;
    const EventFilter thinking{eventSet({Knows, Unsure, Say})};
    for (control.run(stepper, thinking); !stepper.finished() && stepper.event().kind != Say;
         control.run(stepper, thinking))
        thoughts.push_back(dynamic_cast<const HatStepper&>(stepper).deduction());
    return thoughts;
}

} // namespace rs::hats
