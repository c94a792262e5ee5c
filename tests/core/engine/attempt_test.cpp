// Play mode for the one-player puzzles.
#include "core/engine/run/random.h"
#include "core/puzzles/knowledge/birthday/birthday.h"
#include "core/puzzles/knowledge/hats/hats.h"
#include "core/puzzles/queens/picture.h"
#include "core/puzzles/search/river/picture.h"
#include "tests/support/attempts.h"
#include "tests/support/outcomes.h"

#include <set>

namespace rs::test {

TEST_CASE("The hints lead to a solution from any board of queens", "[attempt]")
{
    Random random(4);
    for (int round = 0; round < 40; ++round) {
        const int n = 4 + random.below(6);
        AttemptDriver driver("queens n=" + std::to_string(n));
        for (int i = random.below(n); i > 0; --i)
            driver.act({queens::Toggle, {random.below(n * n)}});
        for (int hints = 0; !driver.settled().snapshot.answer; ++hints) {
            REQUIRE(hints < 2 * n);
            const auto square = pictureIn<queens::PlayPicture>(driver.hint()).hinted;
            REQUIRE(square);
            driver.act({queens::Toggle, {numberOf(*square, n)}});
        }
        const Job handed = changed(driver.job, driver.history.current().solverStart().settings, {});
        CHECK(solved("queens n=" + std::to_string(n) +
                     " fixed=" + handed.settings.at("fixed"))["solutions"] == 1);
    }
    CHECK(AttemptDriver("queens n=3")
              .hint()
              .snapshot.narration.render()
              .starts_with("This board has no solution"));
}

TEST_CASE("Completions are counted, and fixed queens stay", "[attempt]")
{
    AttemptDriver driver("queens fixed=1:1", {{"count", "true"}});
    CHECK(driver.settled().snapshot.counters.back().value == 4);
    CHECK(driver.act({queens::Toggle, {0}}).snapshot.counters.front().value == 1);
    CHECK(driver.act({queens::Toggle, {8 + 5}}).snapshot.counters.back().value == 1);
    CHECK(driver.act({queens::Carry, {8 + 5, 8 + 1}}).tone == Tone::Mistake);
    driver.history.undo();
    driver.history.undo();
    CHECK_FALSE(driver.history.canUndo());
    driver.history.redo();
    CHECK(driver.settled().snapshot.counters.back().value == 1);
}

TEST_CASE("In Play, sheep are eaten exactly when the solver calls the load unsafe", "[attempt]")
{
    Random random(9);
    for (int round = 0; round < 150; ++round) {
        const std::string line = "river sheep=" + std::to_string(1 + random.below(7)) +
                                 " wolves=" + std::to_string(random.below(5)) +
                                 " boat=" + std::to_string(1 + random.below(4)) +
                                 (round % 2 == 0 ? " carry_back=true" : "") +
                                 (round % 3 == 0 ? " tie=safe" : "");
        CAPTURE(line);
        AttemptDriver driver(line);
        const river::Rules rules(driver.job.settings);
        river::State state = rules.start();
        for (int trip = 0; trip < 6 && !river::Rules::isGoal(state); ++trip) {
            const river::Herd load =
                pictureIn<river::RiverPicture>(
                    driver.act({river::Load, {random.below(4), random.below(3)}}))
                    .aboard;
            REQUIRE(load.total() <= rules.boat());
            if (load.total() == 0 && state.farmer == river::Bank::Near)
                continue;
            const bool isEaten = driver.press("Sail").tone == Tone::Mistake;
            REQUIRE(isEaten == !rules.allows(state, load));
            if (isEaten)
                driver.history.undo();
            else
                state = rules.after(state, load);
        }
        // The solver can take over from the state after the last crossing.
        const Job handed = changed(driver.job, driver.history.current().solverStart().settings, {});
        CHECK((river::Rules::isGoal(state) || river::Rules(handed.settings).start() == state));
    }
}

TEST_CASE("The river's hints give the fewest trips, and a longer solution is compared with that",
          "[attempt]")
{
    for (const std::string line : {"river", "river sheep=3 wolves=2 boat=2 carry_back=true"}) {
        AttemptDriver driver(line);
        while (!driver.settled().snapshot.answer) {
            driver.act(driver.hint().buttonActions.front().action);
            if (!driver.settled().snapshot.answer &&
                pictureIn<river::RiverPicture>(driver.settled()).aboard.total() > 0)
                driver.press("Sail");
        }
        CHECK(driver.settled().snapshot.answer->summary.render() ==
              "You took " + solved(line)["trips"].dump() + " trips. It can’t be done in fewer.");
    }
    AttemptDriver driver("river sheep=2 wolves=0 boat=2");
    for (int trip = 0; trip < 2; ++trip) {
        driver.act({river::Load, {1, 0}});
        driver.press("Sail");
    }
    CHECK(driver.settled().snapshot.answer->summary.render() ==
          "You took 2 trips. It can be done in 1.");
}

TEST_CASE("A river can start part of the way across", "[attempt]")
{
    for (const char* method : {"bfs", "dfs", "astar"})
        CHECK(solved(std::string("river across=5,0 ") + method)["trips"] == 5);
    CHECK(solved("river sheep=4 wolves=0 boat=2 across=2,0 greedy")["trips"] == 1);
    CHECK(solved("river sheep=2 wolves=0 across=1,0 farmer=far carry_back=true")["plan"][0]["to"] ==
          "near");
    for (const char* across : {"21,0", "20,8", "1,1", "3"})
        CHECK(refusalOf(std::string("river across=") + across).starts_with("across: "));
    CHECK(refusalOf("river farmer=far").starts_with("farmer: "));
}

TEST_CASE("Struck-out dates are checked with reasons, and a hint gives one date", "[attempt]")
{
    AttemptDriver driver("birthday preset=cheryl");
    driver.act({knowledge::Toggle, {birthday::numberOf({7, 14})}});
    const AttemptView checked = driver.press("Check");
    CHECK(checked.tone == Tone::Mistake);
    CHECK(checked.snapshot.narration.render().starts_with("6 dates are wrong."));
    CHECK(checked.remarks.size() == 2);
    CHECK(checked.remarks.back().text.render().starts_with("14 July stays"));

    while (!driver.settled().snapshot.answer) {
        if (const auto date = pictureIn<birthday::DatesPicture>(driver.hint()).examined)
            driver.act({knowledge::Toggle, {birthday::numberOf(*date)}});
        else if (const AttemptView passed = driver.press("Check"); !passed.snapshot.answer)
            driver.press("Next statement");
    }
    CHECK(driver.settled().snapshot.answer->summary.render() == "The birthday is 16 July.");
}

TEST_CASE("In any seat at the hats puzzle, only the solver's replies are accepted", "[attempt]")
{
    for (const std::string line :
         {"hats", "hats preset=silence", "hats preset=wise-men", "hats preset=muddy-children",
          "hats preset=silence order=turns", "hats preset=three-children"}) {
        const Json rounds = solved(line)["rounds"];
        const hats::HatSetup setup(jobOf(line).settings);
        for (int seat = 0; seat < setup.size(); ++seat) {
            CAPTURE(line, seat);
            AttemptDriver driver(line);
            const Action call{hats::Call, {setup.hats[seat]}};
            AttemptView now = driver.act({hats::Sit, {seat}});
            for (std::size_t round = 0; !now.snapshot.answer; ++round) {
                const bool speaks =
                    round < rounds.size() && rounds[round].contains(hats::personName(seat));
                if (now.canHint) {
                    REQUIRE(driver.act(speaks ? Action{hats::Pass} : call).tone == Tone::Mistake);
                    driver.history.undo();
                }
                now = driver.act(speaks ? call : Action{hats::Pass});
                REQUIRE(now.tone != Tone::Mistake);
                if (pictureIn<hats::HatsPicture>(now).overlay->isStriking)
                    now = driver.press("Do the rest for me");
            }
        }
    }
}

TEST_CASE("Shuffling deals every line-up that the supply allows, and no other", "[attempt]")
{
    AttemptDriver driver("hats");
    std::set<std::string> dealt;
    for (int i = 0; i < 80; ++i) {
        driver.press("Shuffle");
        dealt.insert(changed(driver.job, driver.history.current().solverStart().settings, {})
                         .settings.at("hats"));
    }
    CHECK(dealt.size() == 6);
}

} // namespace rs::test
