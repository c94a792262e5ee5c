#include "ui/export/export_actions.h"

#include "ui/export/export_dialog.h"
#include "ui/export/slide_deck.h"
#include "ui/export/slide_painter.h"
#include "ui/modes/mode_controller.h"
#include "ui/style/style.h"
#include "ui/widgets/controls.h"

#include <QClipboard>
#include <QGuiApplication>

namespace rs::ui {

ExportActions::ExportActions(ModeController& modes, ViewSources sources, QWidget* window)
    : QObject(window), open(makeAction(this, "export", tr("Ex&port…"), {Qt::CTRL | Qt::Key_E},
                                       [this, window] { openDialog(window); })),
      copy(makeAction(this, "copyPicture", tr("&Copy the picture"), {QKeySequence::Copy},
                      [this] { copyPicture(); })),
      m_modes(modes), m_sources(std::move(sources))
{
    connect(&m_copying, &BackgroundTask::ended, this, [this](const Text& failure) {
        if (!failure.empty())
            Q_EMIT copied(failure);
    });
    open->setToolTip(tr("A picture, slides, a worksheet, an animation or a page for students"));
}

ExportRequest ExportActions::currentRequest() const
{
    ExportRequest request{.job = m_modes.job(),
                          .still = m_modes.playback.snapshot(),
                          .theme = &currentTheme(),
                          .language = m_modes.playback.listing().language};
    const auto& played = m_modes.playController.view();
    if (m_modes.mode() == Mode::Play && played && played->snapshot.picture) {
        request.still = {played, &played->snapshot};
        request.isInPlay = true;
    } else if (m_modes.mode() == Mode::Compare) {
        request.compared = m_modes.compareController.methods();
        request.measure = m_modes.compareController.measure();
        request.stepRange = {m_modes.compareController.position(),
                             m_modes.compareController.position()};
    } else {
        const ViewState view = m_sources.view();
        request.view = {.showsAlternativeView = view.showsAlternativeView};
        request.inquiry = m_modes.moment().inquiry;
    }
    return request;
}

void ExportActions::openDialog(QWidget* window)
{
    if (m_dialog == nullptr)
        m_dialog = new ExportDialog(window);
    if (AbstractPlayback* activePlayback = m_modes.activePlayback())
        activePlayback->pause();
    ExportRequest request = currentRequest();
    const auto [name, bookmarks] = m_sources.lesson();
    request.lesson.assign(bookmarks.begin(), bookmarks.end());
    request.lessonTitle = name.toStdString();
    m_dialog->suggestFolder(m_sources.folder());
    m_dialog->offer(request);
}

void ExportActions::copyPicture()
{
    ExportRequest request = currentRequest();
    if (!request.still || m_modes.mode() == Mode::Slide)
        return;
    request.size = {1920, 1080};
    const auto copyImage = [this](const QImage& image) {
        QGuiApplication::clipboard()->setImage(image);
        Q_EMIT copied(Text::tr("The picture is copied, for pasting into slides."));
    };
    const auto render = [request](const std::stop_token& stop) {
        const ExportControl control{stop};
        return renderSlide(request, SlideDeck(request, control).slideAt(0, control));
    };
    if (request.compared.empty()) {
        copyImage(render({}));
        return;
    }
    // The methods have to be run again.
    Q_EMIT copied(Text::tr("Drawing the comparison…"));
    m_copying.start(
        [render, copyImage](const std::stop_token& stop, const BackgroundTask::Post& post) {
            post([copyImage, image = render(stop)] { copyImage(image); });
        });
}

} // namespace rs::ui
