#include "core/puzzles/knowledge/hats/hats.h"

#include "core/engine/exercise/exercise.h"
#include "core/engine/puzzle/file_ability.h"
#include "core/puzzles/knowledge/as_text.h"

#include "core/engine/compare/comparison.h"
#include "core/engine/puzzle/job.h"
#include "core/puzzles/knowledge/hats/wording.h"

namespace rs::hats {
namespace {

constexpr int maxMixtures = 200'000;

std::vector<Setting> declareSettings()
{
    std::vector<Choice> colours;
    std::ranges::transform(allColours, std::back_inserter(colours), [](Colour colour) {
        return Choice{colourId(colour), colourName(colour)};
    });
    std::vector<Choice> supplyWords = colours;
    supplyWords.push_back({"any", Text::tr("any", "number of hats")});
    return {
        {.key = "hats",
         .type = Setting::Type::List,
         .label = Text::tr("Hats, from A on"),
         .help = Text::tr("One colour for each person, up to %1: red, blue, green, yellow, white "
                          "or black. black:100 is a hundred in a row.")
                     .with(maxPeople),
         .initial = "blue,red,red,blue",
         .tidyList = [](std::string_view typed) { return writeLineUp(readLineUp(typed)); },
         .isSecret = true,
         .words = colours},
        {.key = "supply",
         .type = Setting::Type::List,
         .label = Text::tr("Supply"),
         .help = Text::tr("The hats that exist, which everybody knows, like red:2, blue:any."),
         .initial = "red:2,blue:2",
         .tidyList = [](std::string_view typed) { return writeSupply(readSupply(typed)); },
         .words = supplyWords},
        {.key = "announce",
         .type = Setting::Type::Boolean,
         .label = Text::tr("Announcement"),
         .help = Text::tr(
             "Whether somebody first tells everybody that at least one of them has black or, "
             "if the supply has no black, its first colour."),
         .initial = "false",
         .choices = {{"false", Text::tr("No")}, {"true", Text::tr("Yes")}},
         .firstFormat = 2},
        {.key = "story",
         .type = Setting::Type::Choice,
         .label = Text::tr("Story"),
         .help = Text::tr("With a supply of black and white, or of blue and green, the first "
                          "colour can stand for mud or for blue eyes."),
         .initial = "hats",
         .choices = {{"hats", Text::tr("Hats")},
                     {"mud", Text::tr("Muddy faces")},
                     {"eyes", Text::tr("Islanders’ eyes")}},
         .isRare = true,
         .firstFormat = 2},
        {.key = "hidden",
         .label = Text::tr("Behind a wall"),
         .help = Text::tr("How many people, from A on, stand alone: unseen, and seeing nobody."),
         .initial = "1",
         .most = maxPeople},
        {.key = "layout",
         .type = Setting::Type::Choice,
         .label = Text::tr("Standing"),
         .help = Text::tr("In a line each sees those in front; in a circle, all the others."),
         .initial = "line",
         .choices = {{"line", Text::tr("In a line")}, {"circle", Text::tr("In a circle")}}},
        {.key = "order",
         .type = Setting::Type::Choice,
         .label = Text::tr("Asked"),
         .help = Text::tr("Whether a round asks everybody, or one person, from the last to A."),
         .initial = "together",
         .choices = {{"together", Text::tr("All together")}, {"turns", Text::tr("In turns")}}},
    };
}

std::vector<Preset> declarePresets()
{
    const auto announced = [](const char* story, const char* hats, const char* supply) {
        return Settings{{"story", story},     {"hats", hats},  {"supply", supply},
                        {"announce", "true"}, {"hidden", "0"}, {"layout", "circle"}};
    };
    return {{"four", Text::tr("Four hats"), {}},
            {"silence", Text::tr("A telling silence"), {{"hats", "red,blue,red,blue"}}},
            {"wise-men",
             Text::tr("Three wise men"),
             {{"hats", "red,red,red"},
              {"supply", "red:3,white:2"},
              {"hidden", "0"},
              {"layout", "circle"},
              {"order", "turns"}}},
            {"three-children", Text::tr("Three muddy children"),
             announced("mud", "black,black,black", "white:any,black:any")},
            {"hundred-children", Text::tr("A hundred muddy children"),
             announced("mud", "black:100", "white:any,black:any"), "counts"},
            {"islanders", Text::tr("Two hundred islanders"),
             announced("eyes", "blue:100,green:100", "blue:any,green:any"), "counts"},
            {"muddy-children",
             Text::tr("Five children, not all clean"),
             {{"hats", "black,black,black,white,white"},
              {"supply", "white:4,black:5"},
              {"hidden", "0"},
              {"layout", "circle"},
              {"story", "mud"}}}};
}

Description descriptionOf(const HatSetup& setup)
{
    Description description{setup.size() == 4 ? Text::tr("Four hats")
                                              : Text::tr("%1 hats", "%1 hat", setup.size()),
                            Text::tr("Who can name the colour of their own hat, and when?")};
    Text premise =
        Text::tr(
            "Everybody knows that the hats come from a supply of %1. Nobody can see their own.")
            .with(hatCounts(setup.supply));
    if (setup.story != Story::Hats) {
        const bool isMud = setup.story == Story::Mud;
        description.title = isMud ? Text::tr("Muddy children") : Text::tr("The islanders");
        description.task = isMud
                               ? Text::tr("Who can tell whether their own face is muddy, and when?")
                               : Text::tr("Who can name the colour of their own eyes, and when?");
        premise = isMud ? Text::tr("The children have been playing, and no child can see their own "
                                   "face. In the settings, %1 means muddy.")
                              .with(colourName(setup.announcedColour()))
                        : Text::tr("The island has no mirrors, and nobody talks about eyes.");
        for (const Colour colour : setup.colours()) {
            if (setup.supply[colour] < setup.size())
                premise = premise.then(
                    Text::tr("It is common knowledge that “%1” fits at most %2 of them.")
                        .with(markName(setup.story, colour), setup.supply[colour]));
        }
    }
    description.story.push_back(
        premise
            .then(setup.inCircle ? Text::tr("Those in the circle all see each other.")
                                 : Text::tr("Those in the line see only the people in front."))
            .then(setup.hidden > 0 ? Text::tr("Behind a wall, you neither see nor are seen.")
                                   : Text()));
    if (setup.announces)
        description.story.push_back(Text::tr("%1 says, for all to hear: “%2”")
                                        .with(announcerName(setup.story), announcementOf(setup)));
    description.story.push_back((setup.takesTurns
                                     ? Text::tr("Each round asks one person, from the last to A.")
                                     : Text::tr("Each round asks everybody at once."))
                                    .then(Text::tr("Whoever is sure calls the answer out. All hear "
                                                   "the calls, and the silences too.")));
    const bool isPlentiful = std::ranges::all_of(
        setup.colours(), [&](Colour colour) { return setup.supply[colour] >= setup.size(); });
    if (setup.story != Story::Hats && isPlentiful && !setup.announces)
        description.caution = Text::tr("There is no announcement, so nobody will ever know.");

    // With one white ("clean") hat fewer than there are people, this is the muddy children puzzle.
    if (setup.story == Story::Hats && setup.inCircle && setup.hidden == 0 &&
        setup.supply == Supply{0, 0, 0, 0, setup.size() - 1, setup.size()}) {
        description.title = Text::tr("Muddy children");
        description.story.push_back(
            Text::tr("Think of black as a muddy face and white as a clean one. "
                     "Having one white too few says “at least one of you is muddy”."));
    }
    if (setup.inCircle && setup.takesTurns && setup.size() == 3 &&
        setup.supply == Supply{3, 0, 0, 0, 2, 0})
        description.title = Text::tr("Three wise men");
    description.invitation =
        setup.size() > mostInARow ? Text::tr("Click somebody to see their thoughts.")
        : setup.story == Story::Hats
            ? Text::tr("Click a person to see their thoughts, or a hat to change it.")
            : Text::tr("Click a person to see their thoughts, or a face to change it.");
    return description;
}

class HatsInstance final : public InstanceOf<HatSetup> {
public:
    using InstanceOf::InstanceOf;

