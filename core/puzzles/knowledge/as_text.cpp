#include "core/puzzles/knowledge/as_text.h"

#include "core/input/characters.h"
#include "core/input/joined.h"
#include "core/puzzles/knowledge/birthday/birthday.h"
#include "core/puzzles/knowledge/hats/hats.h"
#include "core/puzzles/knowledge/hats/wording.h"
#include "core/toml/toml_tree.h"

#include <cmath>

namespace rs::knowledge {
namespace {

std::string opening(const Description& description, const Translator& translator)
{
    return "format = 1\npuzzle = \"knowledge\"\ntitle = " +
           tomlString(description.title.render(translator)) +
           "\nstory_text = " + tomlString(description.story.front().render(translator)) + "\n";
}

std::string saying(const std::string& who, const std::string& text, const std::string& claim)
{
    return "\n[[says]]\n" + (who.empty() ? "" : "who = " + tomlString(who) + "\n") +
           "text = " + tomlString(text) + "\nclaim = " + tomlString(claim) + "\n";
}

std::string hatOf(int person)
{
    return lowerCase(hats::personName(person));
}

std::string wears(int person, hats::Colour colour, const Translator& translator)
{
    return hatOf(person) + " == '" + hats::colourName(colour).render(translator) + "'";
}

std::string supplyRule(const hats::HatSetup& setup, const Translator& translator)
{
    std::vector<std::string> rules;
    for (const hats::Colour colour : hats::allColours) {
        std::vector<std::string> worn(setup.size());
        for (int person = 0; person < setup.size(); ++person)
            worn[person].append("(").append(wears(person, colour, translator)).append(")");
        if (setup.supply[colour] > 0 && setup.supply[colour] < setup.size())
            rules.push_back(joined(worn, " + ") + " <= " + std::to_string(setup.supply[colour]));
    }
    return rules.empty() ? "" : "where = \"\"\"\n" + joined(rules, " and\n") + "\"\"\"\n";
}

/// Everybody replies at once, so a round becomes a single statement by a narrator.
std::string roundAsText(const hats::HatSetup& setup, const hats::HatStep& hatStep,
                        const Translator& translator)
{
    std::vector<std::string> claims;
    Text words;
    for (int person = setup.size() - 1; person >= 0; --person) {
        const std::string name = hats::personName(person);
        const std::string knows = "knows(" + name + ", " + hatOf(person) + ")";
        if (hatStep.replied[person] && hatStep.spoken[person]) {
            claims.push_back(knows + " and " + wears(person, setup.hats[person], translator));
            words = words.then(
                Text::tr("%1 says %2.").with(name, hats::colourName(setup.hats[person])));
        } else if (hatStep.replied[person]) {
            claims.push_back("not " + knows);
        }
    }
    const Text told = Text::tr("Round %1: %2")
                          .with(hatStep.round, words.empty() ? Text::tr("Nobody speaks.") : words);
    return saying({}, told.render(translator), joined(claims, " and "));
}

} // namespace

std::string birthdayAsText(const Instance& instance, const Translator& translator,
                           const std::stop_token& /*stop*/)
{
    const birthday::Problem& problem = *problemOf<birthday::Problem>(instance);
    const birthday::BirthdayStory story(problem.isCheryl);
    const std::string first = story.monthPerson.render(translator);
    const std::string second = story.dayPerson.render(translator);
    const std::string monthWord = Text::tr("month", "a variable’s name").render(translator);
    const std::string dayWord = Text::tr("day", "a variable’s name").render(translator);
    std::string text = opening(instance.describe(), translator) + "\n[worlds]\ncolumns = [" +
                       tomlString(monthWord) + ", " + tomlString(dayWord) + "]\nrows = [";
    int month = 0;
    for (const MonthDay date : problem.dates) {
        text += std::exchange(month, date.month) == date.month ? " [" : "\n  [";
        text += tomlString(monthName(month).render(translator)) + ", " + std::to_string(date.day) +
                "],";
    }
    text += "\n]\n\n[sees]\n" + tomlKey(first) + " = [" + tomlString(monthWord) + "]\n" +
            tomlKey(second) + " = [" + tomlString(dayWord) + "]\n";

    const std::string firstKnows = "knows(" + first + ", " + dayWord + ")";
    const std::string secondKnows = "knows(" + second + ", " + monthWord + ")";
    const std::array claims{(story.admitsIgnorance ? "not " + firstKnows + " and " : "") +
                                "knows_that(" + first + ", not " + secondKnows + ")",
                            "initially(not " + secondKnows + ") and " + secondKnows, firstKnows};
    for (int i = 0; i < birthday::statementCount; ++i)
        text += saying(birthday::isByMonthPerson(i + 1) ? first : second,
                       story.statements.at(i).render(translator), claims.at(i));
    return text;
}

std::string hatsAsText(const Instance& instance, const Translator& translator,
                       const std::stop_token& stop)
{
    const hats::HatSetup& setup = *problemOf<hats::HatSetup>(instance);
    std::vector<std::string> colours;
    for (const hats::Colour colour : hats::allColours) {
        if (setup.supply[colour] > 0)
            colours.push_back(tomlString(hats::colourName(colour).render(translator)));
    }
    if (setup.size() > hats::mostInARow || std::pow(colours.size(), setup.size()) > maxWorlds) {
        throw Error(Text::tr("Written out, these hats make more than %1 combinations, which is the "
                             "limit. Use fewer people or colours.")
                        .with(maxWorlds),
                    {}, ErrorKind::TooLarge);
    }

    std::string variables = "\n[variables]\n";
    std::string sights = "\n[sees]\n";
    for (int person = 0; person < setup.size(); ++person) {
        std::vector<std::string> seen;
        for (int other = 0; other < setup.size(); ++other) {
            if (setup.sees(person, other))
                seen.push_back(tomlString(hatOf(other)));
        }
        variables += hatOf(person) + " = [" + joined(colours, ", ") + "]\n";
        sights += hats::personName(person) + " = [" + joined(seen, ", ") + "]\n";
    }
    std::string text = opening(instance.describe(), translator) + supplyRule(setup, translator) +
                       variables + sights;
    if (setup.announces) {
        std::vector<std::string> wearers(setup.hats.size());
        for (int person = 0; person < setup.size(); ++person)
            wearers[person] = wears(person, setup.announcedColour(), translator);
        text += saying({}, hats::announcementOf(setup).render(translator), joined(wearers, " or "));
    }
    const auto game = hats::eliminatingGame(setup, stop);
    for (Step step = 0; game->hatStep(step).stepKind != hats::Finish; ++step) {
        if (game->hatStep(step).stepKind == hats::Say)
            text += roundAsText(setup, game->hatStep(step), translator);
    }
    return text;
}

} // namespace rs::knowledge
