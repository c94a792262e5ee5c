#include "ui/lesson/lesson_controller.h"

#include "ui/files/bundled.h"

#include <algorithm>

namespace rs::ui {

LessonController::LessonController(ModeController& modes, Document& document, QObject* parent)
    : QObject(parent), m_modes(modes), m_document(document),
      m_sweep([this](Step step) { m_modes.activePlayback()->goTo(step); },
              [this] { return position(); })
{
    connect(&modes, &ModeController::modeChanged, &m_sweep, &Sweep::cancel);
    connect(&modes.playback, &Playback::jobChanged, &m_sweep, &Sweep::cancel);
    connect(&document, &Document::replaced, this, [this] {
        m_index.reset();
        m_results.clear();
        m_isNewDocument = true;
    });
    connect(&document, &Document::shown, this, [this] {
        const bool opensAtStart = std::exchange(m_isNewDocument, false) && m_document.format() > 1;
        if (opensAtStart || !m_document.hasOwnPuzzle())
            resume();
    });
    connect(&document, &Document::changed, this, &LessonController::followDocument);
    connect(&modes, &ModeController::modeChanged, this, &LessonController::changed);
    connect(&modes.playback, &Playback::jobChanged, this, &LessonController::changed);
    connect(&modes.playback, &Playback::positionChanged, this, &LessonController::followPlayback);
    connect(&modes.predictController, &PredictController::changed, this,
            &LessonController::changed);
    connect(&modes.compareController, &CompareController::positionChanged, this,
            &LessonController::changed);
    connect(&modes.compareController, &CompareController::progressChanged, this,
            &LessonController::changed);
}

/// In the course, playing stops where the bookmark's range does, so that it gives nothing away.
void LessonController::followPlayback()
{
    Playback& playback = m_modes.playback;
    if (playback.isPlaying() && isCourse() && current() != nullptr &&
        current()->moment.mode == BookmarkMode::Watch &&
        playback.position() >= current()->finalStep()) {
        playback.pause();
        playback.goTo(current()->finalStep());
    }
    Q_EMIT changed();
}

void LessonController::followDocument()
{
    const auto all = bookmarks();
    m_snapshots.prepare(all);
    if (m_index && (*m_index >= all.size() || all[*m_index] != m_visited)) {
        const auto moved = std::ranges::find(all, m_visited);
        const bool wasOnScreen = m_visited.moment == m_modes.moment();
        m_index = moved != all.end() ? moved - all.begin() : std::min(*m_index, all.size() - 1);
        if (all.empty())
            m_index.reset();
        else if (const Moment old = std::exchange(m_visited, all[*m_index]).moment;
                 wasOnScreen && old != m_visited.moment && m_document.format() > 1)
            visit(*m_index); // It has been edited in the text, or a change has been undone.
    }
    if (m_modes.mode() == Mode::Slide && !index())
        m_modes.setMode(Mode::Watch);
    Q_EMIT changed();
}

std::optional<std::size_t> LessonController::index() const
{
    if (m_document.format() == 1)
        return indexOfScreen();
    if (!m_index || *m_index >= bookmarks().size())
        return std::nullopt;
    const Job* job = bookmarks()[*m_index].moment.job.get();
    const bool isSlide = m_modes.mode() == Mode::Slide;
    const bool isOnScreen = job == nullptr ? isSlide
                                           : !isSlide && (job->hasSameInstance(m_modes.job()) ||
                                                          job->hasSameInstance(m_modes.ownJob()));
    return isOnScreen ? m_index : std::nullopt;
}

const Bookmark* LessonController::current() const
{
    const auto shown = index();
    return shown ? &bookmarks()[*shown] : nullptr;
}

bool LessonController::isInOwnMode() const
{
    const Moment& moment = current()->moment;
    if (moment.mode == BookmarkMode::Compare)
        return m_modes.mode() == Mode::Compare;
    return moment.hasSteps() && m_modes.mode() == Mode::Watch &&
           moment.job->hasSameRun(m_modes.job());
}

Step LessonController::position() const
{
    return m_modes.mode() == Mode::Compare ? m_modes.compareController.destination()
                                           : m_modes.playback.destination();
}

std::optional<std::size_t> LessonController::indexOfScreen() const
{
    const auto all = bookmarks();
    const Mode mode = m_modes.mode();
    const auto& snapshot = m_modes.playback.snapshot();
    const auto isOnScreen = [&](const Bookmark& each) {
        const Moment& moment = each.moment;
        if (mode == Mode::Slide || !moment.job || !moment.job->hasSameInstance(m_modes.job()))
            return false;
        if (moment.mode == BookmarkMode::Play)
            return mode == Mode::Play;
        if (moment.mode == BookmarkMode::Compare) {
            return mode == Mode::Compare && moment.step == position() &&
                   (moment.compared.empty() ||
                    moment.compared == m_modes.compareController.methods());
        }
        const bool predicts = moment.mode == BookmarkMode::Predict;
        return mode == Mode::Watch && moment.job->hasSameRun(m_modes.job()) &&
               moment.inquiry == m_modes.moment().inquiry &&
               (m_document.format() == 1 || predicts == m_modes.playback.isPredicting()) &&
               (moment.step == position() ||
                (moment.step == lastStep && snapshot && snapshot->answer));
    };
    if (m_index && *m_index < all.size() &&
        (all[*m_index].moment.job ? isOnScreen(all[*m_index]) : mode == Mode::Slide))
        return m_index;
    const auto found = std::ranges::find_if(all, isOnScreen);
    return found == all.end() ? std::nullopt : std::optional<std::size_t>(found - all.begin());
}

void LessonController::visit(std::size_t index)
{
    m_isRetrying = false;
    visitAt(index, bookmarks()[index].moment.step);
}

void LessonController::visitAt(std::size_t index, Step step)
{
    m_sweep.cancel();
    m_index = index;
    m_visited = bookmarks()[index];
    m_isRevealed = false;
    m_choice.reset();
    Moment moment = m_visited.moment;
    moment.step = step;
    const auto known = m_snapshots.snapshotOf(moment);
    if (m_document.format() == 1 && m_modes.playback.isPredicting())
        moment.mode = BookmarkMode::Predict;
    m_document.showMoment(moment, known);
    if (m_visited.language)
        m_modes.playback.setCodeLanguage(*m_visited.language);
    Q_EMIT visited();
}

void LessonController::select(std::size_t index)
{
    if (index == selected())
        return;
    if (m_modes.mode() == Mode::Slide || (m_document.format() == 1 && indexOfScreen())) {
        visit(index); // Another bookmark is on screen, and would stay selected.
        return;
    }
    m_index = index;
    m_visited = bookmarks()[index];
    m_isRevealed = false;
    m_choice.reset();
    Q_EMIT changed();
}

void LessonController::resume()
{
    if (!bookmarks().empty())
        visit(m_index.value_or(0));
}

void LessonController::skip(Direction direction)
{
    const auto all = bookmarks();
    const bool isForward = direction == Direction::Forward;
    if (m_document.format() == 1 && !all.empty() &&
        all.front().moment.job->hasSameRun(m_modes.job())) {
        const auto stepOf = [](const Bookmark& each) { return each.moment.step; };
        const auto next = isForward ? std::ranges::upper_bound(all, position(), {}, stepOf)
                                    : std::ranges::lower_bound(all, position(), {}, stepOf);
        if (next != (isForward ? all.end() : all.begin()))
            visit(next - all.begin() - (isForward ? 0 : 1));
    } else if (const auto shown = index(); !shown) {
        resume();
    } else if (isForward ? *shown + 1 < all.size() : *shown > 0) {
        visit(isForward ? *shown + 1 : *shown - 1);
    }
}

bool LessonController::isAtEndOfRange() const
{
    const Bookmark* bookmark = current();
    if (bookmark == nullptr || !isInOwnMode())
        return true;
    if (m_modes.mode() == Mode::Compare) {
        const RunProgress& progress = m_modes.compareController.progress();
        return position() >= bookmark->finalStep() ||
               (progress.complete && position() >= progress.known);
    }
    const auto& snapshot = m_modes.playback.snapshot();
    if (!m_modes.playback.failure().empty() ||
        (snapshot && snapshot->answer && position() >= snapshot->step))
        return true;
    // With no range, Predict puts one question.
    if (bookmark->moment.mode == BookmarkMode::Predict && !bookmark->to &&
        m_modes.playback.isPredicting())
        return m_modes.predictController.phase() == PredictController::Phase::Revealed;
    return position() >= bookmark->finalStep();
}

std::optional<std::size_t> LessonController::nextIndex() const
{
    const auto shown = index();
    if (!shown || *shown + 1 == bookmarks().size())
        return std::nullopt;
    if (!m_isRetrying)
        return *shown + 1;
    const auto missed = std::find_if(m_results.upper_bound(*shown), m_results.end(),
                                     [](const auto& each) { return !each.second; });
    return missed != m_results.end() && missed->first < bookmarks().size() ? missed->first
                                                                           : bookmarks().size() - 1;
}

const Bookmark* LessonController::upcoming() const
{
    const auto next = nextIndex();
    return next ? &bookmarks()[*next] : nullptr;
}

const TeacherQuestion* LessonController::question() const
{
    const Bookmark* bookmark = current();
    return bookmark != nullptr && bookmark->question && isAtEndOfRange() ? &*bookmark->question
                                                                         : nullptr;
}

bool LessonController::awaitsAnswer() const
{
    return question() != nullptr && !m_isRevealed && !question()->choices.empty() && isCourse() &&
           !m_isPresented;
}

void LessonController::setPresented(bool isPresented)
{
    if (std::exchange(m_isPresented, isPresented) != isPresented)
        Q_EMIT changed();
}

bool LessonController::canGoForward() const
{
    return !isAtEndOfRange() || (question() != nullptr && !m_isRevealed) || nextIndex();
}

bool LessonController::isCourse() const
{
    return !m_document.isModified() && std::ranges::count(courseIds(), m_document.bundledId()) > 0;
}

bool LessonController::canGoBack() const
{
    return current() != nullptr &&
           (index() > 0U || m_isRevealed ||
            (current()->to && isInOwnMode() && position() > current()->moment.step));
}

/// Where a press leads, if that is far enough away for the class to want to see the way there.
std::optional<Step> LessonController::sweepTarget(Stride every, Step limit) const
{
    constexpr Step shortJump = 30;
    // Beyond this many, the marks may not be all of the key moments.
    constexpr std::size_t fewMarks = Timeline::maxMarks / 8;
    const RunProgress& progress = m_modes.activePlayback()->progress();
    const bool isWatching = m_modes.mode() == Mode::Watch;
    if (!progress.complete || (isWatching && m_modes.playback.isPredicting()))
        return std::nullopt;
    if (every == Stride::WholeRange)
        return std::min(limit, progress.known);
    if (every != Stride::KeyMoment || !isWatching || progress.marks.size() > fewMarks)
        return std::nullopt;
    const auto mark = std::ranges::upper_bound(progress.marks, position());
    const Step target = std::min(limit, mark == progress.marks.end() ? progress.known : *mark);
    return target > position() + shortJump ? std::optional(target) : std::nullopt;
}

void LessonController::advance(Step limit, Direction direction)
{
    const Stride every = current()->to ? current()->every : Stride::KeyMoment;
    CompareController& race = m_modes.compareController;
    const bool isForward = direction == Direction::Forward;
    if (const auto target = isForward ? sweepTarget(every, limit) : std::nullopt) {
        m_sweep.start(*target);
    } else if (every == Stride::WholeRange) {
        m_modes.activePlayback()->goTo(limit);
    } else if (m_modes.mode() == Mode::Watch) {
        m_modes.playback.stepTowards(limit, static_cast<Detail>(every));
    } else if (every == Stride::KeyMoment) {
        const Step nearest = race.nearestKeyMoment(direction);
        race.goTo(isForward ? std::min(nearest, limit) : std::max(nearest, limit));
    } else {
        race.step(direction);
    }
}

void LessonController::forward()
{
    if (current() == nullptr) {
        resume();
    } else if (m_sweep.isRunning()) {
        m_sweep.finish();
    } else if (!isAtEndOfRange()) {
        advance(current()->to.value_or(lastStep), Direction::Forward);
    } else if (question() != nullptr && !m_isRevealed) {
        m_isRevealed = !awaitsAnswer();
    } else if (const auto next = nextIndex()) {
        const Bookmark& bookmark = bookmarks()[*next];
        visitAt(*next, m_isRetrying ? bookmark.finalStep() : bookmark.moment.step);
    } else {
        Q_EMIT finished();
    }
    Q_EMIT changed();
}

void LessonController::back()
{
    const auto shown = index();
    m_isRetrying = false;
    m_sweep.cancel();
    if (!shown) {
        resume();
    } else if (question() != nullptr && m_isRevealed) {
        m_isRevealed = false;
        m_choice.reset();
    } else if (current()->to && isInOwnMode() && position() > current()->moment.step) {
        advance(current()->moment.step, Direction::Back);
    } else if (*shown > 0) {
        visitAt(*shown - 1, bookmarks()[*shown - 1].finalStep());
    }
    Q_EMIT changed();
}

void LessonController::answer(int choice)
{
    const auto shown = index();
    if (!shown || question() == nullptr || m_isRevealed)
        return;
    m_isRevealed = true;
    m_choice = choice;
    m_results[*shown] = choice == question()->answer;
    Q_EMIT changed();
}

void LessonController::retryMissed()
{
    const auto missed = std::ranges::find(m_results, false, &Results::value_type::second);
    if (missed == m_results.end() || missed->first >= bookmarks().size())
        return;
    m_isRetrying = true;
    visitAt(missed->first, bookmarks()[missed->first].finalStep());
}

void LessonController::restore(std::size_t index, Results results)
{
    m_results = std::move(results);
    if (index < bookmarks().size())
        visit(index);
}

bool LessonController::edit(const std::vector<Bookmark>& bookmarks,
                            std::optional<std::size_t> shown)
{
    const auto before = std::exchange(m_index, std::nullopt);
    const bool isSlide = m_modes.mode() == Mode::Slide;
    const bool isDone = m_document.setBookmarks(bookmarks);
    m_index = isDone ? shown : before;
    m_isNewDocument = false;
    if (isDone)
        m_results.clear();
    if (m_index) {
        m_visited = this->bookmarks()[*m_index];
        if (isSlide && !m_visited.moment.job)
            m_modes.setMode(Mode::Slide);
    }
    Q_EMIT changed();
    return isDone;
}

} // namespace rs::ui
