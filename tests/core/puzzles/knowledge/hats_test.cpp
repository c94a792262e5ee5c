// The hats against a solver that writes out every line-up as a string.
#include "core/engine/compare/comparison.h"
#include "core/engine/inquiry/inquiry.h"
#include "core/engine/predict/question.h"
#include "core/engine/run/random.h"
#include "core/engine/run/stop.h"
#include "core/puzzles/knowledge/hats/hats.h"
#include "core/riddle/job_writing.h"
#include "tests/support/outcomes.h"

#include <set>

namespace rs::test {
namespace {

class NaiveHats {
public:
    explicit NaiveHats(const Settings& settings) : m_setup(settings)
    {
        for (const hats::Colour colour : m_setup.hats)
            m_real += static_cast<char>(colour);
        writeHats("");
        if (m_setup.announces)
            std::erase_if(m_worlds, [&](const std::string& world) {
                return std::ranges::count(world, m_setup.announcedColour()) == 0;
            });
    }

    Json play()
    {
        Json rounds = Json::array();
        std::set<int> silent;
        for (int person = 0; person < m_setup.size(); ++person)
            silent.insert(person);
        for (int quiet = 0, turn = 0; !silent.empty() && quiet <= m_setup.size();) {
            do
                turn = (turn + m_setup.size() - 1) % m_setup.size();
            while (!silent.contains(turn));
            const std::size_t before = m_worlds.size() + silent.size();
            rounds.push_back(round(m_setup.takesTurns ? std::set{turn} : silent, silent));
            quiet = m_worlds.size() + silent.size() == before ? quiet + 1 : 0;
        }
        while (!rounds.empty() && rounds.back().empty())
            rounds.erase(rounds.size() - 1);
        Json answer{{"rounds", rounds}, {"never", Json::array()}};
        for (const int person : silent)
            answer["never"].push_back(hats::personName(person));
        return answer;
    }

private:
    void writeHats(const std::string& soFar)
    {
        if (soFar.size() == m_real.size())
            m_worlds.push_back(soFar);
        for (char colour = 0; colour < 6 && soFar.size() < m_real.size(); ++colour) {
            if (std::ranges::count(soFar, colour) < m_setup.supply.at(colour))
                writeHats(soFar + colour);
        }
    }

    [[nodiscard]] std::string sight(std::string world, int person) const
    {
        for (int other = 0; other < m_setup.size(); ++other) {
            if (std::min(person, other) < m_setup.hidden || other == person ||
                (other > person && !m_setup.inCircle))
                world[other] = '?';
        }
        return world;
    }

    Json round(const std::set<int>& asked, std::set<int>& silent)
    {
        std::map<std::string, std::string> replies;
        for (const int person : asked) {
            std::map<std::string, std::set<char>> options;
            for (const std::string& world : m_worlds)
                options[sight(world, person)].insert(world[person]);
            for (const std::string& world : m_worlds)
                replies[world] += options[sight(world, person)].size() == 1 ? world[person] : '-';
        }
        std::erase_if(m_worlds,
                      [&](const std::string& world) { return replies[world] != replies[m_real]; });
        Json calls = Json::object();
        std::size_t index = 0;
        for (const int person : asked) {
            if (replies[m_real][index++] != '-') {
                calls[hats::personName(person)] = hats::colourId(m_setup.hats[person]);
                silent.erase(person);
            }
        }
        return calls;
    }

