// Striking out dates by hand, and having them checked against the solver's own argument.
#include "core/knowledge/birthday.h"

#include <set>

namespace rs::birthday {
namespace {

struct Hearing {
    /// The solver's step at which the statement is made.
    Snapshot said;
    std::vector<Ruling> rulings;
    Text tally;
};

struct Conversation {
    std::vector<Hearing> hearings;
    Snapshot finish;
};

class Striking final : public Attempting<Striking> {
public:
    explicit Striking(const Settings& settings)
    {
        auto conversation = std::make_shared<Conversation>();
        const auto stepper = startElimination(settings, {});
        for (stepper->run(1); !stepper->finished(); stepper->run(1)) {
            Hearing& hearing = conversation->hearings.emplace_back(Hearing{stepper->snapshot()});
            hearing.rulings = weighStatement(*stepper);
            hearing.tally = stepper->narration();
        }
        conversation->finish = stepper->snapshot();
        m_conversation = std::move(conversation);
    }

    bool act(const Action& action) override
    {
        if (isPassed() != (action.kind == Proceed) || isOver())
            return false;
        if (action.kind == Proceed) {
            ++m_index;
            m_struck.clear();
            m_isChecked = false;
        } else if (action.kind == Check) {
            if (std::exchange(m_isChecked, true))
                return false;
            m_failedChecks += mistakes().empty() ? 0 : 1;
        } else {
            const MonthDay date = dateAt(action[0]);
            if (std::ranges::count(hearing().rulings, date, &Ruling::date) == 0)
                return false;
            if (m_struck.erase(date) == 0)
                m_struck.insert(date);
            m_isChecked = false;
        }
        return true;
    }

    void think(const Effort& /*effort*/) override {}

    [[nodiscard]] Situation situation() const override
    {
        const Snapshot& source = isOver() ? m_conversation->finish : hearing().said;
        const auto picture =
            std::make_shared<DatesPicture>(dynamic_cast<const DatesPicture&>(*source.picture));
        picture->isByHand = true;
        picture->isOpen = !isPassed();
        for (Candidate& each : picture->candidates) {
            if (m_struck.contains(each.date))
                each.struckBy = picture->statement;
        }
        Situation now{{.picture = picture}};
        const auto left = static_cast<std::uint64_t>(
            std::ranges::count(picture->candidates, 0, &Candidate::struckBy));
        now.snapshot.counters = {{Text::tr("statement"), m_index + 1},
                                 {Text::tr("dates left"), left},
                                 {Text::tr("failed checks"), m_failedChecks}};
        now.canHint = !isPassed();
        now.offersUndo = false;
        if (isPassed())
            congratulate(now);
        else
            guide(now, *picture);
        return now;
    }

    [[nodiscard]] Handover handover() const override { return {{}, hearing().said.step}; }

private:
    [[nodiscard]] const Hearing& hearing() const { return m_conversation->hearings[m_index]; }
    [[nodiscard]] bool isPassed() const { return m_isChecked && mistakes().empty(); }
    [[nodiscard]] bool isOver() const
    {
        return isPassed() && m_index + 1 == m_conversation->hearings.size();
    }

    [[nodiscard]] std::vector<Ruling> mistakes() const
    {
        std::vector<Ruling> wrong = hearing().rulings;
        std::erase_if(
            wrong, [&](const Ruling& each) { return each.goes == m_struck.contains(each.date); });
        return wrong;
    }

    void congratulate(Situation& now) const
    {
        now.tone = Tone::Success;
        for (const Ruling& ruling : hearing().rulings)
            now.remarks.push_back({ruling.reason});
        if (isOver()) {
            now.snapshot.narration = m_conversation->finish.narration;
            now.snapshot.answer = m_conversation->finish.answer;
        } else {
            now.snapshot.narration = Text::tr("All correct.").then(hearing().tally);
            now.offers.push_back({Text::tr("Next statement"), {Proceed}});
        }
    }

    void guide(Situation& now, DatesPicture& picture) const
    {
        const std::vector<Ruling> wrong = mistakes();
        now.snapshot.narration =
            Text::tr(
                "Click every date on which statement %1 could not have been made, and then check.")
                .with(m_index + 1);
        if (!m_isChecked)
            now.offers.push_back({Text::tr("Check"), {Check}});
        if (wantsHint) {
            now.tone = Tone::Hint;
            now.snapshot.narration =
                wrong.empty()
                    ? Text::tr("There is nothing to change for this statement, so check it.")
                    : wrong.front().reason;
            if (!wrong.empty())
                picture.examined = wrong.front().date;
        } else if (m_isChecked) {
            now.tone = Tone::Mistake;
            // Every wrong strike is explained, but only one of those that are missing.
            const auto missed = std::ranges::find(wrong, true, &Ruling::goes);
            for (auto ruling = wrong.begin(); ruling != wrong.end(); ++ruling) {
                if (!ruling->goes || ruling == missed) {
                    picture.witnesses.push_back(ruling->date);
                    now.remarks.push_back({ruling->reason, Tone::Mistake});
                }
            }
            now.snapshot.narration =
                Text::tr("%1 dates are wrong. For one:", "%1 date is wrong.", wrong.size())
                    .then(now.remarks.front().text);
        }
    }

    std::shared_ptr<const Conversation> m_conversation;
    /// The statement in hand, from 0, and the dates struck out for it.
    std::size_t m_index = 0;
    std::set<MonthDay> m_struck;
    bool m_isChecked = false;
    std::uint64_t m_failedChecks = 0;
};

} // namespace

Playing playing()
{
    return {.invitation = Text::tr("Click a date to strike it out, or to let it stay after all."),
            .start = [](const Settings& settings, std::uint64_t) {
                return std::make_unique<Striking>(settings);
            }};
}

} // namespace rs::birthday
