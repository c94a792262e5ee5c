#include "core/puzzles/knowledge/written/outcome.h"

#include "core/puzzles/knowledge/written/wording.h"

#include <algorithm>

namespace rs::knowledge::written {
namespace {

std::optional<std::string> conclusionOf(Conversation& conversation, int stage)
{
    const Model& model = conversation.model();
    Worlds& worlds = conversation.worlds();
    const Set left = worlds.at(stage);
    if (!model.conclusion || left.isEmpty())
        return std::nullopt;
    const World example = worlds.firstOf(left);
    bool isAgreed = true;
    std::string sentence = model.conclusion->filled([&](const Expression& hole) {
        const auto evaluation = worlds.evaluate(hole, stage);
        isAgreed =
            isAgreed && (left - evaluation->whereSame(hole.root, stage, example, left)).isEmpty();
        const Values values = evaluation->valuesIn(hole.root, stage, example);
        const auto cell = model.cellOf(hole.root);
        ListStore list;
        return cell ? model.spell(*cell, values.front())
                    : spell(values.size() == 1 ? values.front() : addList(list, values), list,
                            model.declared.texts);
    });
    return isAgreed ? std::optional(std::move(sentence)) : std::nullopt;
}

/// Keeps the answers that come out again when the counting stops elsewhere.
void confirmElsewhere(Conversation& conversation, Outcome& outcome)
{
    const std::uint64_t size = conversation.model().cutAt.value();
    const auto shorter =
        conversation.aside(withRanges(conversation.model(),
                                      [size](const Variable& each) {
                                          return each.count == size ? size * 5 / 8 : each.count;
                                      }),
                           Storage::List);
    const RemainingAnswers others = shorter->worlds().answers(shorter->runToEnd());
    const bool keepsGrowing = outcome.answers.count > others.count;
    const bool hasDropped = std::erase_if(outcome.answers.listed, [&](const Values& answer) {
                                return std::ranges::count(others.listed, answer) == 0;
                            }) > 0;
    outcome.answers.count = keepsGrowing && outcome.answers.listed.size() > 1
                                ? BigCount::endless()
                                : BigCount(outcome.answers.listed.size());
    for (int stage = 0; BigCount & count : outcome.remaining) {
        if (count != shorter->record.leftAfter(stage++) || hasDropped)
            count = BigCount::endless();
    }
    outcome.isExact = false;
    outcome.caution =
        Text::tr("This is not certain. The endless ranges had to be cut short, so only the answers "
                 "are given that came out both with %1 values and with %2.")
            .with(size, size * 5 / 8);
}

/// Tries the puzzle with no upper end to its longest ranges. A different answer is pointed out only
/// if it is a definite one: with a pair of dice, say, the upper end is part of the story.
Text cautionAboutUpperEnds(Conversation& conversation, const RemainingAnswers& answers)
{
    const Model& model = conversation.model();
    const auto lastOf = [](const Variable& each) {
        return each.listed.empty() && each.count > 2 ? each.at(each.count - 1) : failedValue;
    };
    const Variable& longest = *std::ranges::max_element(model.variables, {}, lastOf);
    if (model.isEndless() || model.cellCount() > 5 || lastOf(longest) == failedValue)
        return {};
    const auto endless =
        conversation.aside(withRanges(model,
                                      [&](const Variable& each) {
                                          return lastOf(each) == lastOf(longest) ? 0 : each.count;
                                      }),
                           Storage::Automata);
    // It is only advice, so it gets a fixed allowance of work.
    int reports = 0;
    endless->listener = [&](const Text&) {
        if (constexpr int mostReports = 150; ++reports > mostReports)
            throw Error({});
    };
    try {
        const RemainingAnswers others = endless->worlds().answers(endless->runToEnd());
        if (others.count == 0 || others.count > maxAnswers || others.listed == answers.listed)
            return {};
        return Text::tr(
                   "This answer depends on the numbers ending at %1. If they have no end, write "
                   "the range as \"%2..\", with format = 2: the answer is then different.")
            .with(std::to_string(lastOf(longest)), std::to_string(longest.first));
    } catch (const Error&) {
        return {};
    }
}

} // namespace

Outcome outcomeOf(Conversation& conversation)
{
    const int stage = conversation.runToEnd();
    Worlds& worlds = conversation.worlds();
    Outcome outcome{worlds.answers(stage)};
    for (int number = 0; number <= stage; ++number)
        outcome.remaining.push_back(conversation.record.leftAfter(number));
    if (outcome.remaining.back() == 0)
        outcome.remaining.insert(outcome.remaining.end(), conversation.unsaidCount(), 0);
    if (conversation.model().cutAt) {
        confirmElsewhere(conversation, outcome);
        return outcome;
    }
    outcome.conclusion = conclusionOf(conversation, stage);
    const std::optional<World> actual = conversation.actual();
    if (actual && worlds.strikeTimeOf(*actual) != never) {
        outcome.caution = Text::tr("Statement %1 could not have been made in the real world, %2.")
                              .with(worlds.strikeTimeOf(*actual).statement(),
                                    worldName(conversation.model(), worlds.valuesOf(*actual)));
    } else {
        outcome.caution = cautionAboutUpperEnds(conversation, outcome.answers);
    }
    return outcome;
}

} // namespace rs::knowledge::written
