// One moment of a lesson, with everything that is needed to show it. The window, Present, the
// exports and the built-in course all read this one value.
#pragma once

#include "core/engine/inquiry/inquiry.h"
#include "core/engine/puzzle/job.h"
#include "core/engine/run/timeline.h"
#include "core/programs/listings/listing.h"

#include <set>
#include <span>

namespace rs {

/// `Text` is a slide with no scene.
enum class BookmarkMode : std::uint8_t { Watch, Predict, Play, Compare, Text };

/// What the class can be shown beside the scene.
enum class Panel : std::uint8_t { Code, Tree, Variables, Frontier, Counters };

/// How far one press of the clicker goes. The first three are the levels of `Detail`.
enum class Stride : std::uint8_t { EveryStep, MainStep, KeyMoment, WholeRange };

struct TeacherQuestion {
    static constexpr std::size_t maxChoices = 8;

    std::string prompt;
    /// None for a question that is only discussed.
    std::vector<std::string> choices;
    /// An index into `choices`.
    int answer = 0;
    std::string because;

    bool operator==(const TeacherQuestion&) const = default;
};

/// What is on screen.
struct Moment {
    /// Null for a slide of text.
    std::shared_ptr<const Job> job;
    BookmarkMode mode = BookmarkMode::Text;
    /// In Compare, this is a reading of `measure`.
    Step step = 0;
    /// Compare's methods. If there are none, Compare chooses.
    std::vector<const Algorithm*> compared;
    Measure measure = Measure::Work;
    /// In Watch: the claim in Ask, whose thoughts are open, and which world is supposed.
    Inquiry inquiry;

    [[nodiscard]] bool hasSameRun(const Moment& other) const
    {
        return job == other.job || (job && other.job && job->hasSameRun(*other.job));
    }
    /// Whether it has steps to go through.
    [[nodiscard]] bool hasSteps() const
    {
        return mode != BookmarkMode::Play && mode != BookmarkMode::Text;
    }
    bool operator==(const Moment& other) const
    {
        return hasSameRun(other) && mode == other.mode && step == other.step &&
               compared == other.compared && measure == other.measure && inquiry == other.inquiry;
    }
};

struct Bookmark {
    Moment moment;
    std::string name;
    /// For the teacher alone.
    std::string note;
    /// For the class.
    std::string text;
    /// The step that the clicker goes on to before the next bookmark, if any.
    std::optional<Step> to;
    Stride every = Stride::EveryStep;
    std::set<Panel> panels;
    /// The language of the code and the variables, if the bookmark chooses one.
    std::optional<CodeLanguage> language;
    std::optional<TeacherQuestion> question;

    [[nodiscard]] Step finalStep() const { return to.value_or(moment.step); }
    /// Its name or, if it has none, what it shows.
    [[nodiscard]] Text heading() const
    {
        if (!name.empty())
            return Text::verbatim(name);
        return moment.job ? moment.job->description().title : Text::tr("Slide");
    }
    bool operator==(const Bookmark&) const = default;
};

/// The words for the enumerators, in a file.
inline const std::array<std::string, 5> modeWords{"watch", "predict", "play", "compare", "text"};
inline const std::array<std::string, 5> panelWords{"code", "tree", "variables", "frontier",
                                                   "counters"};
inline const std::array<std::string, 4> strideWords{"step", "main", "key", "whole"};
inline const std::array<std::string, 2> measureWords{"work", "key"};

} // namespace rs
