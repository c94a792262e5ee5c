#include "ui/export/answer_key.h"

#include "core/engine/run/phase_mark.h"
#include "ui/i18n/language.h"

#include <cmath>
#include <span>

namespace rs::ui {
namespace {

constexpr std::size_t mostLinesOfKey = 60;
constexpr std::size_t mostSolutionsOfKey = 1000;

void addLines(PageBlocks& blocks, const std::vector<Text>& lines)
{
    for (const Text& line : std::span(lines).first(std::min(lines.size(), mostLinesOfKey)))
        blocks.push_back(paragraphBlock(line, 13));
    if (lines.size() > mostLinesOfKey)
        blocks.push_back(paragraphBlock(Text::tr("It goes on; the program shows the rest."), 13));
}

/// Up to about a hundred fit on one page.
void addSolutions(PageBlocks& blocks, const Scene& scene, std::vector<FoundSolution> solutions)
{
    if (solutions.size() > mostSolutionsOfKey) {
        solutions.resize(mostSolutionsOfKey);
        blocks.push_back(
            paragraphBlock(Text::tr("These are the first %1.").with(mostSolutionsOfKey)));
    }
    const int count = static_cast<int>(solutions.size());
    const int columns = std::clamp(static_cast<int>(std::ceil(std::sqrt(count))), 3, 10);
    const double pitch = printableArea.width() / columns;
    const auto all = std::make_shared<const std::vector<FoundSolution>>(std::move(solutions));
    for (int first = 0; first < count; first += columns) {
        blocks.push_back({pitch + 12, [=, &scene](Canvas& canvas, const QRectF& row) {
                              for (int i = first; i < std::min(first + columns, count); ++i) {
                                  const QPointF corner(row.left() + (i - first) * pitch, row.top());
                                  const QRectF square = inset({corner, QSizeF(pitch, pitch)}, 4);
                                  scene.drawThumbnail(canvas, *(*all)[i].picture, square);
                                  canvas.text({square.bottomLeft(), QSizeF(square.width(), 14)},
                                              localized(i + 1), {10, paint::black});
                              }
                          }});
    }
}

} // namespace

SolvedRun solveForKey(const Job& job, const ExportControl& control)
{
    const std::unique_ptr<Stepper> stepper = control.start(job);
    const auto* phaseMark = job.puzzle->abilities.find<PhaseMark>();
    const EventFilter keyMoment{job.algorithm->eventsAt(Detail::Key)};
    const RunControl solving = control.solving();
    SolvedRun run;
    std::vector<Text> keyMoments;
    while (!stepper->finished()) {
        const bool isShort = run.narration.size() <= mostLinesOfKey;
        solving.run(*stepper,
                    isShort ? EventFilter{job.algorithm->eventsAt(Detail::Main)} : keyMoment);
        if (isShort)
            run.narration.push_back(stepper->narration());
        if (!keyMoment.matches(stepper->event()))
            continue;
        if (phaseMark != nullptr && !run.picture && stepper->event().kind == phaseMark->kind)
            run.picture = stepper->picture();
        if (keyMoments.size() <= mostLinesOfKey)
            keyMoments.push_back(stepper->narration());
        if (run.solutions.size() <= mostSolutionsOfKey)
            std::ranges::move(solutionsOf(*stepper), std::back_inserter(run.solutions));
    }
    requireAnswer(*stepper);
    run.answer = stepper->answer();
    if (!run.picture)
        run.picture = stepper->picture();
    if (run.narration.size() > mostLinesOfKey)
        run.narration = std::move(keyMoments);
    return run;
}

PageBlocks layOutKey(const Job& job, const SolvedRun& run, const ViewState& view)
{
    const Description description = job.description();
    const Scene& scene = sceneFor(*job.puzzle);
    PageBlocks blocks{headingBlock(Text::tr("Answer key: %1").with(description.title), 22),
                      headingBlock(run.answer.summary, 16)};
    if (run.solutions.size() > 1) {
        addSolutions(blocks, scene, run.solutions);
        return blocks;
    }
    blocks.push_back(
        {440, [&scene, picture = run.picture, view](Canvas& canvas, const QRectF& rect) {
             scene.draw(canvas, {*picture, *picture, 1, view}, rect);
         }});
    if (job.puzzle->abilities.has<SolutionsAbility>())
        return blocks;
    blocks.push_back({8});
    addLines(blocks, run.answer.details);
    blocks.push_back({8});
    blocks.push_back(headingBlock(Text::tr("How it is found"), 15));
    addLines(blocks, description.theory);
    addLines(blocks, run.narration);
    return blocks;
}

} // namespace rs::ui
