// What one page or frame of an export shows.
#pragma once

#include "core/engine/predict/question.h"
#include "core/engine/tree/tree.h"
#include "core/lesson/bookmark.h"
#include "ui/modes/compare/chart.h"

namespace rs::ui {

/// It points into the request and the deck that it comes from.
struct Slide {
    struct Lane {
        Text name;
        Snapshot snapshot;
    };

    Text title;
    /// Such as "Flag arrays · step 3".
    Text place;
    /// Null on a slide of text.
    const Job* job = nullptr;
    Snapshot snapshot;
    bool hidesAnswer = false;
    /// Whether it comes straight after the slide before, so that a film can move between them.
    bool follows = false;
    std::set<Panel> panels;
    std::optional<Tree> tree;
    /// For `Panel::Code`; and for `Panel::Variables`, with those of the slide before.
    Listing listing;
    ProgramState state;
    ProgramState stateBefore;

    /// A comparison has these in place of `snapshot`.
    std::vector<Lane> lanes;
    std::vector<std::pair<Text, Chart>> charts;

    const Bookmark* bookmark = nullptr;
    /// The bookmark's question, at the end of its range.
    const TeacherQuestion* question = nullptr;
    bool isRevealed = false;
    /// Predict's question about what comes next.
    std::optional<Question> prediction;
};

} // namespace rs::ui
