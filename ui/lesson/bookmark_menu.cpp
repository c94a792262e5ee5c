#include "ui/lesson/bookmark_menu.h"

#include "ui/i18n/language.h"
#include "ui/lesson/bookmark_dialog.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"

#include <QBoxLayout>
#include <QLineEdit>

namespace rs::ui {
namespace {

/// A stride at which the clicker gets through a run in a sensible number of presses.
Stride strideFor(const Playback& playback)
{
    constexpr Step fewSteps = 40;
    constexpr Step someSteps = 150;
    constexpr std::size_t fewKeyMoments = 30;
    const RunProgress& progress = playback.progress();
    if (playback.detail() != Detail::Fine || progress.known <= fewSteps)
        return static_cast<Stride>(playback.detail());
    if (progress.known <= someSteps)
        return Stride::MainStep;
    return progress.marks.size() <= fewKeyMoments ? Stride::KeyMoment : Stride::WholeRange;
}

} // namespace

BookmarkMenu::BookmarkMenu(ModeController& modes, Document& document, LessonController& lesson,
                           FileController& fileController, QWidget* window)
    : QMenu(tr("&Lesson"), window), add(makeAction(this, "addBookmark", {}, {Qt::CTRL | Qt::Key_B},
                                                   [this] { bookmarkScreen(); })),
      addSlide(makeAction(this, "addSlide", tr("Add a &slide of text…"),
                          {Qt::CTRL | Qt::SHIFT | Qt::Key_B}, [this] { edit({}, {}); })),
      addQuestion(makeAction(this, "addQuestion", tr("Add a &question about the screen…"),
                             {Qt::CTRL | Qt::SHIFT | Qt::Key_Q},
                             [this] {
                                 edit({.moment = m_modes.moment(),
                                       .name = tr("Question").toStdString(),
                                       .question = TeacherQuestion()},
                                      {});
                             })),
      change(makeAction(
          this, "changeBookmark", tr("&Edit…"), {},
          onSelected([this](std::size_t index) { edit(m_lesson.bookmarks()[index], index); }))),
      update(makeAction(this, "updateBookmark", tr("&Update from the screen"),
                        {Qt::CTRL | Qt::Key_U},
                        onSelected([this](std::size_t index) { updateAt(index); }))),
      duplicate(makeAction(this, "duplicateBookmark", tr("&Duplicate"), {Qt::CTRL | Qt::Key_D},
                           onSelected([this](std::size_t index) {
                               insert(Bookmark(m_lesson.bookmarks()[index]));
                           }))),
      earlier(makeAction(this, "bookmarkEarlier", tr("Move ear&lier"),
                         {Qt::CTRL | Qt::Key_BracketLeft},
                         onSelected([this](std::size_t index) { move(index, index - 1); }))),
      later(makeAction(this, "bookmarkLater", tr("Move la&ter"), {Qt::CTRL | Qt::Key_BracketRight},
                       onSelected([this](std::size_t index) { move(index, index + 1); }))),
      remove(makeAction(this, "removeBookmark", tr("&Remove"), {},
                        onSelected([this](std::size_t index) { removeAt(index); }))),
      rename(
          makeAction(this, "nameLesson", tr("Na&me the lesson…"), {}, [this] { askForTitle(); })),
      next(makeAction(this, "nextBookmark", tr("&Next bookmark"), {Qt::Key_BracketRight},
                      [&lesson] { lesson.skip(Direction::Forward); })),
      previous(makeAction(this, "previousBookmark", tr("&Previous bookmark"), {Qt::Key_BracketLeft},
                          [&lesson] { lesson.skip(Direction::Back); })),
      forward(makeAction(this, "lessonForward", tr("Go &on in the lesson"), {}, [] {})),
      back(makeAction(this, "lessonBack", tr("&Go back in the lesson"), {}, [] {})), m_modes(modes),
      m_document(document), m_lesson(lesson), m_files(fileController),
      m_list(new QMenu(tr("&Jump to"), this))
{
    addActions({add, addSlide, addQuestion});
    addSeparator();
    addActions(editingActions());
    addAction(rename);
    addSeparator();
    addActions({forward, back, next, previous});
    addMenu(m_list);
    connect(&lesson, &LessonController::changed, this, &BookmarkMenu::refresh);
    connect(&modes.playback, &Playback::jobChanged, this, &BookmarkMenu::refresh);
    connect(m_list, &QMenu::aboutToShow, this, &BookmarkMenu::list);
    refresh();
}

std::function<void()> BookmarkMenu::onSelected(std::function<void(std::size_t)> command)
{
    // In format 1, the selection ends as soon as a jump begins, which no signal reports.
    return [this, run = std::move(command)] {
        if (const auto index = m_lesson.selected())
            run(*index);
    };
}

void BookmarkMenu::refresh()
{
    const std::size_t count = m_lesson.bookmarks().size();
    const auto selected = m_lesson.selected();
    add->setText(m_lesson.indexOfScreen() ? tr("&Change this bookmark…")
                                          : tr("&Bookmark the screen…"));
    for (QAction* action : editingActions()) {
        action->setEnabled(selected.has_value());
        action->setVisible(count > 0);
    }
    earlier->setEnabled(selected > 0U);
    later->setEnabled(selected && *selected + 1 < count);
    update->setEnabled(selected && m_modes.mode() != Mode::Slide && m_modes.isPuzzle());
    for (QAction* action : {add, addSlide, addQuestion})
        action->setEnabled(m_modes.isPuzzle() || m_modes.mode() == Mode::Slide);
    for (QAction* action : {rename, next, previous, m_list->menuAction()})
        action->setVisible(count > 0);
    const bool isLeading = m_lesson.isLeading();
    if (forward->isVisible() != isLeading || (isLeading && forward->shortcut().isEmpty())) {
        forward->setShortcut(isLeading ? Qt::Key_PageDown : QKeySequence());
        back->setShortcut(isLeading ? Qt::Key_PageUp : QKeySequence());
        forward->setVisible(isLeading);
        back->setVisible(isLeading);
    }
}

void BookmarkMenu::list()
{
    constexpr std::size_t mostListed = 200;
    m_list->clear();
    const auto all = m_lesson.bookmarks();
    for (std::size_t index = 0; index < std::min(all.size(), mostListed); ++index) {
        const QString name = localized(all[index].heading())
                                 .simplified()
                                 .left(60)
                                 .replace(u'&', QStringLiteral("&&"));
        m_list->addAction(QStringLiteral("%1  %2").arg(localized(index + 1), name), this,
                          [this, index] {
                              if (index < m_lesson.bookmarks().size())
                                  m_lesson.visit(index);
                          });
    }
}

std::vector<Bookmark> BookmarkMenu::copyOfLesson() const
{
    return {m_lesson.bookmarks().begin(), m_lesson.bookmarks().end()};
}

Bookmark BookmarkMenu::proposal() const
{
    Bookmark bookmark{.moment = m_modes.moment(), .panels = panelsOnScreen()};
    const Moment& moment = bookmark.moment;
    if (const Listing& listing = m_modes.playback.listing();
        listing.isProgram() && bookmark.panels.contains(Panel::Code))
        bookmark.language = listing.language;
    bookmark.name =
        (moment.step > 0 && moment.step != lastStep && moment.mode != BookmarkMode::Compare
             ? tr("Step %1").arg(localized(moment.step))
             : localized(bookmark.heading()))
            .toStdString();
    // The start of a run is bookmarked in order to play it.
    const bool isRace = moment.mode == BookmarkMode::Compare;
    if (moment.hasSteps() && moment.step == 0 && m_modes.activePlayback()->progress().complete) {
        bookmark.to = lastStep;
        bookmark.every = isRace ? Stride::WholeRange : strideFor(m_modes.playback);
    }
    return bookmark;
}

void BookmarkMenu::bookmarkScreen()
{
    if (AbstractPlayback* playback = m_modes.activePlayback())
        playback->pause();
    const auto index = m_lesson.indexOfScreen();
    edit(index ? m_lesson.bookmarks()[*index] : proposal(), index);
}

void BookmarkMenu::edit(Bookmark bookmark, std::optional<std::size_t> index)
{
    if ((m_document.isShown() || m_document.isLesson()) && !m_document.acceptsBookmarks())
        return;
    auto* dialog = new BookmarkDialog(bookmark, activeWindowOr(parentWidget()));
    if (index)
        dialog->setWindowTitle(tr("Change bookmark %1").arg(localized(*index + 1)));
    connect(dialog, &QDialog::accepted, this, [this, dialog, old = std::move(bookmark), index] {
        std::vector<Bookmark> all = copyOfLesson();
        const bool isInPlace = index && *index < all.size() && all[*index].moment == old.moment;
        const auto place = isInPlace ? all.begin() + static_cast<std::ptrdiff_t>(*index)
                                     : std::ranges::find(all, old.moment, &Bookmark::moment);
        if (index && place != all.end()) {
            *place = dialog->applyTo(*place);
            m_lesson.edit(all, place - all.begin());
        } else {
            m_files.withDocument([this, made = dialog->applyTo(old)] { insert(made); });
        }
    });
    dialog->open();
}

/// After the selected one. Marks of one run are kept in the order of their steps.
void BookmarkMenu::insert(const Bookmark& bookmark)
{
    std::vector<Bookmark> all = copyOfLesson();
    const auto selected = m_lesson.selected();
    auto place = selected ? all.begin() + static_cast<std::ptrdiff_t>(*selected) + 1 : all.end();
    if (m_document.format() == 1 && !all.empty() &&
        all.front().moment.hasSameRun(bookmark.moment) &&
        bookmark.moment.mode == BookmarkMode::Watch)
        place = std::ranges::upper_bound(all, bookmark.moment.step, {},
                                         [](const Bookmark& each) { return each.moment.step; });
    else if (m_document.format() == 1)
        place = all.end();
    const auto index = static_cast<std::size_t>(place - all.begin());
    all.insert(place, bookmark);
    if (m_lesson.edit(all, index) && (!bookmark.moment.job || m_lesson.index() != index))
        m_lesson.visit(index);
}

void BookmarkMenu::move(std::size_t from, std::size_t to)
{
    std::vector<Bookmark> all = copyOfLesson();
    if (std::max(from, to) >= all.size())
        return;
    const Bookmark moved = all[from];
    all.erase(all.begin() + static_cast<std::ptrdiff_t>(from));
    all.insert(all.begin() + static_cast<std::ptrdiff_t>(to), moved);
    if (m_lesson.edit(all, to) && m_lesson.index() != to)
        m_lesson.visit(to);
}

void BookmarkMenu::updateAt(std::size_t index)
{
    std::vector<Bookmark> all = copyOfLesson();
    Bookmark& bookmark = all[index];
    const Moment old = std::exchange(bookmark.moment, m_modes.moment());
    // A step number means nothing in another run, but the end does.
    if (bookmark.to && !old.hasSameRun(bookmark.moment))
        bookmark.to = lastStep;
    if (!bookmark.moment.hasSteps() || bookmark.to <= bookmark.moment.step) {
        bookmark.to.reset();
        bookmark.every = Stride::EveryStep;
    }
    m_lesson.edit(all, index);
}

void BookmarkMenu::askForTitle()
{
    auto* dialog = new QDialog(parentWidget());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("The lesson’s title"));
    auto* title = new QLineEdit(m_document.name());
    title->setObjectName("lessonTitle");
    title->setAccessibleName(dialog->windowTitle());
    title->setMinimumWidth(360);
    title->selectAll();
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(title);
    addDialogButtons(*dialog, *layout, tr("Rename"));
    connect(dialog, &QDialog::accepted, this,
            [this, title] { m_document.setTitle(title->text().simplified().toStdString()); });
    dialog->open();
}

void BookmarkMenu::removeAt(std::size_t index)
{
    std::vector<Bookmark> all = copyOfLesson();
    all.erase(all.begin() + static_cast<std::ptrdiff_t>(index));
    if (m_lesson.edit(all, {}) && !all.empty() && m_document.format() > 1)
        m_lesson.visit(std::min(index, all.size() - 1));
}

} // namespace rs::ui
