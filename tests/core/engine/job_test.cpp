// Entered settings give a job, or an error that names the setting at fault.
#include "tests/support/outcomes.h"

namespace rs::test {

TEST_CASE("Settings override a preset, which overrides the defaults", "[engine]")
{
    const Settings settings = jobOf("river boat=4 PRESET=small Carry-Back=YES").settings;
    CHECK(settings == Settings{{"sheep", "5"},
                               {"wolves", "3"},
                               {"boat", "4"},
                               {"tie", "eaten"},
                               {"carry_back", "true"},
                               {"across", ""},
                               {"farmer", "near"}});
}

TEST_CASE("Every default and preset is written in its standard form", "[engine]")
{
    for (const Puzzle& puzzle : catalogue()) {
        for (const Preset& preset : puzzle.presets) {
            const Settings settings = makeJob(puzzle, {{presetKey, preset.id}}).settings;
            for (const Setting& setting : puzzle.settings)
                CHECK(setting.tidy(settings.at(setting.key)) == settings.at(setting.key));
        }
    }
}

TEST_CASE("A refusal names the setting, the cause and the valid values", "[engine]")
{
    CHECK(refusalOf("queens n=33") == "n: 33 is too large for this method. Use a size from 1 to "
                                      "32, or min-conflicts for up to 1,000.");
    CHECK(refusalOf("queens n=4 fixed=5:1") ==
          "fixed: “5:1” is off the board. Rows and columns run from 1 to 4.");
    CHECK(refusalOf("queens min-conflicts") ==
          "goal: The method “Min-conflicts repair” (min-conflicts) can’t work with "
          "goal=all. Use goal=first, or another method.");
    CHECK(refusalOf("river boat=0") ==
          "boat: “0” is out of range. Use a whole number from 1 to 500.");
    CHECK(refusalOf("river wolfs=1").starts_with("“wolfs” is unknown. Did you mean “wolves”?"));
    CHECK(refusalOf("river flags").starts_with("algorithm: “flags” is unknown."));
    CHECK(refusalOf("hats hats=red,red,red")
              .starts_with("hats: 3 people wear red, but the supply has only 2"));
    CHECK(refusalOf("hats hidden=5").starts_with("hidden: 5 is more than there are people"));
    CHECK(refusalOf("hats supply=red:any hats=" + repeated("red", 1001))
              .starts_with("hats: There are 1,001 hats."));
    CHECK(refusalOf("birthday dates=,").starts_with("dates: There are no dates."));
}

} // namespace rs::test
