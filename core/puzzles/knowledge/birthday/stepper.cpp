// Steps through the birthday's argument, date by date.
#include "core/puzzles/knowledge/birthday/birthday.h"
#include "core/puzzles/knowledge/possible_worlds.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace rs::birthday {
namespace {

using namespace knowledge;

bool givesItselfAway(const std::vector<CandidateDate>& all, MonthDay date)
{
    return std::ranges::count(all, date.day,
                              [](const CandidateDate& each) { return each.date.day; }) == 1;
}

/// Calendar order, except that a date which rules out its whole month comes first in that month.
std::vector<std::size_t> orderOfExamining(const std::vector<CandidateDate>& fates, int statement)
{
    std::vector<std::size_t> order;
    for (std::size_t i = 0; i < fates.size(); ++i) {
        if (fates[i].wasPossibleAt(statement))
            order.push_back(i);
    }
    std::ranges::sort(order, {}, [&](std::size_t i) {
        return std::tuple(fates[i].date.month, !givesItselfAway(fates, fates[i].date), i);
    });
    return order;
}

/// There are so few dates that all the statements are worked out in the constructor.
class DateWorlds final : public EliminationSource {
public:
    DateWorlds(const Problem& problem, const std::stop_token& stop)
        : story(problem.isCheryl), fates(deduce(problem.dates, story, stop))
    {
    }

    [[nodiscard]] BigCount initialCount() override { return fates.size(); }

    void extendRecord() override
    {
        const int statement = record.last().announcement + 1;
        if (statement > statementCount || record.last().left == 0) {
            record.add(Finish);
            return;
        }
        record.add(Say);
        for (const std::size_t index : orderOfExamining(fates, statement)) {
            if (fates[index].struckBy == statement)
                record.strike(index);
            else
                record.keep(index);
        }
        record.add(Tally);
    }

    const BirthdayStory story;
    const std::vector<CandidateDate> fates;
};

Text nameDates(const std::vector<MonthDay>& dates)
{
    std::vector<Text> names;
    std::ranges::transform(dates, std::back_inserter(names), dateName);
    return Text::allOf(names);
}

class BirthdayStepper final : public EliminationStepper<BirthdayStepper, DateWorlds> {
public:
    using EliminationStepper::EliminationStepper;

    [[nodiscard]] Text narration() const override
    {
        if (isExamining())
            return now().announcement == 1 ? narrateFirstVerdict() : narrateLaterVerdict();
        switch (now().stepKind) {
        case Start:
            return Text::
                tr("There are %1 possible dates. %2 is told only the month, and %3 only the day.",
                   "There is %1 possible date. %2 is told only the month, and %3 only the day.",
                   fates().size())
                    .with(story().monthPerson, story().dayPerson);
        case Say:
            return explainStatement();
        case Tally:
            return Text::tr("Statement %2 leaves %1 of the %3 dates.",
                            "Statement %2 leaves %1 date of %3.",
                            leftAfter(now().announcement).saturated())
                .with(now().announcement, leftAfter(now().announcement - 1).saturated());
        default:
            return narrateFinish();
        }
    }

    [[nodiscard]] std::vector<Counter> counters() const override
    {
        return statementCounters(Text::tr("dates left"));
    }

    [[nodiscard]] std::shared_ptr<const Picture> picture() const override
    {
        auto picture = std::make_shared<DatesPicture>(story());
        picture->candidates = candidatesSoFar();
        picture->statement = now().announcement;
        picture->stepKind = now().stepKind;
        if (isExamining()) {
            picture->examined = examined().date;
            picture->witnesses = now().announcement == 1 ? giveaways() : alikeToSpeaker();
        }
        return picture;
    }

    [[nodiscard]] Answer answer() const override
    {
        const std::vector<MonthDay> left = datesAfter(statementCount);
        Answer result{{}, !left.empty()};
        if (left.empty()) {
            result.summary = Text::tr("No date fits: statement %1 removed the last one.")
                                 .with(now().announcement);
        } else if (left.size() == 1) {
            result.summary = Text::tr("The birthday is %1.").with(dateName(left.front()));
        } else {
            result.summary = Text::tr("%1 dates fit: %2.", "%1 date fits: %2.", left.size())
                                 .with(nameDates(left));
        }
        result.details.push_back(
            Text::tr("Dates left at the start and after each statement: %1, %2, %3, %4")
                .with(fates().size(), leftAfter(1).saturated(), leftAfter(2).saturated(),
                      left.size()));
        return result;
    }

    void report(Json& fields) const override
    {
        for (int statement = 0; statement <= statementCount; ++statement)
            fields["remaining"].push_back(leftAfter(statement).saturated());
        fields["answers"] = Json::array();
        for (const MonthDay date : datesAfter(statementCount))
            fields["answers"].push_back({{"month", date.month}, {"day", date.day}});
    }

private:
    [[nodiscard]] const BirthdayStory& story() const { return m_worlds->story; }
    [[nodiscard]] const std::vector<CandidateDate>& fates() const { return m_worlds->fates; }
    [[nodiscard]] const CandidateDate& examined() const { return fates()[now().world]; }

