#include "ui/export/slide_deck.h"

#include "core/engine/run/stop.h"
#include "core/engine/tree/tree_replay.h"
#include "ui/programs/listings.h"

namespace rs::ui {
namespace {

/// A comparison moves by work, of which there is far too much to give each unit a slide.
constexpr std::size_t mostComparisonSlides = 41;

Slide slideOf(const Job& job, Snapshot snapshot)
{
    if (!snapshot.inquiryResult.explanation.empty())
        snapshot.narration = snapshot.inquiryResult.explanation;
    return {.title = job.description().title,
            .place = Text::tr("%1 · step %2").with(job.algorithm->name, snapshot.step),
            .job = &job,
            .snapshot = std::move(snapshot)};
}

class RunSlides final : public SlideSource {
public:
    struct Stop {
        Step step;
        std::optional<Question> prediction;
        Text reason;
    };

    RunSlides(const Job& job, std::vector<Stop> stops, std::set<Panel> panels, Detail detail,
              Inquiry inquiry, std::unique_ptr<Stepper> start = {})
        : m_job(job), m_stops(std::move(stops)), m_panels(std::move(panels)), m_detail(detail),
          m_inquiry(std::move(inquiry)), m_stepper(std::move(start))
    {
    }

    [[nodiscard]] std::size_t size() const override { return m_stops.size(); }

    [[nodiscard]] Slide slideAt(std::size_t index, const ExportControl& control) override
    {
        const Stop& stop = m_stops[index];
        if (!m_stepper || m_stepper->position() > stop.step)
            m_stepper = control.start(m_job);
        RunControl{control.stop}.run(*m_stepper, {}, stop.step);
        Snapshot snapshot = m_stepper->snapshot();
        inquire(*m_stepper, m_inquiry, snapshot);
        Slide slide = slideOf(m_job, std::move(snapshot));
        slide.follows =
            index > 0 && (m_detail == Detail::Main || m_stops[index - 1].step + 1 == stop.step);
        slide.panels = m_panels;
        if (m_panels.contains(Panel::Tree))
            slide.tree = treeAt(m_stepper->position(), control);
        if (stop.prediction) {
            slide.prediction = stop.prediction;
            slide.hidesAnswer = true;
            slide.snapshot.narration = stop.prediction->prompt;
            if (stop.prediction->picture)
                slide.snapshot.picture = stop.prediction->picture;
        } else if (!stop.reason.empty()) {
            slide.snapshot.narration = stop.reason;
        }
        return slide;
    }

    void release() override
    {
        m_replay.reset();
        m_timeline.reset();
        m_stepper.reset();
    }

private:
    std::optional<Tree> treeAt(Step step, const ExportControl& control)
    {
        const auto* ability = m_job.algorithm->abilities.find<TreeAbility>();
        const UnfoldedNodes unfolded{.extent = UnfoldedNodes::Extent::Few};
        if (ability == nullptr)
            return std::nullopt;
        if (ability->opens == 0)
            return foldWholeTree(wholeTreeOf(*m_stepper), unfolded);
        if (!m_timeline) {
            m_timeline = std::make_unique<Timeline>(control.start(m_job), 0);
            m_replay = std::make_unique<TreeReplay>(*m_timeline, ability->opens);
        }
        while (m_timeline->known() < step && !m_timeline->complete()) {
            throwIfStopped(control.stop);
            m_timeline->extend();
        }
        auto tree = m_replay->treeAt(step, unfolded, [&] { return control.stop.stop_requested(); });
        throwIfStopped(control.stop);
        return tree;
    }

