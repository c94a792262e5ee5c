// The description of an export, and the means to cancel it and report its progress.
#pragma once

#include "core/engine/run/storyboard.h"
#include "core/lesson/bookmark.h"
#include "ui/scenes/common/scene.h"

namespace rs::ui {

enum class ExportFormat : std::uint8_t { Png, Svg, Slides, Worksheet, Gif, Mp4, Html };

struct FormatInfo {
    ExportFormat format;
    std::string extension;
    Text name;
    /// Whether the format has many steps, and whether it plays by itself.
    bool isSequence = false;
    bool isFilm = false;
};

/// In the order of `ExportFormat`.
[[nodiscard]] const std::vector<FormatInfo>& formats();
[[nodiscard]] inline const FormatInfo& infoOn(ExportFormat format)
{
    return formats().at(static_cast<std::size_t>(format));
}

inline constexpr int leastSlideSide = 64;
inline constexpr int mostSlideSide = 8192;

/// These read "1280x720" and "1.5", or throw an `Error`.
[[nodiscard]] QSize readSlideSize(const std::string& typed);
[[nodiscard]] double readSeconds(const std::string& typed);

struct ExportRequest {
    Job job;
    ExportFormat format = ExportFormat::Png;
    /// The steps to export. A still shows the last of them.
    StepRange stepRange;
    /// If set, a still shows this snapshot instead.
    std::shared_ptr<const Snapshot> still;
    /// Whether `still` comes from Play mode, and so has no step number and no method.
    bool isInPlay = false;
    QSize size{1280, 720};
    const Theme* theme = &themes().front();
    /// What is shown beside the scene.
    std::set<Panel> panels;
    /// For the code, unless a bookmark chooses its own.
    CodeLanguage language = CodeLanguage::Pseudocode;
    /// If there are any, these methods are shown side by side, and `stepRange` counts `measure`.
    std::vector<const Algorithm*> compared;
    Measure measure = Measure::Work;
    /// If there are any, these are exported in place of `job`, under `lessonTitle`.
    std::vector<Bookmark> lesson;
    std::string lessonTitle;
    /// Whether a worksheet's answer key follows it in the same file.
    bool attachesKey = false;
    /// How long a film stays on each step. The default comes from the puzzle's pace.
    std::optional<double> seconds;
    /// Which of the scene's views is used, and what is asked at each step.
    ViewState view;
    Inquiry inquiry;

    [[nodiscard]] Text title() const
    {
        if (lesson.empty())
            return job.description().title;
        return lessonTitle.empty() ? lesson.front().heading() : Text::verbatim(lessonTitle);
    }
};

struct ExportControl {
    std::stop_token stop;
    /// Called often. `share` is the fraction done, from 0 to 1, or none while that is unknown.
    std::function<void(const Text& doing, std::optional<double> share)> report =
        [](const Text&, std::optional<double>) {};

    /// For running the solver.
    [[nodiscard]] RunControl solving() const;
    [[nodiscard]] std::unique_ptr<Stepper> start(const Job& job) const;
};

} // namespace rs::ui
