#include "core/engine/inquiry/inquiry.h"
#include "core/engine/puzzle/file_ability.h"
#include "core/engine/run/random.h"
#include "core/input/joined.h"
#include "core/puzzles/knowledge/written/claim_words.h"
#include "core/puzzles/knowledge/written/picture.h"
#include "tests/support/attempts.h"
#include "tests/support/catch.h"
#include "tests/support/outcomes.h"

#include <limits>
#include <set>

namespace rs::test {
namespace {

/// A random puzzle and its expected answer, with each term evaluated straight from its definition.
class NaiveDialogue {
public:
    explicit NaiveDialogue(std::uint64_t seed) : m_random(seed)
    {
        const NaiveTerm where = m_random.below(2) == 0
                                    ? fact()
                                    : NaiveTerm{"true", [](const Values&, int) { return 1; }};
        const int asked = m_random.below(4);
        text = "format = 1\npuzzle = 'knowledge'\nwhere = '" + where.text + "'\n" +
               (asked < 3 ? "ask = ['" + nameOf(asked) + "']\n" : "") + "[variables]\n";
        std::vector<Values> worlds{{}};
        for (int variable = 0; variable < 3; ++variable) {
            const int count = 2 + m_random.below(3);
            // A range would also be tried without its upper end, which takes much longer.
            text += nameOf(variable) + " = [" +
                    std::string("-1,0,1,2").substr(0, std::size_t{2} * count) + "]\n";
            for (const Values& begun : std::exchange(worlds, {})) {
                for (int value = -1; value < count - 1; ++value)
                    worlds.emplace_back(begun).push_back(value);
            }
        }
        std::erase_if(worlds, [&](const Values& world) { return where.value(world, 0) == 0; });
        m_stages = {worlds};

        text += "[sees]\n";
        for (int person = 0; person < 3; ++person) {
            text += "P" + std::to_string(person) + " = [";
            for (int count = m_random.below(3); count > 0; --count)
                text += "'" + m_sources.at(person).emplace_back(number()).text + "', ";
            text += "]\n";
        }
        for (int count = m_random.below(4); count > 0; --count)
            say();

        std::set<Values> answers;
        for (const Values& world : m_stages.back())
            answers.insert(asked < 3 ? Values{world[asked]} : world);
        expected["answers"] = Json::array();
        for (const Values& answer : answers)
            expected["answers"].push_back(
                asked < 3 ? Json{{nameOf(asked), answer[0]}}
                          : Json{{"a", answer[0]}, {"b", answer[1]}, {"c", answer[2]}});
        for (const auto& stage : m_stages)
            expected["remaining"].push_back(stage.size());
    }

    std::string text;
    Json expected;

private:
    using Values = std::vector<std::int64_t>;
    struct NaiveTerm {
        std::string text;
        std::function<std::int64_t(const Values&, int stage)> value;
    };

    static std::string nameOf(int variable) { return {static_cast<char>('a' + variable)}; }

    NaiveTerm number()
    {
        const int a = m_random.below(3);
        const int b = m_random.below(3);
        switch (m_random.below(5)) {
        case 0:
            return {nameOf(a) + " + " + nameOf(b),
                    [=](const Values& w, int) { return w[a] + w[b]; }};
        case 1: // Values too far apart to be used directly as indices.
            return {nameOf(a) + " * " + nameOf(b) + " * 1000000000000",
                    [=](const Values& w, int) { return w[a] * w[b] * 1'000'000'000'000; }};
        case 2:
            return {nameOf(a) + " * 100000000",
                    [=](const Values& w, int) { return w[a] * 100'000'000; }};
        default:
            return {nameOf(a), [=](const Values& w, int) { return w[a]; }};
        }
    }

    NaiveTerm fact()
    {
        const NaiveTerm a = number();
        const NaiveTerm b = number();
        return {a.text + " <= " + b.text,
                [=](const Values& w, int s) { return a.value(w, s) <= b.value(w, s); }};
    }

    [[nodiscard]] bool isAlike(int person, const Values& one, const Values& other) const
    {
        return std::ranges::all_of(m_sources.at(person), [&](const NaiveTerm& seen) {
            return seen.value(one, 0) == seen.value(other, 0);
        });
    }