    [[nodiscard]] Description describe() const override { return descriptionOf(problem()); }
    [[nodiscard]] std::string switchKey() const override { return "announce"; }
    [[nodiscard]] std::string usualMethod() const override { return quickestMethod(); }
    [[nodiscard]] std::string quickestMethod() const override
    {
        return isBestCounted(problem()) ? "counts" : "";
    }

    [[nodiscard]] bool fitsFormatOne(const Algorithm& method) const override
    {
        return problem().isSmall() && method.id != "counts" &&
               std::ranges::count(problem().supply, plenty) == 0;
    }

    void checkMethod(const Algorithm& method) const override
    {
        if (method.id == "counts" &&
            mixturesOf(problem().supply, problem().size(), true) > maxMixtures) {
            throw Error(Text::tr("These colours can be mixed in more than %1 ways, which is the "
                                 "limit for counting. "
                                 "Use fewer people or colours.")
                            .with(maxMixtures),
                        "supply", ErrorKind::TooLarge);
        }
    }
};

template <auto MakeGame>
std::unique_ptr<Stepper> start(const Instance& instance, const std::stop_token& stop)
{
    return startRounds(MakeGame(*problemOf<HatSetup>(instance), stop));
}

std::vector<EventType> roundEvents()
{
    return {{Knows, "knows", Detail::Main},  {Unsure, "unsure", Detail::Fine},
            {Say, "announce", Detail::Key},  {StrikeGroup, "strike-group", Detail::Fine},
            {Tally, "settle", Detail::Main}, {Tell, "tell", Detail::Key}};
}

Algorithm counting()
{
    return {.id = "counts",
            .name = Text::tr("Reason by counts"),
            .idea = Text::tr(
                "When everybody sees everybody, only how many have each colour matters. So follow "
                "the counts, and make each argument once for all who are alike."),
            .code =
                {
                    {0, Text::tr("left = all possible counts"), eventSet({Start, Tell})},
                    {0, Text::tr("while a round can change things:"), 0, eventSet({Say})},
                    {1, Text::tr("for the people of each colour:"), 0, eventSet({Knows, Unsure})},
                    {2, Text::tr("if one count fits: they call"), eventSet({Knows})},
                    {2, Text::tr("else: keep silent"), eventSet({Unsure})},
                    {1, Text::tr("everybody hears the replies"), eventSet({Say})},
                    {1, Text::tr("strike counts that don’t fit"), eventSet({StrikeGroup})},
                    {1, Text::tr("everybody knows what is left"), eventSet({Tally})},
                    {0, Text::tr("report who spoke, and when"), eventSet({Finish})},
                },
            .start = start<countingGame>,
            .events = roundEvents(),
            .needs = {{"layout", "circle"}, {"hidden", "0"}, {"order", "together"}},
            .because = Text::tr("Counts are enough only if everybody is in the same position."),
            .abilities = {predictAbility()}};
}

Algorithm elimination()
{
    std::vector<EventType> events = roundEvents();
    events.push_back({Strike, "strike", Detail::Fine});
    return {
        .id = "eliminate",
        .name = Text::tr("Strike out line-ups"),
        .idea = Text::tr(
            "List every line-up that the supply allows. After each round, strike out those "
            "in which somebody would have replied differently."),
        .code =
            {
                {0, Text::tr("left = all possible line-ups"), eventSet({Start, Tell})},
                {0, Text::tr("while a round can change things:"), 0, eventSet({Say})},
                {1, Text::tr("for each person asked:"), 0, eventSet({Knows, Unsure})},
                {2, Text::tr("if one colour fits: call it"), eventSet({Knows})},
                {2, Text::tr("else: keep silent"), eventSet({Unsure})},
                {1, Text::tr("everybody hears the replies"), eventSet({Say})},
                {1, Text::tr("strike line-ups that don’t fit"), eventSet({Strike, StrikeGroup})},
                {1, Text::tr("everybody knows what is left"), eventSet({Tally})},
                {0, Text::tr("report who spoke, and when"), eventSet({Finish})},
            },
        .start = start<eliminatingGame>,
        .events = events,
        .abilities = {predictAbility()}};
}

std::optional<EnteredSettings> readCase(ExerciseInput& input)
{
    const LineUp hats = readLineUp(input.line(Text::tr("four colours")));
    if (hats.size() != 4 || std::ranges::count(hats, Red) != 2 ||
        std::ranges::count(hats, Blue) != 2) {
        Supply worn{};
        for (const Colour colour : hats)
            ++worn[colour];
        throw Error(Text::tr("Expected four hats, two red and two blue, but found %1.")
                        .with(hatCounts(worn)));
    }
    return EnteredSettings{{"hats", writeLineUp(hats)}};
}

std::string calls(const Job& job, const Solve& solve)
{
    const auto end = pictureOf<HatsPicture>(*solve(job));
    std::string lines;
    for (int round = 1; round <= end->hatStep.round; ++round) {
        for (int person = end->setup.size() - 1; person >= 0; --person) {
            if (end->spokeIn[person] != round)
                continue;
            if (!lines.empty())
                lines += '\n';
            lines.append(personName(person)).append(":").append(colourId(end->setup.hats[person]));
        }
    }
    return lines;
}

ExerciseFormat exercise()
{
    return {.format = Text::tr(
                "A line has the colours of A’s to D’s hats: two red and two blue. The output is a "
                "line for each speaker, by round, and from D to A within a round."),
            .sample = "red,blue,blue,red\n",
            .readCase = readCase,
            .makeJudge = [] { return calls; }};
}

} // namespace

bool isBestCounted(const HatSetup& setup)
{
    return setup.isSymmetric() && !setup.isSmall() &&
           mixturesOf(setup.supply, setup.size(), true) <= maxMixtures;
}

Puzzle puzzle()
{
    return {
        .id = "hats",
        .name = Text::tr("Four hats"),
        .family = Text::tr("Knowledge"),
        .settings = declareSettings(),
        .presets = declarePresets(),
        .algorithms = {elimination(), counting()},
        .detailNames = {Text::tr("Every step"), Text::tr("Conclusions only"),
                        Text::tr("Rounds only")},
        .pace = 0.5,
        .read = readInstance<HatsInstance>,
        .abilities = {playAbility(), homeworkAbility(), exercise(), checkAbility(),
                      listingAbility(), CompareAbility{Text::tr("steps")},
                      RewriteAbility{knowledge::hatsAsText}},
    };
}

} // namespace rs::hats
