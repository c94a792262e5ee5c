#include "core/knowledge/as_text.h"

#include "core/knowledge/birthday.h"
#include "core/knowledge/hats.h"
#include "core/text/joined.h"
#include "core/text/toml_tree.h"
#include "core/text/typed.h"

#include <cmath>

namespace rs::knowledge {
namespace {

std::string opening(const Brief& brief, const Language& language)
{
    return "format = 1\npuzzle = \"knowledge\"\ntitle = " +
           tomlString(brief.title.render(language)) +
           "\nstory_text = " + tomlString(brief.story.front().render(language)) + "\n";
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

std::string wears(int person, hats::Colour colour, const Language& language)
{
    return hatOf(person) + " == '" + hats::colourName(colour).render(language) + "'";
}

std::string supplyRule(const hats::Party& party, const Language& language)
{
    std::vector<std::string> rules;
    for (const hats::Colour colour : hats::allColours) {
        std::vector<std::string> worn(party.size());
        for (int person = 0; person < party.size(); ++person)
            worn[person] = "(" + wears(person, colour, language) + ")";
        if (party.supply[colour] > 0 && party.supply[colour] < party.size())
            rules.push_back(joined(worn, " + ") + " <= " + std::to_string(party.supply[colour]));
    }
    return rules.empty() ? "" : "where = \"\"\"\n" + joined(rules, " and\n") + "\"\"\"\n";
}

/// Everybody replies at once, so it is one statement, by a narrator.
std::string roundAsText(const hats::Party& party, const hats::Beat& beat, const Language& language)
{
    std::vector<std::string> claims;
    Text words;
    for (int person = party.size() - 1; person >= 0; --person) {
        const std::string name = hats::personName(person);
        const std::string knows = "knows(" + name + ", " + hatOf(person) + ")";
        if (hats::includes(beat.replied & beat.spoken, person)) {
            claims.push_back(knows + " and " + wears(person, party.hats[person], language));
            words = words.then(
                Text::tr("%1 says %2.").with(name, hats::colourName(party.hats[person])));
        } else if (hats::includes(beat.replied, person)) {
            claims.push_back("not " + knows);
        }
    }
    const Text told = Text::tr("Round %1: %2")
                          .with(beat.round, words.empty() ? Text::tr("Nobody speaks.") : words);
    return saying({}, told.render(language), joined(claims, " and "));
}

} // namespace

std::string birthdayAsText(const Settings& settings, const Language& language,
                           const std::stop_token& /*stop*/)
{
    const birthday::Story story(settings);
    const std::string first = story.monthPerson.render(language);
    const std::string second = story.dayPerson.render(language);
    const std::string monthWord = Text::tr("month", "a variable’s name").render(language);
    const std::string dayWord = Text::tr("day", "a variable’s name").render(language);
    std::string text = opening(birthday::puzzle().brief(settings), language) +
                       "\n[worlds]\ncolumns = [" + tomlString(monthWord) + ", " +
                       tomlString(dayWord) + "]\nrows = [";
    int month = 0;
    for (const MonthDay date : readDates(settings.at("dates"))) {
        text += std::exchange(month, date.month) == date.month ? " [" : "\n  [";
        text +=
            tomlString(monthName(month).render(language)) + ", " + std::to_string(date.day) + "],";
    }
    text += "\n]\n\n[sees]\n" + tomlKey(first) + " = [" + tomlString(monthWord) + "]\n" +
            tomlKey(second) + " = [" + tomlString(dayWord) + "]\n";

    const std::string firstKnows = "knows(" + first + ", " + dayWord + ")";
    const std::string secondKnows = "knows(" + second + ", " + monthWord + ")";
    const std::array claims{(story.ownsIgnorance ? "not " + firstKnows + " and " : "") +
                                "knows_that(" + first + ", not " + secondKnows + ")",
                            "initially(not " + secondKnows + ") and " + secondKnows, firstKnows};
    for (int i = 0; i < birthday::statementCount; ++i)
        text += saying(birthday::isByMonthPerson(i + 1) ? first : second,
                       story.statements.at(i).render(language), claims.at(i));
    return text;
}

std::string hatsAsText(const Settings& settings, const Language& language,
                       const std::stop_token& stop)
{
    const hats::Party party(settings);
    std::vector<std::string> colours;
    for (const hats::Colour colour : hats::allColours) {
        if (party.supply[colour] > 0)
            colours.push_back(tomlString(hats::colourName(colour).render(language)));
    }
    if (std::pow(colours.size(), party.size()) > maxWorlds) {
        throw Error(Text::tr("Written out, these hats make more than %1 combinations, which is the "
                             "limit. Use fewer people or colours.")
                        .with(maxWorlds),
                    {}, Fault::TooLarge);
    }

    std::string variables = "\n[variables]\n";
    std::string sights = "\n[sees]\n";
    for (int person = 0; person < party.size(); ++person) {
        std::vector<std::string> seen;
        for (int other = 0; other < party.size(); ++other) {
            if (hats::includes(party.seenBy(person), other))
                seen.push_back(tomlString(hatOf(other)));
        }
        variables += hatOf(person) + " = [" + joined(colours, ", ") + "]\n";
        sights += hats::personName(person) + " = [" + joined(seen, ", ") + "]\n";
    }
    std::string text = opening(hats::puzzle().brief(settings), language) +
                       supplyRule(party, language) + variables + sights;
    hats::Game game(party, stop);
    for (Step step = 0; game.beat(step).act != hats::Finish; ++step) {
        if (game.beat(step).act == hats::Announce)
            text += roundAsText(party, game.beat(step), language);
    }
    return text;
}

} // namespace rs::knowledge
