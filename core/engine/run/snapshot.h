// The immutable values that describe one step of a run.
#pragma once

#include "core/engine/run/event.h"
#include "core/i18n/text.h"

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace rs {

/// What a scene needs in order to draw. Each puzzle derives its own.
struct Picture {
    virtual ~Picture() = default;

    /// The picture as rows of characters, where that makes sense.
    [[nodiscard]] virtual std::vector<std::string> rows() const { return {}; }
};

struct Counter {
    Text label;
    std::uint64_t value = 0;
    /// Whether Compare shows it, beside the work.
    bool isCompared = false;
    /// What to show if `value` can't hold the number.
    Text shownAs;

    [[nodiscard]] Text reading() const { return shownAs.empty() ? Text::number(value) : shownAs; }
};

/// The outcome of a run, in words.
struct Answer {
    Text summary;
    /// False when there is no solution, or none was found.
    bool solved = true;
    /// Text that is too long for the window, such as a plan or a board.
    std::vector<Text> details;
    /// True if the run stopped at a limit instead, which `summary` then explains.
    bool pastLimit = false;
};

struct InquiryResult {
    /// Where the claim holds, or what is wrong with it.
    Text verdict;
    bool isRefusal = false;
    /// What becomes of the subject, and why.
    Text explanation;
};

struct Snapshot {
    Step step = 0;
    Event event;
    Text narration;
    std::vector<Counter> counters;
    std::shared_ptr<const Picture> picture;
    /// On the last step only.
    std::optional<Answer> answer;
    std::uint64_t work = 0;
    InquiryResult inquiryResult;
};

} // namespace rs