    [[nodiscard]] bool isSure(int person, const Values& world, int stage,
                              const std::function<bool(const Values&)>& test) const
    {
        return std::ranges::all_of(m_stages[stage], [&](const Values& other) {
            return !isAlike(person, world, other) || test(other);
        });
    }

    [[nodiscard]] std::vector<Values> reachable(const Values& world, int stage) const
    {
        std::vector<Values> reached{world};
        for (std::size_t i = 0; i < reached.size(); ++i) {
            for (const Values& other : m_stages[stage]) {
                if ((isAlike(0, reached[i], other) || isAlike(1, reached[i], other) ||
                     isAlike(2, reached[i], other)) &&
                    std::ranges::count(reached, other) == 0)
                    reached.push_back(other);
            }
        }
        return reached;
    }

    /// Memoises a term, since nested terms would otherwise take too long.
    static NaiveTerm memoised(const NaiveTerm& term)
    {
        const auto known = std::make_shared<std::map<std::pair<Values, int>, std::int64_t>>();
        return {term.text, [=](const Values& w, int s) {
                    return known->contains({w, s}) ? known->at({w, s})
                                                   : (*known)[{w, s}] = term.value(w, s);
                }};
    }

    NaiveTerm claim(int depth)
    {
        const int person = m_random.below(3);
        const std::string name = "P" + std::to_string(person);
        const NaiveTerm p = depth == 0 ? fact() : memoised(claim(depth - 1));
        const NaiveTerm q =
            depth == 0 || m_random.below(2) == 0 ? number() : memoised(claim(depth - 1));
        switch (m_random.below(10)) {
        case 0:
            return {"not (" + p.text + ")",
                    [=](const Values& w, int s) { return p.value(w, s) == 0; }};
        case 1:
            return {"((" + p.text + ") or (" + q.text + "))", [=](const Values& w, int s) {
                        return p.value(w, s) != 0 || q.value(w, s) != 0;
                    }};
        case 2:
            return {"implies(" + q.text + ", " + p.text + ")", [=](const Values& w, int s) {
                        return q.value(w, s) == 0 || p.value(w, s) != 0;
                    }};
        case 3:
            return {"initially(" + p.text + ")",
                    [=](const Values& w, int) { return p.value(w, 0); }};
        case 4:
            return {"before(" + p.text + ")",
                    [=](const Values& w, int s) { return p.value(w, std::max(0, s - 1)); }};
        case 5:
            return {"common(" + p.text + ")", [=, this](const Values& w, int s) {
                        return std::ranges::all_of(
                            reachable(w, s), [&](const Values& v) { return p.value(v, s) != 0; });
                    }};
        case 6:
            return {"not knows_that(" + name + ", " + p.text + ")",
                    [=, this](const Values& w, int s) {
                        return !isSure(person, w, s,
                                       [&](const Values& v) { return p.value(v, s) != 0; });
                    }};
        default:
            return {"not knows(" + name + ", " + q.text + ", " + p.text + ")",
                    [=, this](const Values& w, int s) {
                        return !isSure(person, w, s, [&](const Values& v) {
                            return q.value(v, s) == q.value(w, s) && p.value(v, s) == p.value(w, s);
                        });
                    }};
        }
    }

    void say()
    {
        const int who = m_random.below(5);
        const int times = 1 + m_random.below(2);
        const NaiveTerm said = memoised(claim(m_random.below(3)));
        text += "[[says]]\n" + (who < 3 ? "who = 'P" + std::to_string(who) + "'\n" : "") +
                "claim = '" + said.text + "'\nrepeat = " + std::to_string(times) + "\n";
        for (int time = 0; time < times; ++time) {
            const int stage = static_cast<int>(m_stages.size()) - 1;
            const auto holds = [&](const Values& world) { return said.value(world, stage) != 0; };
            std::vector<Values> kept = m_stages.back();
            std::erase_if(kept, [&](const Values& world) {
                return who < 3 ? !isSure(who, world, stage, holds) : !holds(world);
            });
            m_stages.push_back(kept);
        }
    }

