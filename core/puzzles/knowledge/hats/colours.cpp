#include "core/puzzles/knowledge/hats/colours.h"

#include "core/i18n/error.h"
#include "core/input/joined.h"
#include "core/input/list_tokenizer.h"
#include "core/input/readers.h"

#include <algorithm>

namespace rs::hats {
namespace {

constexpr int maxOfOneColour = 1000;

const std::array<std::string, allColours.size()>& colourIds()
{
    static const std::array<std::string, allColours.size()> ids{"red",    "blue",  "green",
                                                                "yellow", "white", "black"};
    return ids;
}

std::optional<Colour> takeColour(ListTokenizer& tokens)
{
    constexpr std::array<std::string_view, allColours.size()> eastern{
        "红 紅 赤 あか アカ レッド",       "蓝 藍 兰 青 あお アオ ブルー",
        "绿 綠 緑 みどり ミドリ グリーン", "黄 黃 きいろ キイロ イエロー",
        "白 しろ シロ ホワイト",           "黑 黒 くろ クロ ブラック"};
    std::optional<Colour> found;
    for (const Colour colour : allColours) {
        if (!found && tokens.skip(splitAt(eastern[colour], " ")))
            found = colour;
    }
    if (!found && tokens.skip({"muddy"}))
        found = Black;
    else if (!found && tokens.skip({"clean"}))
        found = White;
    if (const auto word = found ? std::nullopt : tokens.word())
        found = allColours.at(readName(*word, colourIds()));
    while (found && tokens.skip({"hats", "hat", "色", "いろ", "い", "的", "の", "帽子", "帽"})) {
    }
    return found;
}

/// Reads a number, and skips any Chinese or Japanese counter word that follows it.
std::optional<int> takeCount(ListTokenizer& tokens)
{
    const auto count = tokens.number();
    if (count)
        tokens.skip({"顶", "頂", "个", "個", "つ", "枚"});
    return count;
}

Text hatCount(Colour colour, int count)
{
    switch (colour) {
    case Red:
        return Text::tr("%1 red hats", "%1 red hat", count);
    case Blue:
        return Text::tr("%1 blue hats", "%1 blue hat", count);
    case Green:
        return Text::tr("%1 green hats", "%1 green hat", count);
    case Yellow:
        return Text::tr("%1 yellow hats", "%1 yellow hat", count);
    case White:
        return Text::tr("%1 white hats", "%1 white hat", count);
    case Black:
        break;
    }
    return Text::tr("%1 black hats", "%1 black hat", count);
}

} // namespace

const std::string& colourId(Colour colour)
{
    return colourIds().at(colour);
}

Text colourName(Colour colour)
{
    static const std::array<Text, allColours.size()> names{Text::tr("red"),   Text::tr("blue"),
                                                           Text::tr("green"), Text::tr("yellow"),
                                                           Text::tr("white"), Text::tr("black")};
    return names.at(colour);
}

Text colourChoices(ColourSet colours)
{
    std::vector<Text> names;
    for (const Colour colour : allColours) {
        if ((colours & only(colour)) != 0)
            names.push_back(colourName(colour));
    }
    return Text::oneOf(names);
}

Text hatCounts(const Supply& counts)
{
    std::vector<Text> parts;
    for (const Colour colour : allColours) {
        if (counts[colour] == plenty)
            parts.push_back(Text::tr("any number of %1 hats").with(colourName(colour)));
        else if (counts[colour] > 0)
            parts.push_back(hatCount(colour, counts[colour]));
    }
    return Text::allOf(parts);
}

LineUp readLineUp(std::string_view typed)
{
    LineUp hats;
    const std::string plain = plainForm(typed);
    for (ListTokenizer tokens(plain); tokens.nextItem(); tokens.skip({"/", "-"})) {
        const auto colour = takeColour(tokens);
        // A count needs a mark such as ":", since a bare number might mean a place in the line.
        const auto count = colour && tokens.skip({":", "x", "*"}) ? takeCount(tokens) : 1;
        if (!colour || !count) {
            throw Error(Text::tr("%1 is not a colour. List one colour for each person, like red, "
                                 "blue, red; or red:3 for three in a row.")
                            .with(tokens.wholeItem()));
        }
        if (*count > maxPeople) {
            throw Error(Text::tr("%1 is too many hats. List from 1 to %2, one for each person.")
                            .with(tokens.itemSoFar(), maxPeople));
        }
        hats.insert(hats.end(), *count, *colour);
        if (hats.size() > std::size_t{maxPeople} * maxPeople)
            break;
    }
    if (hats.empty() || hats.size() > maxPeople) {
        throw Error(Text::tr("There are %1 hats. List from 1 to %2, one for each person.")
                        .with(hats.size(), maxPeople));
    }
    return hats;
}

std::string writeLineUp(const LineUp& hats)
{
    if (hats.size() <= mostInARow)
        return joined(hats, ",", colourId);
    std::vector<std::string> runs;
    for (auto first = hats.begin(); first != hats.end();) {
        const auto end =
            std::find_if(first, hats.end(), [&](Colour each) { return each != *first; });
        runs.push_back(colourId(*first) +
                       (end - first > 1 ? ":" + std::to_string(end - first) : ""));
        first = end;
    }
    return joined(runs, ",");
}

Supply readSupply(std::string_view typed)
{
    Supply supply{};
    ColourSet named = 0;
    const std::string plain = plainForm(typed);
    for (ListTokenizer tokens(plain); tokens.nextItem();) {
        auto count = takeCount(tokens);
        tokens.skip({"x", "*"});
        const auto given = takeColour(tokens);
        bool isPlenty = false;
        if (!count) {
            tokens.skip({"\"", "'"}); // The end of a quoted key.
            tokens.skip({":", "=", "x", "*", "が"});
            isPlenty = tokens.skip({"any", "任意"});
            count = isPlenty ? plenty : takeCount(tokens);
        }
        if (!given || !count || (*count > maxOfOneColour && !isPlenty) || tokens.atMark()) {
            throw Error(Text::tr("%1 is not a colour with a number from 0 to %2. Write the supply "
                                 "like red:2, blue:2.")
                            .with(tokens.wholeItem(), maxOfOneColour));
        }
        const Colour colour = *given;
        if ((named & only(colour)) != 0) {
            throw Error(Text::tr("The colour %1 is listed twice. Give each colour once.")
                            .with(colourName(colour)));
        }
        named |= only(colour);
        supply[colour] = *count;
    }
    if (std::ranges::max(supply) == 0)
        throw Error(Text::tr("There are no hats. Write the supply like red:2, blue:2."));
    return supply;
}

std::string writeSupply(const Supply& supply)
{
    std::string text;
    for (const Colour colour : allColours) {
        if (supply[colour] > 0) {
            text += text.empty() ? "" : ",";
            text += colourId(colour) + ":" +
                    (supply[colour] == plenty ? "any" : std::to_string(supply[colour]));
        }
    }
    return text;
}

} // namespace rs::hats
