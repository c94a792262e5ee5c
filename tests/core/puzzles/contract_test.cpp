// The contract that every algorithm of every puzzle in the catalogue must keep.
#include "core/engine/predict/question.h"
#include "core/engine/run/random.h"
#include "core/engine/run/timeline.h"
#include "tests/support/outcomes.h"

#include <set>

namespace rs::test {
namespace {

bool isWholeSentence(const Text& text)
{
    const std::string words = text.render();
    const bool isEnded = words.ends_with('.') || words.ends_with('?') || words.ends_with(".”");
    return words.size() > 10 && isEnded && words.find('%') == std::string::npos &&
           words.find("  ") == std::string::npos;
}

} // namespace

TEST_CASE("Every step has a sentence, a name, a picture and a line of pseudocode", "[contract]")
{
    std::map<const Algorithm*, EventSet> seen;
    for (const std::string& line : contractJobs()) {
        const Job job = jobOf(line);
        const auto stepper = job.start();
        for (bool more = true; more; stepper->run(1)) {
            const Snapshot snapshot = stepper->snapshot();
            seen[job.algorithm] |= eventSet({snapshot.event.kind});
            more = !stepper->finished();
            const bool complete = isWholeSentence(snapshot.narration) && snapshot.picture &&
                                  !snapshot.counters.empty() &&
                                  job.algorithm->lineOf(snapshot.event.kind) > 0 &&
                                  !job.algorithm->eventName(snapshot.event.kind).empty() &&
                                  snapshot.event.depth >= 1 && snapshot.answer.has_value() != more;
            if (!complete)
                FAIL(line << ": " << fingerprint(*stepper));
        }
        CAPTURE(line);
        CHECK(isWholeSentence(stepper->answer().summary));
        CHECK(isWholeSentence(job.description().story.front()));
    }

    for (const auto& [algorithm, events] : seen) {
        for (const CodeLine& line : algorithm->code) {
            CAPTURE(algorithm->id, line.text.render());
            // Otherwise a breakpoint on this line would never be hit.
            CHECK(((line.highlightedBy | line.passedThroughBy) & events) != 0);
        }
    }
}

TEST_CASE("Every method that shows its steps has questions, each answered at a later step",
          "[contract]")
{
    std::map<const Algorithm*, int> asked;
    for (const std::string& line : contractJobs()) {
        const Job job = jobOf(line);
        const auto* ability = job.algorithm->abilities.find<PredictAbility>();
        const PredictAbility prediction = ability != nullptr ? *ability : PredictAbility{};
        asked.emplace(job.algorithm, 0);
        for (const auto stepper = job.start(); !stepper->finished() && stepper->position() < 300;
             stepper->run(lastStep, {prediction.after})) {
            const auto question = EventFilter{prediction.after}.matches(stepper->event())
                                      ? prediction.ask(*stepper->clone(), {})
                                      : std::nullopt;
            if (!question)
                continue;
            ++asked[job.algorithm];
            const auto isRight = [](const auto& entry) { return entry.second.isRight; };
            const auto right = std::ranges::count_if(question->options, isRight);
            if (question->answeredAt <= stepper->position() || !isWholeSentence(question->reason) ||
                !question->prompt.render().ends_with('?') || (right == 0 && !question->takesMany))
                FAIL(line << ": " << fingerprint(*stepper));
        }
    }
    for (const auto& [algorithm, count] : asked) {
        CAPTURE(algorithm->id);
        CHECK((count == 0) == algorithm->isTuned);
    }
}

TEST_CASE("A step can be located by the work done or by the number of key moments", "[contract]")
{
    for (const std::string& line : contractJobs()) {
        CAPTURE(line);
        const Job job = jobOf(line);
        const EventFilter key{job.algorithm->eventsAt(Detail::Key)};
        std::vector<std::uint64_t> work{0};
        std::vector<Step> moments{0};
        for (const auto stepper = job.start(); !stepper->finished();
             work.push_back(stepper->work())) {
            stepper->run(1);
            if (key.matches(stepper->event()))
                moments.insert(moments.end(), stepper->moments(), stepper->position());
        }
        REQUIRE(std::ranges::is_sorted(work));

        Timeline timeline(job.start(), key.kinds, 4000);
        const auto located = [&](Measure measure, std::uint64_t amount) {
            while (!timeline.locate(measure, amount))
                timeline.extend();
            return *timeline.locate(measure, amount);
        };
        Random random(5);
        for (int i = 0; i < 8; ++i) {
            const std::uint64_t amount = 1 + random.below(static_cast<int>(work.back()) + 2);
            REQUIRE(std::cmp_equal(located(Measure::Work, amount),
                                   std::ranges::upper_bound(work, amount) - work.begin() - 1));
            const int moment = random.below(static_cast<int>(moments.size()));
            REQUIRE(located(Measure::KeyMoments, moment) == moments[moment]);
        }
    }
}

// A puzzle with only one method is checked only by its own tests, against a naive solver.
TEST_CASE("All exact algorithms give the same answer", "[contract]")
{
    std::map<std::tuple<const Puzzle*, std::string, Settings>, std::map<std::string, std::string>>
        answers;
    for (const std::string& line : contractJobs()) {
        if (const Job job = jobOf(line); job.algorithm->exact && solved(line).value("exact", true))
            answers[{job.puzzle, job.source, job.settings}][job.algorithm->id] =
                runOf(line)->answer().summary.render();
    }
    std::set<std::string> compared;
    for (const auto& [instance, byMethod] : answers) {
        for (auto other = std::next(byMethod.begin()); other != byMethod.end(); ++other) {
            CAPTURE(std::get<0>(instance)->id, byMethod.begin()->first, other->first);
            CHECK(other->second == byMethod.begin()->second);
            compared.insert(std::get<0>(instance)->id);
        }
    }
    for (const Puzzle& puzzle : catalogue())
        CHECK(compared.contains(puzzle.id) == (puzzle.algorithms.size() > 1));
}

} // namespace rs::test
