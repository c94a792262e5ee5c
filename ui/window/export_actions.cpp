#include "ui/window/export_actions.h"

#include "ui/export/slide.h"
#include "ui/panels/controls.h"
#include "ui/panels/look.h"
#include "ui/playback/lesson.h"
#include "ui/window/export_dialog.h"

#include <QClipboard>
#include <QGuiApplication>

namespace rs::ui {

ExportActions::ExportActions(Lesson& lesson, Sights sights, QWidget* window)
    : QObject(window), open(makeAction(this, "export", tr("Ex&port…"), {Qt::CTRL | Qt::Key_E},
                                       [this, window] { openDialog(window); })),
      copy(makeAction(this, "copyPicture", tr("&Copy the picture"), {QKeySequence::Copy},
                      [this] { copyPicture(); })),
      m_lesson(lesson), m_sights(std::move(sights))
{
    open->setToolTip(tr("A picture, slides, a worksheet, an animation or a page for students"));
}

ExportRequest ExportActions::onShow() const
{
    ExportRequest request{
        .job = m_lesson.job(), .still = m_lesson.player.snapshot(), .theme = &currentTheme()};
    const auto& played = m_lesson.coach.situation();
    if (m_lesson.mode() == Mode::Play && played && played->snapshot.picture) {
        request.still = {played, &played->snapshot};
        request.isByHand = true;
    } else if (m_lesson.mode() == Mode::Compare) {
        request.job = m_lesson.race.lane(0).job();
        request.still = m_lesson.race.lane(0).snapshot();
    } else {
        const ViewState view = m_sights.view();
        request.view = {.eyes = view.eyes, .isSwitched = view.isSwitched};
    }
    return request;
}

Text ExportActions::remark() const
{
    return m_lesson.mode() == Mode::Compare
               ? Text::tr("This is the first method alone. Ctrl+C in the window copies them all.")
               : Text();
}

void ExportActions::openDialog(QWidget* window)
{
    if (m_dialog == nullptr)
        m_dialog = new ExportDialog(window);
    if (Playback* playback = m_lesson.playback())
        playback->pause();
    m_dialog->offer(onShow(), remark());
}

void ExportActions::copyPicture()
{
    ExportRequest request = onShow();
    if (!request.still)
        return;
    request.size = {1920, 1080};
    QGuiApplication::clipboard()->setImage(m_lesson.mode() == Mode::Compare
                                               ? m_sights.race()
                                               : SlidePainter(request).render(*request.still));
    Q_EMIT copied(Text::tr("The picture is copied, for pasting into slides."));
}

} // namespace rs::ui
