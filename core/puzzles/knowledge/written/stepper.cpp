// Steps through the record of a conversation, and narrates it.
#include "core/puzzles/knowledge/written/claim_words.h"
#include "core/puzzles/knowledge/written/inquiry.h"
#include "core/puzzles/knowledge/written/outcome.h"
#include "core/puzzles/knowledge/written/wording.h"
#include "core/puzzles/knowledge/written/written.h"

#include <nlohmann/json.hpp>

namespace rs::knowledge::written {
namespace {

/// What all the copies of a stepper share.
struct Run {
    Run(std::shared_ptr<const Model> model, const std::stop_token& stop, Storage storage)
        : conversation(std::move(model), stop, storage)
    {
    }

    Conversation conversation;
    Inquirer inquirer{conversation};
    std::optional<Outcome> outcome;
};

class ConversationStepper final : public EliminationStepper<ConversationStepper, Conversation>,
                                  public ProgressSource,
                                  public Inquirable {
public:
    explicit ConversationStepper(const std::shared_ptr<Run>& run)
        : EliminationStepper({run, &run->conversation}), m_run(run.get())
    {
    }

    [[nodiscard]] Step stride() const override { return 1; }
    void reportTo(const ProgressListener& listener) override { m_worlds->listener = listener; }

    [[nodiscard]] Text narration() const override
    {
        switch (now().stepKind) {
        case Start:
            return narrateStart();
        case Say:
            return narrateStatement();
        case Strike:
            return Text::tr("%1 goes.").with(nameOf(verdict().world)).then(verdict().why.reason);
        case Keep:
            return Text::tr("%1 stays.").with(nameOf(verdict().world)).then(verdict().why.reason);
        case StrikeGroup:
            return (now().struck.isEndless()
                        ? Text::tr("Infinitely many worlds go, such as %1.")
                        : now().struck.in(Text::tr("%1 worlds go, such as %2.",
                                                   "%1 world goes: %2.", now().struck.saturated())))
                .with(nameOf(verdict().world))
                .then(verdict().why.reason);
        case Tally:
            return narrateTally();
        default:
            break;
        }
        return narrateFinish();
    }

    [[nodiscard]] std::vector<Counter> counters() const override
    {
        return statementCounters(Text::tr("worlds left"));
    }

    [[nodiscard]] std::shared_ptr<const Picture> picture() const override
    {
        return pictureAt(*m_worlds, now(),
                         now().turn > 0 ? PictureFocus{verdict(), now().announcement}
                                        : PictureFocus());
    }

    void inquire(const Inquiry& inquiry, Snapshot& snapshot) const override
    {
        m_run->inquirer.answer(now(), inquiry, snapshot);
    }

    [[nodiscard]] Answer answer() const override
    {
        constexpr std::size_t mostNamed = 4;
        const RemainingAnswers& found = outcome().answers;
        Answer result{{}, found.count > 0};
        for (const Values& values : found.listed)
            result.details.push_back(answerName(model(), values));
        if (found.count == 0 && left() > 0) {
            result.summary = Text::tr("No answer could be confirmed.");
        } else if (found.count == 0) {
            result.summary = now().announcement == 0
                                 ? Text::tr("No world fits: “where” rules out every combination.")
                                 : Text::tr("No world fits: statement %1 removed the last one.")
                                       .with(now().announcement);
        } else if (found.count == 1) {
            result.summary =
                Text::tr("The answer: %1.").with(std::exchange(result.details, {}).front());
        } else if (found.count <= mostNamed) {
            Text all = result.details.front();
            for (const Text& other : std::span(result.details).subspan(1))
                all = Text::tr("%1; or %2").with(all, other);
            result.summary = Text::tr("%1 answers fit: %2.").with(found.count.text(), all);
            result.details.clear();
        } else {
            result.summary =
                (found.count.isEndless() ? Text::tr("Infinitely many answers fit. In one, %2.")
                                         : Text::tr("%1 answers fit. In one, %2."))
                    .with(found.count.text(), result.details.front());
        }
        if (const auto& conclusion = outcome().conclusion) {
            const Text plain = std::exchange(result.summary, Text::verbatim(*conclusion));
            if (result.details.empty())
                result.details.push_back(plain);
        }
        if (!outcome().caution.empty())
            result.details.insert(result.details.begin(), outcome().caution);
        for (int statement = 0; statement <= now().announcement; ++statement) {
            result.details.push_back(
                (statement == 0 ? Text::tr("At the start: %2") : Text::tr("After statement %1: %2"))
                    .with(statement, worldCount(leftAfter(statement))));
        }
        return result;
    }

    void report(Json& fields) const override
    {
        for (const BigCount& count : outcome().remaining)
            fields["remaining"].push_back(count.json());
        fields["answers"] = Json::array();
        for (const Values& values : outcome().answers.listed) {
            Json answer;
            for (const int index : model().asked) {
                const Variable& variable = model().variables[index];
                Json items;
                for (std::size_t cell = variable.firstCell; items.size() < variable.cellCount();
                     ++cell)
                    items.push_back(asJson(cell, values[cell]));
                answer[model().names[index]] = variable.length ? items : items.front();
            }
            fields["answers"].push_back(std::move(answer));
        }
        fields["answer_count"] = outcome().answers.count.json();
        if (!outcome().isExact)
            fields["exact"] = false;
        if (!outcome().caution.empty())
            fields["caution"] = outcome().caution.render();
    }

    [[nodiscard]] std::vector<knowledge::SpotVerdict> verdicts() const
    {
        std::vector<knowledge::SpotVerdict> all;
        for (const WorldVerdict& each : m_worlds->verdictsOn(now().announcement)) {
            all.push_back({static_cast<int>(each.world), each.isRuledOut,
                           (each.isRuledOut ? Text::tr("%1 goes.") : Text::tr("%1 stays."))
                               .with(nameOf(each.world))
                               .then(each.why.reason)});
        }
        return all;
    }

private:
    [[nodiscard]] const Model& model() const { return m_worlds->model(); }
    [[nodiscard]] const BigCount& left() const { return now().left; }
    [[nodiscard]] const Outcome& outcome() const
    {
        if (!m_run->outcome)
            m_run->outcome = outcomeOf(*m_worlds);
        return *m_run->outcome;
    }
    [[nodiscard]] const WorldVerdict& verdict() const
    {
        return *std::ranges::find(m_worlds->verdictsOn(now().announcement), now().world,
                                  &WorldVerdict::world);
    }
    [[nodiscard]] Text nameOf(World world) const
    {
        return worldName(model(), m_worlds->worlds().valuesOf(world));
    }

    [[nodiscard]] Json asJson(std::size_t cell, Scalar value) const
    {
        if (model().variableOf(cell).isTruth)
            return value != 0;
        return isNumber(value) ? Json(value) : Json(model().spell(cell, value));
    }

    [[nodiscard]] Text narrateStart() const
    {
        Text words = left().in(Text::tr("There are %1 possible worlds.",
                                        "There is %1 possible world.", left().saturated()));
        if (left().isEndless()) {
            words = Text::tr("There are infinitely many possible worlds.");
        } else if (const auto size = model().cutAt) {
            words =
                Text::tr("This puzzle can’t be solved without an end to its ranges, so each is cut "
                         "short after %1 values.")
                    .with(*size)
                    .then(words);
        } else if (left() < model().combinations.value_or(0)) {
            words = Text::tr("Of the %2 combinations, %1 are possible worlds.",
                             "Of the %2 combinations, %1 is a possible world.", left().saturated())
                        .with(model().combinations.value_or(0));
        }
        if (!model().peopleLists.empty())
            return words.then(sightSentence(model(), 0));
        for (int person = 0; model().people.size() <= 3 && person < std::ssize(model().people);
             ++person)
            words = words.then(sightSentence(model(), person));
        return words;
    }

    [[nodiscard]] Text narrateStatement() const
    {
        const Statement& statement = m_worlds->statement(now().announcement);
        const Text words = utterance(model(), statement);
        if (!statement.listeners.empty()) {
            return Text::tr("“%1” Everybody knows that this is told to %2, but nobody else learns "
                            "its value.")
                .with(words, peopleNames(model(), statement.listeners));
        }
        if (statement.tells) {
            return Text::
                tr("“%1” Everybody learns this (%2). The worlds in which it would be different go.")
                    .with(words,
                          toldName(model(), statement, m_worlds->toldBy(now().announcement)));
        }
        if (const auto& honest = statement.honest) {
            return Text::tr("%1 says: “%2” That is the truth if %3, and otherwise a lie.")
                .with(speakerName(model(), statement), words,
                      ClaimWords(model(), *honest).clause(honest->root));
        }
        return statement.who
                   ? Text::tr(
                         "%1 says: “%2” So only the worlds stay in which %1 could be sure of that.")
                         .with(speakerName(model(), statement), words)
                   : Text::tr(
                         "Everybody hears: “%1” So only the worlds stay in which that is true.")
                         .with(words);
    }

    [[nodiscard]] Text narrateTally() const
    {
        const int number = now().announcement;
        const std::vector<int>& listeners = m_worlds->statement(number).listeners;
        if (!listeners.empty())
            return Text::tr("No world goes, but %1 may now be able to tell more of them apart.")
                .with(peopleNames(model(), listeners));
        if (now().struck == 0)
            return Text::tr("Statement %1 could be made in every world that was left, so "
                            "nobody learns anything.")
                .with(number);
        Text words = leftAfter(number - 1).isEndless()
                         ? Text::tr("Statement %1 leaves %2.").with(number, worldCount(left()))
                         : Text::tr("Statement %1 leaves %2 of the %3.")
                               .with(number, left().text(), worldCount(leftAfter(number - 1)));
        const auto before = endsOf(m_worlds->ladderOf(m_worlds->worlds().at(number - 1)));
        const auto after = endsOf(m_worlds->ladderOf(m_worlds->worlds().at(number)));
        if (!before || !after || after->first == before->first || left() == 1)
            return words;
        return words.then(Text::tr("It is now common knowledge that %1.")
                              .with(fewestMarked(model(), after->first)));
    }

    [[nodiscard]] Text narrateFinish() const
    {
        if (!outcome().caution.empty())
            return outcome().caution;
        if (left() == 0 && now().announcement > 0) {
            const Statement& statement = m_worlds->statement(now().announcement);
            return Text::tr(
                       "After all that went before, “%1” could not have been said in any world.")
                .with(utterance(model(), statement));
        }
        if (now().announcement == 0)
            return Text::tr(
                "Nothing is said, so the worlds are those that there were at the start.");
        if (left() == 1 && model().isEndless()) {
            // No world was examined by itself on the way, so this one gets its reason now.
            Worlds& worlds = m_worlds->worlds();
            const World last = worlds.firstOf(worlds.at(now().announcement));
            return Text::tr("%1 stays.")
                .with(nameOf(last))
                .then(m_worlds->verdictOn(last, now().announcement).why.reason);
        }
        if (left() == 1)
            return Text::tr("Only one world fits everything that was said.");
        if (left().isEndless())
            return Text::tr("Infinitely many worlds are left.");
        return (outcome().answers.count == 1
                    ? Text::tr("%1 worlds are left, but they all give the same answer.")
                    : Text::tr("%1 worlds are left, and those who only listened can’t tell which "
                               "is real."))
            .with(left().text());
    }

    /// It lives as long as `m_worlds`.
    Run* m_run;
};

} // namespace

std::unique_ptr<Stepper> startConversation(const Instance& instance, const std::stop_token& stop,
                                           Storage storage)
{
    return std::make_unique<ConversationStepper>(
        std::make_shared<Run>(problemOf<Model>(instance), stop, storage));
}

std::vector<knowledge::SpotVerdict> verdictsAhead(Stepper& stepper)
{
    std::vector<knowledge::SpotVerdict> verdicts =
        dynamic_cast<const ConversationStepper&>(stepper).verdicts();
    stepper.run(lastStep, {eventSet({Tally})});
    return verdicts;
}

} // namespace rs::knowledge::written
