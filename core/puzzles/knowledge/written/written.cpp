#include "core/puzzles/knowledge/written/written.h"

#include "core/engine/compare/comparison.h"
#include "core/engine/inquiry/inquiry.h"
#include "core/engine/puzzle/file_ability.h"
#include "core/expression/lexer.h"
#include "core/input/characters.h"
#include "core/puzzles/knowledge/written/cautions.h"
#include "core/puzzles/knowledge/written/claim_words.h"
#include "core/puzzles/knowledge/written/picture.h"
#include "core/puzzles/knowledge/written/wording.h"

#include <algorithm>

namespace rs::knowledge::written {
namespace {

std::string tidyNames(std::string_view typed)
{
    std::string names;
    const std::string plain = plainForm(typed);
    for (const std::string_view name : splitAt(plain, ",;\t[]\"'")) {
        if (!plainForm(name).empty())
            names += (names.empty() ? "" : ",") + plainForm(name);
    }
    return names;
}

std::vector<Setting> declareSettings()
{
    return {{.key = "where",
             .type = Setting::Type::List,
             .label = Text::tr("Possible where"),
             .help = Text::tr("Which combinations are possible at all, like x < y."),
             .tidyList = [](std::string_view typed) { return std::string(typed); },
             .isInTextOnly = true},
            {.key = "ask",
             .type = Setting::Type::List,
             .label = Text::tr("The question"),
             .help = Text::tr("The variables that are asked for, if not all of them."),
             .tidyList = tidyNames,
             .isInTextOnly = true}};
}

/// An example claim that can be typed into Ask unchanged.
std::string sampleClaim(const Instance& instance)
{
    const Model& model = *problemOf<Model>(instance);
    const auto name = std::find_if(model.names.rbegin(), model.names.rend(), isName);
    if (name == model.names.rend())
        return "true";
    const auto variable = static_cast<int>(model.names.rend() - name - 1);
    const Variable& declared = model.variables[variable];
    const std::string cell = *name + (declared.length ? "[0]" : "");
    const auto literal = [&](Scalar value) {
        const std::string spelling = model.spell(declared.firstCell, value);
        return isNumber(value) ? spelling : textLiteral(spelling);
    };
    if (ladderVariable(model)) {
        const auto fact =
            std::ranges::find_if(model.declared.definitions, [&](const Definition& each) {
                return each.arguments.empty() &&
                       isYesOrNo(readExpression({each.name},
                                                {model.names, model.people, 0, model.peopleLists},
                                                model.declared)
                                     .root);
            });
        return "common(" +
               (fact != model.declared.definitions.end()
                    ? fact->name
                    : literal(markOf(declared)) + " in " + *name) +
               ")";
    }
    if (model.people.empty())
        return cell + " == " + literal(declared.at(0));
    const std::string& person = model.people.front();
    if (!model.peopleLists.empty())
        return "knows(" + model.peopleLists.front().name + "[0], " + cell + ")";
    return "knows(" + (isName(person) ? person : textLiteral(person)) + ", " + cell + ")";
}

Description descriptionOf(const Model& model)
{
    constexpr std::size_t mostTold = 30;
    std::vector<Text> asked;
    asked.reserve(model.asked.size());
    for (const int variable : model.asked)
        asked.push_back(contentsName(model, variable));
    Description description{
        Text::tr("A puzzle of knowledge"),
        Text::tr("Listen to what is said. What can you tell about %1?").with(Text::allOf(asked))};

    Text rules;
    for (int person = 0; person < std::ssize(model.people); ++person) {
        rules = rules.then(sightSentence(model, person));
        const auto list = std::ranges::find(model.peopleLists, person, &PeopleList::first);
        if (list != model.peopleLists.end() && list->count > 1) {
            rules = rules.then(Text::tr("The same rule holds for all %1.").with(list->count));
            person += list->count - 1;
        }
    }
    const bool hasLiars = std::ranges::any_of(
        model.statements, [](const Statement& each) { return each.honest.has_value(); });
    description.story.push_back(rules.then(
        hasLiars ? Text::tr("Everybody knows all this, and reasons perfectly.")
                 : Text::tr("Everybody knows all this, reasons perfectly and tells the truth.")));
    // After a statement that is repeated as often as it takes, the numbers are not known.
    std::size_t number = 0;
    bool isNumbered = true;
    for (const Statement& statement : model.statements) {
        isNumbered = isNumbered && !statement.until;
        for (std::size_t time = 0;
             time < std::max<std::size_t>(statement.times, 1) && ++number <= mostTold; ++time) {
            Text line =
                isNumbered ? Text::tr("%1. %2", "a numbered statement") : Text::tr("Then, %2");
            if (statement.until)
                line = Text::tr("Again and again, %2");
            const Text words = Text::tr("“%1”").with(utterance(model, statement));
            description.story.push_back(std::move(line).with(
                number, statement.who
                            ? Text::tr("%1: %2").with(speakerName(model, statement), words)
                            : words));
        }
    }
    description.theory = {Text::tr("A world is one way that things could be.")};
    description.invitation =
        model.people.empty()
            ? Text::tr("Click a world to see why it goes or stays.")
            : Text::tr(
                  "Click a world to see why it goes or stays, or a person to see their thoughts.");
    description.caution = cautionAbout(model);
    return description;
}

std::unique_ptr<Stepper> startWithBestStorage(const Instance& instance, const std::stop_token& stop)
{
    return startConversation(instance, stop, Storage::Best);
}

void markWorlds(Snapshot& snapshot, const knowledge::UserStrikes& strikes)
{
    const auto picture =
        std::make_shared<WorldsPicture>(dynamic_cast<const WorldsPicture&>(*snapshot.picture));
    picture->isInPlay = true;
    picture->isOpen = strikes.isOpen;
    for (WorldCard& card : picture->cards) {
        if (card.struckBy != 0 || !strikes.struck.contains(static_cast<int>(card.world)))
            continue;
        card.struckBy = picture->statement;
        picture->left = picture->left.isEndless() ? picture->left : picture->left - 1;
        if (WorldGrid::Cell* cell =
                picture->field ? &picture->field->cells[picture->field->cellOf.at(card.world)]
                               : nullptr;
            cell != nullptr && --cell->left == 0)
            cell->struckBy = picture->statement;
    }
    picture->examined = strikes.hinted;
    picture->witnesses.assign(strikes.mistaken.begin(), strikes.mistaken.end());
    snapshot.picture = picture;
    snapshot.counters.push_back(picture->left.counter(Text::tr("worlds left")));
}

knowledge::EliminationRules rules()
{
    return {.start = startWithBestStorage,
            .verdictsOf = verdictsAhead,
            .mark = markWorlds,
            .task = Text::tr(
                "Click every card on which statement %1 could not have been made, and then check."),
            .question = Text::tr("Which of the cards does statement %1 rule out?"),
            .countMistakes =
                [](std::size_t count) {
                    return Text::tr("%1 cards are wrong. For one:", "%1 card is wrong.", count);
                },
            .invitation = Text::tr("Click a card to strike it out, or to let it stay after all.")};
}

class WrittenInstance final : public InstanceOf<Model> {
public:
    WrittenInstance(const Settings& settings, const TomlNode& file)
        : InstanceOf(readModel(settings, file))
    {
    }