    const Job& m_job;
    std::vector<Stop> m_stops;
    std::set<Panel> m_panels;
    Detail m_detail;
    Inquiry m_inquiry;
    std::unique_ptr<Stepper> m_stepper;
    std::unique_ptr<Timeline> m_timeline;
    std::unique_ptr<TreeReplay> m_replay;
};

/// One slide, which has been made already.
class StillSlide final : public SlideSource {
public:
    explicit StillSlide(Slide slide) : m_slide(std::move(slide)) {}
    [[nodiscard]] std::size_t size() const override { return 1; }
    [[nodiscard]] Slide slideAt(std::size_t /*index*/, const ExportControl& /*control*/) override
    {
        return m_slide;
    }

private:
    Slide m_slide;
};

std::vector<RunSlides::Stop> stopsAt(const std::vector<Step>& steps)
{
    std::vector<RunSlides::Stop> stops;
    stops.reserve(steps.size());
    for (const Step step : steps)
        stops.push_back({step});
    return stops;
}

/// Each of Predict's questions in a bookmark's range, followed by its answer.
std::vector<RunSlides::Stop> predictionStops(const Bookmark& bookmark, Stepper& stepper,
                                             const ExportControl& control)
{
    const auto* ability = bookmark.moment.job->algorithm->abilities.find<PredictAbility>();
    const Step to =
        std::min(bookmark.to.value_or(lastStep), stepper.position() + Storyboard::maxSearched);
    const std::size_t most = bookmark.to ? Storyboard::maxSteps : 1;
    const RunControl solving = control.solving();
    std::vector<RunSlides::Stop> stops;
    while (ability != nullptr && !stepper.finished() && stepper.position() < to &&
           stops.size() < most) {
        const EventFilter decisions{ability->after};
        const auto question = decisions.matches(stepper.event())
                                  ? ability->ask(*stepper.clone(), solving)
                                  : std::nullopt;
        if (!question) {
            solving.run(stepper, decisions, to);
            continue;
        }
        stops.push_back({stepper.position(), question});
        solving.run(stepper, {}, std::max(question->answeredAt, stepper.position() + 1));
        stops.push_back({stepper.position(), {}, question->reason});
    }
    if (stops.empty() || (bookmark.to && stops.back().step < stepper.position()))
        stops.push_back({stepper.position()});
    return stops;
}

Slide playSlide(const Job& job)
{
    return {.job = &job,
            .snapshot = {.narration = job.description().task, .picture = job.start()->picture()},
            .hidesAnswer = true};
}

} // namespace

SlideDeck::SlideDeck(const ExportRequest& request, const ExportControl& control)
    : m_request(request)
{
    const bool isSequence = infoOn(request.format).isSequence;
    const StepRange& range = request.stepRange;
    if (!request.lesson.empty()) {
        for (const Bookmark& bookmark : request.lesson)
            addBookmark(bookmark, control);
    } else if (!request.compared.empty()) {
        add(comparisonSlides(request.job, request.compared, request.measure, range,
                             isSequence ? mostComparisonSlides : 1, control));
    } else if (isSequence) {
        Storyboard board =
            planStoryboard(request.job, control.start(request.job), range, control.solving());
        m_showsKeyMoments = board.detail == Detail::Key;
        add(std::make_unique<RunSlides>(request.job, stopsAt(board.steps), request.panels,
                                        board.detail, request.inquiry, std::move(board.start)));
    } else if (request.still && (request.isInPlay || !request.panels.contains(Panel::Tree))) {
        Slide slide = slideOf(request.job, *request.still);
        slide.panels = request.panels;
        slide.place = request.isInPlay ? Text() : slide.place;
        add(std::make_unique<StillSlide>(std::move(slide)));
    } else {
        auto stepper = control.start(request.job);
        runToStep(*stepper, request.still ? request.still->step : range.to.value_or(lastStep),
                  control.solving(), range.from == range.to ? "--step" : "--to");
        const auto stops = stopsAt({stepper->position()});
        add(std::make_unique<RunSlides>(request.job, stops, request.panels, Detail::Fine,
                                        request.inquiry, std::move(stepper)));
    }
}

void SlideDeck::add(std::unique_ptr<SlideSource> source, const Bookmark* bookmark)
{
    for (std::size_t index = 0; index < (source ? source->size() : 1); ++index)
        m_entries.push_back({source.get(), index, bookmark});
    m_sources.push_back(std::move(source));
}

void SlideDeck::addBookmark(const Bookmark& bookmark, const ExportControl& control)
{
    const Moment& moment = bookmark.moment;
    std::set<Panel> panels = bookmark.panels;
    panels.insert(m_request.panels.begin(), m_request.panels.end());
    const bool isWhole = bookmark.every == Stride::WholeRange;
    try {
        if (!moment.job) {
            add(nullptr, &bookmark);
        } else if (moment.mode == BookmarkMode::Play) {
            add(std::make_unique<StillSlide>(playSlide(*moment.job)), &bookmark);
        } else if (moment.mode == BookmarkMode::Compare) {
            add(comparisonSlides(*moment.job, moment.compared, moment.measure,
                                 {moment.step, bookmark.finalStep()},
                                 isWhole ? 2 : mostComparisonSlides, control),
                &bookmark);
        } else {
            // As in the window, a step past the end means the end.
            auto stepper = control.start(*moment.job);
            control.solving().run(*stepper, {}, moment.step);
            requireAnswer(*stepper);
            const Step from = stepper->position();
            const Detail detail = isWhole ? Detail::Key : static_cast<Detail>(bookmark.every);
            auto stops = stopsAt({from});
            if (moment.mode == BookmarkMode::Predict && !isWhole)
                stops = predictionStops(bookmark, *stepper, control);
            else if (bookmark.to && !stepper->finished() && isWhole)
                stops.push_back({*bookmark.to});
            else if (bookmark.to && !stepper->finished())
                stops = stopsAt(planStoryboard(*moment.job, std::move(stepper),
                                               {from, bookmark.to, detail}, control.solving())
                                    .steps);
            add(std::make_unique<RunSlides>(*moment.job, std::move(stops), panels, detail,
                                            moment.inquiry),
                &bookmark);
        }
    } catch (const Error& error) {
        throw Error(Text::tr("%1: %2").with(bookmark.heading(), error.text()), {},
                    error.errorKind());
    }
    if (bookmark.question) {
        m_entries.back().asks = true;
        // A page reveals the answer when it is asked to. Other formats need a slide for that.
        if (m_request.format != ExportFormat::Html) {
            m_entries.push_back(m_entries.back());
            m_entries.back().isRevealed = true;
        }
    }
    if (m_entries.size() > Storyboard::maxSteps) {
        throw Error(Text::tr("The lesson makes more than %1 slides, which is the limit. Shorten "
                             "the ranges of its bookmarks.")
                        .with(Storyboard::maxSteps),
                    {}, ErrorKind::TooLarge);
    }
}

Slide SlideDeck::slideAt(std::size_t index, const ExportControl& control)
{
    throwIfStopped(control.stop);
    const Entry& entry = m_entries.at(index);
    if (SlideSource* last = std::exchange(m_lastUsed, entry.source);
        last != nullptr && last != entry.source)
        last->release();
    Slide slide = entry.source != nullptr ? entry.source->slideAt(entry.index, control) : Slide();
    if (entry.bookmark != nullptr) {
        slide.title = entry.bookmark->heading();
        slide.bookmark = entry.bookmark;
        slide.question = entry.asks ? &*entry.bookmark->question : nullptr;
        slide.isRevealed = entry.isRevealed;
        slide.follows = slide.follows && !entry.isRevealed;
    }
    if (slide.job == nullptr)
        return slide;
    if (slide.panels.contains(Panel::Code)) {
        const auto chosen = entry.bookmark != nullptr ? entry.bookmark->language : std::nullopt;
        slide.listing = listingFor(*slide.job, chosen.value_or(m_request.language));
    }
    if (!hasProgram(*slide.job) || slide.hidesAnswer)
        slide.panels.erase(Panel::Variables);
    if (slide.panels.contains(Panel::Variables)) {
        slide.state = programStateAt(*slide.job, slide.snapshot);
        slide.stateBefore =
            entry.index > 0 && m_lastState.first + 1 == index ? m_lastState.second : slide.state;
        m_lastState = {index, slide.state};
    }
    return slide;
}

void SlideDeck::play(const ExportControl& control,
                     const std::function<void(const Slide&, std::size_t)>& visit)
{
    for (std::size_t index = 0; index < size(); ++index) {
        control.report(Text::tr("Drawing %1 of %2").with(index + 1, size()),
                       static_cast<double>(index) / static_cast<double>(size()));
        visit(slideAt(index, control), index);
    }
}

} // namespace rs::ui