    Random m_random;
    std::array<std::vector<NaiveTerm>, 3> m_sources;
    std::vector<std::vector<Values>> m_stages;
};

TEST_CASE("Random knowledge puzzles agree with a direct evaluation of the definitions", "[written]")
{
    int informative = 0;
    for (std::uint64_t seed = 0; seed < 1200; ++seed) {
        const NaiveDialogue naive(seed);
        CAPTURE(naive.text);
        const Json found = solvedText(naive.text);
        REQUIRE(found["remaining"] == naive.expected["remaining"]);
        REQUIRE(found["answers"] == naive.expected["answers"]);
        informative +=
            found["remaining"].back() > 0 && found["remaining"].back() < found["remaining"].front()
                ? 1
                : 0;
    }
    CHECK(informative > 200);
}

TEST_CASE("The gallery's knowledge puzzles have their known answers", "[written]")
{
    const std::vector<std::pair<std::string, std::string>> cases{
        {"cheryl", R"([{"month":"July","day":16}])"},
        {"cheryl-rival", R"([{"month":"August","day":17}])"},
        {"sum-and-product", R"([{"x":4,"y":13}])"},
        {"sixteen-cards", R"([{"suit":"diamonds","rank":5}])"},
        {"three-ages", R"([{"a":2,"b":2,"c":9}])"},
        {"three-logicians", R"([{"a":"yes","b":"yes","c":"yes"}])"},
        {"blind-wise-man", R"([{"c":"red"}])"},
        {"consecutive-numbers", R"([{"a":2,"b":3},{"a":3,"b":4}])"},
        {"my-number-is-50", R"([{"a":50,"b":20,"c":30}])"},
        {"knights-and-knaves", R"([{"a":"a knave","b":"a knight","c":"a knave"}])"},
        {"islanders n=4 k=2", R"([{"blue":[true,true,false,false]}])"},
        {"dining-cryptographers", R"([{"payer":0},{"payer":1},{"payer":2}])"},
        {"dining-cryptographers n=40 paid=-1", R"([{"payer":-1}])"},
        {"prisoners-in-a-line hats=W,B,B", R"([{"hat":["W","B","B"]},{"hat":["W","B","W"]}])"},
        {"knowledge", R"([{"x":1,"y":6}])"},
        {"knowledge-list", R"([{"colour":"red","shape":"ball"}])"},
        {"muddy-children ask=g", R"([{"g":true}])"},
    };
    for (const auto& [line, answers] : cases)
        CHECK(solved(line)["answers"].dump() == answers);
    CHECK(solved("sum-and-product")["remaining"].dump() == "[2352,1747,145,86,1]");
    CHECK(solved("russian-cards")["remaining"].dump() == "[140,28,4,4]");
}

TEST_CASE("Only the first thousand answers are listed", "[written]")
{
    const Json fields = solved("wide-field where=x<=100");
    CHECK(fields["answers"].size() == 1000);
    CHECK(fields["answer_count"] == fields["remaining"].back());
    CHECK(fields["answer_count"] > 1000);
}

Snapshot asked(const std::string& line, Step step, const Inquiry& inquiry)
{
    const auto stepper = runOf(line, step);
    Snapshot snapshot = stepper->snapshot();
    inquire(*stepper, inquiry, snapshot);
    return snapshot;
}

TEST_CASE("An explanation names the worlds that decide it", "[written]")
{
    CHECK(asked("sum-and-product", lastStep, {"x == 2 and y == 10"})
              .inquiryResult.explanation.render() ==
          "(2,\u00a010) goes at statement 2. Before statement 1, Sam, given the sum 12, must allow "
          "(3,\u00a09). There, Pat, given the product 27, would know x and y: nothing else fits.");
    CHECK_THAT(asked("sum-and-product", lastStep, {"x == 4 and y == 13"})
                   .inquiryResult.explanation.render(),
               startsWith("(4,\u00a013) stays at statement 4. Sam, given the sum 17, would know"));
    CHECK_THAT(asked("cheryl", 0, {.subject = 2}).inquiryResult.explanation.render(),
               contains("Bernard, given day\u00a0=\u00a019, allows 1 world."));
    CHECK(runOf("cheryl where=day==19")->answer().summary.render() ==
          "No world fits: statement 1 removed the last one.");
}

TEST_CASE("A claim is evaluated at the current step", "[written]")
{
    const auto verdict = [](Step step, const std::string& claim) {
        return asked("cheryl", step, {claim}).inquiryResult.verdict.render();
    };
    CHECK(verdict(0, "knows(Bernard, month)") == "True in 2 of 10 worlds.");
    CHECK(verdict(11, "knows(Bernard, month)") == "Before statement 1: True in 2 of 10 worlds.");
    CHECK(verdict(12, "knows(Bernard, month)") == "True in 3 of 5 worlds.");
    CHECK_THAT(verdict(0, "month == 'Jully'"),
               startsWith("No variable is ever “Jully”. Did you mean “July”?"));
    CHECK_THAT(verdict(0, "knows(Albert, day and day)"),
               contains("To know each, write commas: knows(…, day, day)."));
    CHECK(asked("cheryl", 0, {"knows(Bernie, month)"}).inquiryResult.isRefusal);
    const auto picture = asked("cheryl", 0, {"day == 14"}).picture;
    CHECK(std::ranges::count_if(
              dynamic_cast<const knowledge::written::WorldsPicture&>(*picture).cards,
              &knowledge::written::WorldCard::isLit) == 2);
}

TEST_CASE("A long step can be cancelled and retried", "[written]")
{
    struct Interrupted {};
    const std::string line = GENERATE("sum-and-product", "islanders n=100 k=40");
    const auto stepper = jobOf(line).start();
    int reportsAllowed = 0;
    int reports = 0;
    reportProgressTo(*stepper, [&](const Text&) {
        if (++reports > reportsAllowed)
            throw Interrupted();
    });
    int interruptions = 0;
    while (!stepper->finished()) {
        try {
            reports = 0;
            stepper->run(1);
            reportsAllowed = 0;
        } catch (const Interrupted&) {
            ++reportsAllowed;
            ++interruptions;
        }
    }
    reportsAllowed = std::numeric_limits<int>::max();
    CHECK(interruptions >= 5);
    CHECK(fingerprint(*stepper) == fingerprint(*runOf(line)));
}

TEST_CASE("In Play, the hints lead to the answer of a written puzzle", "[written]")
{
    for (const std::string line :
         {"cheryl", "sum-and-product", "one-number", "islanders n=30 k=2", "my-number-is-50"}) {
        AttemptDriver driver(line);
        for (int turn = 0; turn < 100 && !driver.settled().snapshot.answer; ++turn) {
            if (!driver.settled().canHint)
                driver.press("Next statement");
            else if (const auto world =
                         pictureIn<knowledge::written::WorldsPicture>(driver.hint()).examined)
                driver.act({knowledge::Toggle, {*world}});
            else
                driver.press("Check");
        }
        CHECK(driver.settled().snapshot.answer.value().summary.render() ==
              runOf(line)->answer().summary.render());
    }
}

TEST_CASE("The birthday and the hats give the same results when rewritten as knowledge puzzles",
          "[written]")
{
    for (const std::string& line : contractJobs()) {
        const Job job = jobOf(line);
        if (!job.puzzle->abilities.has<RewriteAbility>())
            continue;
        // The crowds would take seconds each.
        if (line.find("preset=hundred") != std::string::npos ||
            line.find("preset=islanders") != std::string::npos)
            continue;
        const std::string text =
            job.puzzle->abilities.get<RewriteAbility>().asWritten(*job.instance, {}, {});
        CAPTURE(line, text);
        const Json remaining = solvedText(text)["remaining"];
        if (job.puzzle->id == "birthday") {
            CHECK(remaining == solved(line)["remaining"]);
        } else {
            CHECK(remaining.front() == runOf(line, 0)->counters()[1].value);
            CHECK(remaining.back() == runOf(line)->counters()[1].value);
        }
    }
}

TEST_CASE("Ask finds the shortest chain of doubts", "[written]")
{
    const auto chainOf = [](const std::string& line, Step step, const Inquiry& inquiry) {
        const auto picture = asked(line, step, inquiry).picture;
        std::string chain;
        for (const auto& link :
             dynamic_cast<const knowledge::written::WorldsPicture&>(*picture).chain)
            chain += joined(link.doubt.people, "+", [](int each) { return std::to_string(each); }) +
                     ">" +
                     joined(link.values, "", [](Scalar each) { return std::to_string(each); }) +
                     " ";
        return chain;
    };
    CHECK(chainOf("islanders", 0, {"common(somebody)"}) == ">111 0>011 1>001 2>000 ");
    CHECK(chainOf("islanders", 0, {"not common(sum(blue) > 1)"}) == ">111 0>011 1>001 ");
    CHECK(chainOf("islanders", 0,
                  {.claim = "common(somebody)", .supposed = {"false", "true", "false"}}) ==
          ">010 1>000 ");
    CHECK(chainOf("islanders", 10, {"common(somebody)"}).empty());
    CHECK(chainOf("islanders", 0, {"common(somebody, Islander[:2])"}).empty());
    CHECK(chainOf(
              "islanders", 0,
              {"knows_that(Islander[2], knows_that(Islander[0], knows(Islander[1], somebody)))"}) ==
          ">111 2>110 0>010 1>000 ");
    // One doubt of the first person is enough, though two of the others' would do as well.
    CHECK(chainOf("islanders", 0,
                  {"knows_that(Islander[0], knows_that(Islander[1], knows_that(Islander[2], "
                   "blue[0] and (blue[1] or blue[2]))))"}) == ">111 0>011 ");
    CHECK(std::ranges::count(chainOf("islanders n=60 k=50", 0, {"common(somebody)"}), '>') == 51);
    CHECK(chainOf("consecutive-numbers", 0, {.claim = "common(a < 5)", .supposed = {"1", "2"}}) ==
          ">12 1>32 0>34 1>54 ");
    CHECK(
        asked("islanders", 0, {.claim = "common(somebody)", .link = 2})
            .inquiryResult.explanation.render() ==
        "Doubt 2 of 3. Suppose that 011 is real. Islander 1, given the view 0?1, must allow 001.");
}

TEST_CASE("Thoughts nest, from any world", "[written]")
{
    const auto innermost = [](const std::string& line, const Inquiry& inquiry) {
        const auto picture = asked(line, 0, inquiry).picture;
        return dynamic_cast<const knowledge::written::WorldsPicture&>(*picture).thoughts.back();
    };
    CHECK(innermost("cheryl", {.thinkers = {"Bernard"}, .supposed = {"July", "16"}}).worlds == 2);
    CHECK(innermost("cheryl", {.thinkers = {"Bernard", "Albert"}, .supposed = {"July", "16"}})
              .worlds == 5);
    const knowledge::Thought thought = innermost(
        "islanders n=100 k=60", {.thinkers = {"Islander 0", "Islander 99", "Islander 7"}});
    CHECK(thought.worlds == 8);
    CHECK(thought.marked == std::pair(58, 61));
    CHECK(std::ranges::count(thought.values, std::optional<std::int64_t>()) == 3);
}

TEST_CASE("Claims are said in words", "[written]")
{
    const auto said = [](const std::string& id, const std::string& claim) {
        const auto model = problemOf<knowledge::written::Model>(*jobOf(id).instance);
        const Expression expression = knowledge::written::readClaim(*model, {claim});
        return knowledge::written::ClaimWords(*model, expression).clause(expression.root).render();
    };
    CHECK(said("three-logicians", "knows(Ann, all_three)") ==
          "Ann knows whether all three want lemonade");
    CHECK(said("cheryl", "month in ['May', 'June'] and not day < 16") ==
          "the month is May or June and the day is at least 16");
    CHECK(said("blind-wise-man", "not a == b == 'red'") ==
          "the first man’s hat and the second man’s hat are not both red");
    CHECK(
        said("islanders n=9", "not common(blue[1], Islander[:2])") ==
        "it is not common knowledge among Islander 0 and Islander 1 that islander 1 has blue eyes");
    CHECK_THAT(runOf("my-number-is-50")->narration().render(),
               contains("the only other choice, (10, 20, 30), went at statement 3."));
    CHECK(runOf("knights-and-knaves")->narration().render() ==
          "Only one world fits everything that was said.");
    CHECK(runOf("blind-wise-man")->answer().summary.render() == "The blind man wears red.");
    CHECK_THAT(runOf("knights-and-knaves", 2)->narration().render(),
               contains("Ada is a knight, so Ada must tell the truth."));
    for (const Text& paragraph : jobOf("knights-and-knaves").description().story)
        CHECK_THAT(paragraph.render(), !contains("tells the truth"));
}

} // namespace
TEST_CASE("An error in what a person sees is reported even if they never speak", "[written]")
{
    const Job job = readJob(
        "format = 1\npuzzle = 'knowledge'\n[variables]\nx = '0..3'\n[sees]\nAnn = ['6 / x']");
    CHECK_THAT(errorOf([&] {
                   const auto stepper = job.start();
                   stepper->run(lastStep);
                   return stepper->answer();
               }),
               contains("divides by zero"));
}

} // namespace rs::test