    [[nodiscard]] Description describe() const override { return descriptionOf(problem()); }
    [[nodiscard]] std::string switchKey() const override { return problem().switchKey; }
};

Algorithm elimination()
{
    return {.id = "eliminate",
            .name = Text::tr("Strike out worlds"),
            .idea = Text::tr(
                "Suppose that each world in turn is the real one. If the speaker could not then "
                "have been sure of the claim, strike the world out. Many worlds go in groups, "
                "each with an example."),
            .code =
                {
                    {0, Text::tr("left = all possible worlds"), eventSet({Start})},
                    {0, Text::tr("for each statement:"), eventSet({Say})},
                    {1, Text::tr("for each world left:"), 0, eventSet({Strike, StrikeGroup, Keep})},
                    {2, Text::tr("suppose it is the real one"), 0,
                     eventSet({Strike, StrikeGroup, Keep})},
                    {2, Text::tr("if it could be said: keep it"), eventSet({Keep})},
                    {2, Text::tr("else: strike it out"), eventSet({Strike, StrikeGroup})},
                    {1, Text::tr("count the worlds left"), eventSet({Tally})},
                    {0, Text::tr("report what is left"), eventSet({Finish})},
                },
            .start = startWithBestStorage,
            .events = eliminationEvents(),
            .abilities = {eliminationPrediction(rules())}};
}

} // namespace

Puzzle puzzle()
{
    return {
        .id = "knowledge",
        .name = Text::tr("A puzzle of knowledge"),
        .family = Text::tr("Knowledge"),
        .settings = declareSettings(),
        .algorithms = {elimination()},
        .detailNames = {Text::tr("Every world"), Text::tr("Struck worlds only"),
                        Text::tr("Statements only")},
        .pace = 0.5,
        .read = readInstance<WrittenInstance>,
        .abilities = {FileAbility{{"variables", "worlds", "sees", "says", "define", "labels",
                                   "actual", "conclusion"}},
                      eliminationPlay(rules()), InquiryAbility{sampleClaim},
                      CompareAbility{Text::tr("steps")}},
    };
}

} // namespace rs::knowledge::written