    [[nodiscard]] bool isExamining() const
    {
        return now().stepKind == Strike || now().stepKind == Keep;
    }

    /// The candidates with only the strikes made so far.
    [[nodiscard]] std::vector<CandidateDate> candidatesSoFar() const
    {
        std::vector<CandidateDate> candidates = fates();
        for (CandidateDate& each : candidates)
            each.struckBy = 0;
        for (Step step = 1; step <= m_step; ++step) {
            if (const EliminationStep& past = m_worlds->record.at(step); past.stepKind == Strike)
                candidates[past.world].struckBy = past.announcement;
        }
        return candidates;
    }

    [[nodiscard]] std::vector<MonthDay> datesAfter(int statement) const
    {
        std::vector<MonthDay> dates;
        for (const CandidateDate& candidate : fates()) {
            if (candidate.wasPossibleAt(statement + 1))
                dates.push_back(candidate.date);
        }
        return dates;
    }

    /// The dates that the speaker could not distinguish from the one being examined.
    [[nodiscard]] std::vector<MonthDay> alikeToSpeaker() const
    {
        const auto told = isByMonthPerson(now().announcement) ? &MonthDay::month : &MonthDay::day;
        std::vector<MonthDay> dates = datesAfter(now().announcement - 1);
        std::erase_if(dates, [&](MonthDay date) { return date.*told != examined().date.*told; });
        return dates;
    }

    /// The dates of the examined month whose day is in no other month.
    [[nodiscard]] std::vector<MonthDay> giveaways() const
    {
        std::vector<MonthDay> dates = alikeToSpeaker();
        std::erase_if(dates, [&](MonthDay date) { return !givesItselfAway(fates(), date); });
        return dates;
    }

    [[nodiscard]] Text explainStatement() const
    {
        Text sentence = Text::tr("%1 is sure that %2 doesn’t know. So every day in his month must "
                                 "be in another month too.");
        if (now().announcement == 2)
            sentence = Text::tr("Now %2 knows. So of the dates that are left, just one is on the "
                                "day that he was told.");
        else if (now().announcement == 3)
            sentence = Text::tr("Now %1 knows too. So of the dates that are left, just one is in "
                                "the month that he was told.");
        return std::move(sentence).with(story().monthPerson, story().dayPerson);
    }

    [[nodiscard]] Text narrateFirstVerdict() const
    {
        const MonthDay date = examined().date;
        const std::vector<MonthDay> telling = giveaways();
        if (now().stepKind == Keep) {
            return Text::tr("%1 stays: every day in %2 is in another month too, so %3 could be "
                            "sure that %4 doesn’t know.")
                .with(dateName(date), monthName(date.month), story().monthPerson,
                      story().dayPerson);
        }
        if (telling.empty()) {
            return Text::tr("%1 goes: it is the only date in %2, so %3 would have known it.")
                .with(dateName(date), monthName(date.month), story().monthPerson);
        }
        if (std::ranges::count(telling, date) > 0) {
            return Text::tr("%1 goes: no other date is on %2, so %3 would have known it at once.")
                .with(dateName(date), dayName(date.day), story().dayPerson);
        }
        return Text::tr("%1 goes too: told only %2, %3 would have to allow that it is %4, and that "
                        "%5 knows.")
            .with(dateName(date), monthName(date.month), story().monthPerson,
                  dateName(telling.front()), story().dayPerson);
    }

    [[nodiscard]] Text narrateLaterVerdict() const
    {
        const MonthDay date = examined().date;
        const bool byMonth = isByMonthPerson(now().announcement);
        const Text speaker = byMonth ? story().monthPerson : story().dayPerson;
        const Text told = byMonth ? monthName(date.month) : dayName(date.day);
        if (now().stepKind == Keep) {
            return Text::tr("%1 stays: told %2, %3 had no other date left, so he would know.")
                .with(dateName(date), told, speaker);
        }
        std::vector<MonthDay> rivals = alikeToSpeaker();
        std::erase(rivals, date);
        return Text::tr("%1 goes: told %2, %3 still couldn’t tell it from %4.")
            .with(dateName(date), told, speaker, dateName(rivals.front()));
    }

    [[nodiscard]] Text narrateFinish() const
    {
        const std::size_t left = leftAfter(statementCount).saturated();
        if (left == 0)
            return Text::tr("With these dates, the conversation could not have taken place.");
        if (left == 1)
            return Text::tr("Only one date lets all three statements be true.");
        return Text::tr("%1 and %2 both know the date, but those who only listened can’t tell.")
            .with(story().monthPerson, story().dayPerson);
    }
};

} // namespace

std::unique_ptr<Stepper> startElimination(const Instance& instance, const std::stop_token& stop)
{
    return std::make_unique<BirthdayStepper>(
        std::make_shared<DateWorlds>(*problemOf<Problem>(instance), stop));
}

} // namespace rs::birthday
