// Phrases about a model's worlds and people, which the narration and the scene share.
#pragma once

#include "core/puzzles/knowledge/written/conversation.h"

namespace rs::knowledge::written {

/// A value for each cell, where it is known.
using PartialValues = std::vector<std::optional<Scalar>>;

/// "a, b and 7 more"
[[nodiscard]] Text someOf(std::vector<Text> items, Text (*join)(std::vector<Text>) = Text::allOf);
[[nodiscard]] Text worldCount(const BigCount& count);
[[nodiscard]] Text peopleNames(const Model& model, std::span<const int> people);

/// "the month", "x", or the author's label.
[[nodiscard]] Text variableName(const Model& model, int variable);
[[nodiscard]] Text cellName(const Model& model, std::size_t cell);
/// The same for a variable, but a list is described by its first item: "coin 0, and so on".
[[nodiscard]] Text contentsName(const Model& model, int variable);
/// A variable's label or name, as a heading.
[[nodiscard]] std::string headingOf(const Model& model, int variable);

/// A variable's value. A list's is short: "0110", "red, red, white" or "blue ×100, brown ×100".
[[nodiscard]] std::string valueName(const Model& model, int variable, const PartialValues& values);
/// "(4, 13)", with a question mark for each value that isn't known.
[[nodiscard]] Text worldName(const Model& model, const PartialValues& values);
[[nodiscard]] Text worldName(const Model& model, const Values& values);
/// "x = 4 and y = 13", or "the third man’s hat is red", for the variables that are asked for.
[[nodiscard]] Text answerName(const Model& model, const Values& values);

/// The crowd's variable, if it has two values and there is no other. The ladder counts those who
/// have its `markOf`: 1 or true if it is such a variable, and otherwise its first value.
[[nodiscard]] std::optional<int> ladderVariable(const Model& model);
[[nodiscard]] Scalar markOf(const Variable& variable);
/// "blue", for what the ladder counts; and "How many have “blue”".
[[nodiscard]] Text markName(const Model& model);
[[nodiscard]] Text ladderTitle(const Model& model);
/// A clause that says for how few of the crowd the mark holds.
[[nodiscard]] Text fewestMarked(const Model& model, int fewest);
/// A variable or a cell as something to know: "the month", "whether Ann is honest".
[[nodiscard]] Text questionAbout(const Model& model, int variable);
[[nodiscard]] Text questionAboutCell(const Model& model, std::size_t cell);

/// What a person is given: "the sum" or "b and c". Empty if they are given nothing.
[[nodiscard]] Text sightName(const Model& model, int person);
/// "Ann is given the sum."
[[nodiscard]] Text sightSentence(const Model& model, int person);
/// The start of a sentence about a person in one world: "Ann, given the sum 17,".
[[nodiscard]] Text informedPerson(Conversation& conversation, int person, World world, int stage);

/// What a statement tells, with its value: "who leaves: nobody". `pattern` joins the two.
[[nodiscard]] Text toldName(const Model& model, const Statement& statement, const Values& told,
                            Text pattern = Text::tr("%1: %2"));
[[nodiscard]] Text speakerName(const Model& model, const Statement& statement);
/// The statement's own text if it has one, or else its claim in words.
[[nodiscard]] Text utterance(const Model& model, const Statement& statement);

} // namespace rs::knowledge::written