    hats::HatSetup m_setup;
    std::string m_real;
    std::vector<std::string> m_worlds;
};

std::string randomSetup(Random& random)
{
    hats::LineUp worn(1 + random.below(6));
    hats::Supply supply{};
    const int colours = 1 + random.below(3) + random.below(2);
    for (hats::Colour& hat : worn) {
        hat = hats::allColours.at((random.below(colours) + colours) % 6);
        ++supply.at(hat);
    }
    for (int spare = random.below(4); spare > 0; --spare)
        ++supply.at((random.below(colours) + colours) % 6);
    return "hats hats=" + hats::writeLineUp(worn) + " supply=" + hats::writeSupply(supply) +
           " hidden=" + std::to_string(std::min<std::size_t>(random.below(3), worn.size())) +
           (random.below(2) == 0 ? " layout=circle" : "") +
           (random.below(2) == 0 ? " order=turns" : "") +
           (random.below(2) == 0 && std::ranges::count(worn, hats::Black) > 0 ? " announce=true"
                                                                              : "");
}

} // namespace

TEST_CASE("The classic hat puzzles", "[knowledge]")
{
    CHECK(solved("hats").dump() ==
          R"({"rounds":[{"D":"blue"},{"A":"blue","B":"red","C":"red"}],"never":[]})");
    CHECK(solved("hats preset=silence").dump() ==
          R"({"rounds":[{},{"C":"red"},{"B":"blue"}],"never":["A","D"]})");
    CHECK(solved("hats preset=wise-men").dump() ==
          R"({"rounds":[{},{},{"A":"red"}],"never":["B","C"]})");
    const Json rounds = solved(muddyChildren(14, 9))["rounds"];
    REQUIRE(rounds.size() == 10);
    CHECK(rounds[8].size() == 9);
    CHECK(rounds[9].size() == 5);
}

TEST_CASE("Random hat puzzles agree with the naive solver", "[knowledge]")
{
    Random random(6);
    for (int i = 0; i < 600; ++i) {
        const std::string line = randomSetup(random);
        CAPTURE(line);
        REQUIRE(solved(line) == NaiveHats(jobOf(line).settings).play());
    }
}

TEST_CASE("26 people with rare colours agree with the naive solver", "[knowledge]")
{
    const std::string line = "hats supply=red:25,blue:1,black:1 hats=blue," + repeated("red", 25) +
                             GENERATE(" hidden=0", " layout=circle");
    CHECK(solved(line) == NaiveHats(jobOf(line).settings).play());
}

TEST_CASE("Counting agrees with striking out line-ups, on every reply and every number left",
          "[knowledge]")
{
    const auto tallies = [](const std::string& line) {
        std::vector<std::uint64_t> left;
        for (const auto stepper = jobOf(line).start(); !stepper->finished();
             stepper->run(lastStep, {eventSet({hats::Tally})}))
            left.push_back(stepper->counters()[1].value);
        return left;
    };
    Random random(7);
    for (int i = 0; i < 400; ++i) {
        const std::string line = randomSetup(random) + " hidden=0 layout=circle order=together";
        CAPTURE(line);
        REQUIRE(solved(line + " counts") == solved(line + " eliminate"));
        REQUIRE(tallies(line + " counts") == tallies(line + " eliminate"));
    }
}

TEST_CASE("A thousand people are counted, and a long line is followed", "[knowledge]")
{
    CHECK(jobOf(muddyChildren(24, 24)).algorithm->id == "eliminate");
    CHECK(jobOf(muddyChildren(25, 25)).algorithm->id == "counts");
    const Json rounds = solved("hats preset=hundred-children hats=black:703,white:297")["rounds"];
    REQUIRE(rounds.size() == 704);
    CHECK(rounds[701].empty());
    CHECK(rounds[702].size() == 703);
    CHECK(rounds[702]["AAA"] == "black");
    CHECK(rounds[703]["ALL"] == "white");
    // In a line with no spare hats, each knows as soon as everybody behind has spoken.
    const Json line = solved("hats hats=red:20,blue:20 supply=red:20,blue:20 hidden=0 order=turns");
    CHECK(line["rounds"].size() == 40);
    CHECK(line["rounds"][13].dump() == R"({"AA":"blue"})");
}

TEST_CASE("The announcement makes all the difference, and is never dropped silently", "[knowledge]")
{
    const Job job = jobOf("hats preset=three-children hats=muddy,muddy,muddy,clean");
    const std::vector<const Algorithm*> lanes = methodsToCompare(job, {});
    REQUIRE(comparesSwitch(lanes));
    const auto outcome = [&](std::size_t lane) {
        const auto stepper = laneJob(job, lanes, lane).start();
        stepper->run(lastStep);
        return stepper->answer().summary.render();
    };
    CHECK(outcome(0) == "A, B and C know in round 3. D knows in round 4.");
    CHECK(outcome(1) == "Nobody can ever know.");
    CHECK_THAT(refusalOf("hats preset=three-children hats=white,white"),
               contains("switch the announcement off"));
    CHECK_THAT(jobOf("hats preset=muddy-children hats=black,black").description().caution.render(),
               contains("no announcement"));
    CHECK(runOf("hats preset=three-children", 1)->event().kind == hats::Tell);
}

TEST_CASE("Hats are saved in format 1 unless they need more", "[knowledge]")
{
    CHECK_THAT(writeRiddle(jobOf("hats")), startsWith("format = 1") && !contains("announce"));
    for (const char* line :
         {"hats announce=true", "hats supply=red:any,blue:2", "hats preset=hundred-children",
          "hats hats=red:27 supply=red:27", "hats layout=circle hidden=0 counts"}) {
        const std::string text = writeRiddle(jobOf(line));
        CHECK_THAT(text, startsWith("format = 2"));
        CHECK(readJob(text) == jobOf(line));
    }
}

TEST_CASE("Each thought within a thought allows one muddy child fewer", "[knowledge]")
{
    const auto fewest = [](const std::string& line, Step step, const Inquiry& inquiry) {
        const auto stepper = runOf(line, step);
        Snapshot snapshot = stepper->snapshot();
        inquire(*stepper, inquiry, snapshot);
        return dynamic_cast<const hats::HatsPicture&>(*snapshot.picture)
            .thoughts.back()
            .marked.value()
            .first;
    };
    const std::string three =
        "hats preset=three-children " + std::string(GENERATE("eliminate", "counts"));
    CHECK(fewest(three, 0, {.thinkers = {"A"}}) == 2);
    CHECK(fewest(three, 0, {.thinkers = {"A", "B", "A"}}) == 1);
    CHECK(fewest(three, 0, {.thinkers = {"A", "B", "C"}}) == 0);
    CHECK(fewest(three, 3, {.thinkers = {"A", "B", "C"}}) == 1);
    CHECK(fewest(three, 0, {.thinkers = {"A"}, .supposed = {"black", "white", "white"}}) == 0);
    CHECK(fewest("hats preset=hundred-children", 0, {.thinkers = {"A", "CV", "B", "Z"}}) == 96);
}

TEST_CASE("The picture's table and cards match the deduction so far", "[knowledge]")
{
    const auto stepper = runOf("hats preset=silence", 10);
    CHECK(stepper->narration().render() ==
          "C sees 1 blue hat. So C wears red, or else D would have spoken in round 1.");
    const auto picture = std::dynamic_pointer_cast<const hats::HatsPicture>(stepper->picture());
    const hats::ColourSet either = hats::only(hats::Red) | hats::only(hats::Blue);
    CHECK((*picture->knownHats)[2] ==
          std::vector{either, hats::only(hats::Blue), hats::only(hats::Red), either});

    // A picture must not change when the stepper runs on.
    stepper->run(lastStep);
    CHECK(std::ranges::count(*picture->hatStep.cards, lastStep, &hats::LineUpCard::struckAt) == 4);
}

TEST_CASE("The narration says what is learnt from each round", "[knowledge]")
{
    const auto narration = [](const std::string& line, Step step) {
        return runOf(line, step)->narration().render();
    };
    CHECK(narration("hats preset=silence", 6) ==
          "Line-up 3 goes: seeing 2 blue hats there, D would have known and said red. But D kept "
          "silent.");
    CHECK(narration("hats preset=silence", 8) ==
          "Round 1 leaves 4 line-ups. It is now common knowledge that the hats of B and C differ.");
    CHECK(narration("hats preset=silence", 18) ==
          "B sees nobody. So B wears blue: D’s silence in round 1 and C’s call in round 2 rule out "
          "anything else.");
    CHECK(narration("hats preset=muddy-children", 12) ==
          "Round 1 leaves 26 line-ups. It is now common knowledge that at least 2 are muddy.");
}

TEST_CASE("A click on a hat keeps within the supply", "[knowledge]")
{
    const auto clicked = [](const std::string& line) {
        return hats::writeLineUp(hats::HatSetup(jobOf(line).settings).withNextHat(1));
    };
    CHECK(clicked("hats") == "blue,blue,red,red");
    CHECK(clicked("hats supply=red:2,blue:3") == "blue,blue,red,blue");
    CHECK(clicked("hats hats=red,red supply=red:2") == "red,red");
}

TEST_CASE("A hat puzzle stops when it is cancelled", "[knowledge]")
{
    std::stop_source stop;
    const auto stepper = jobOf(muddyChildren(10, 10)).start(stop.get_token());
    stop.request_stop();
    CHECK_THROWS_AS(stepper->run(1), Cancelled);
}

TEST_CASE("A supposed line-up is not shown with the replies of the real one", "[hats]")
{
    const auto stepper = runOf("hats preset=three-children", 7);
    Snapshot snapshot = stepper->snapshot();
    inquire(*stepper, {.supposed = {"white", "white", "black"}}, snapshot);
    CHECK_THAT(snapshot.narration.render(), startsWith("In the real line-up: Round 1: nobody"));
    CHECK(dynamic_cast<const hats::HatsPicture&>(*snapshot.picture).hatStep.replied.none());
}

TEST_CASE("Predict asks a crowd's round once, and not at each silence", "[hats]")
{
    const auto questionAt = [](const std::string& line, Step step) {
        return jobOf(line).algorithm->abilities.get<PredictAbility>().ask(*runOf(line, step), {});
    };
    const auto rightAnswer = [&](const std::string& line, Step step) {
        std::string labels;
        const Question question = questionAt(line, step).value();
        for (const auto& [key, option] : question.options)
            labels += option.isRight ? option.label.render() : "";
        return labels;
    };
    CHECK(rightAnswer("hats preset=hundred-children", 3) == "Round 100");
    CHECK(rightAnswer("hats preset=hundred-children announce=false", 0) == "Never");
    CHECK_FALSE(questionAt("hats preset=hundred-children", 7));
}

TEST_CASE("Many muddy children get a ladder, and each silent round takes a rung", "[hats]")
{
    const Job job =
        jobOf("hats hats=black:4,white:6 supply=black:10,white:9 hidden=0 layout=circle");
    CHECK(job == jobOf(muddyChildren(10, 4)));
    const auto stepper = job.start();
    knowledge::Ladder expected(11, true);
    expected[0] = false;
    for (int round = 1; round < 4; ++round) {
        CHECK(pictureOf<hats::HatsPicture>(*stepper)->ladder == expected);
        stepper->run(lastStep, {eventSet({hats::Tally})});
        expected[round] = false;
        CHECK_THAT(stepper->narration().render(),
                   contains("at least " + std::to_string(round + 1) + " wear black"));
    }
    CHECK(pictureOf<hats::HatsPicture>(*jobOf(muddyChildren(5, 2)).start())->ladder.empty());
    for (const char* hats : {"red:", "red:1001", "2red", "red:20,blue:20"})
        CHECK(errorOf([&] { return jobOf(std::string("hats hats=") + hats); }) != "no error");
}

} // namespace rs::test
