#include "ui/files/document.h"

#include "core/riddle/riddle_writing.h"
#include "ui/files/bundled.h"
#include "ui/files/text_file.h"
#include "ui/language.h"

#include <QFileInfo>
#include <QScopedValueRollback>

namespace rs::ui {

Document::Document(Lesson& lesson, QObject* parent) : QObject(parent), m_lesson(lesson)
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(350);
    connect(&m_pause, &QTimer::timeout, this, &Document::apply);
    connect(&lesson.player, &Player::loaded, this, &Document::followLesson);
    connect(&lesson.player, &Player::positionChanged, this, [this] {
        if (m_lesson.player.isSettled())
            m_boundFor.reset();
    });
    connect(&lesson.player, &Player::failed, this, [this](const Error& error) {
        if (!m_isShown || m_problem || !error.place())
            return;
        m_problem = error;
        Q_EMIT changed();
    });
}

QString Document::name() const
{
    if (m_riddle && !m_riddle->job.title.empty())
        return QString::fromStdString(m_riddle->job.title).simplified();
    if (!m_path.isEmpty())
        return QFileInfo(m_path).completeBaseName();
    return m_riddle && !m_riddle->job.puzzle->isWritten() ? tr("My lesson") : tr("My puzzle");
}

std::span<const Bookmark> Document::bookmarks() const
{
    return m_isShown && m_riddle && !m_lesson.isHandedOver() ? m_riddle->bookmarks
                                                             : std::span<const Bookmark>();
}

const Bookmark* Document::bookmarkHere() const
{
    const auto& now = m_lesson.player.snapshot();
    const auto all = bookmarks();
    const auto here = std::ranges::find_if(all, [&](const Bookmark& each) {
        return now && (each.step == now->step || (now->answer && each.step > now->step));
    });
    return here == all.end() ? nullptr : &*here;
}

void Document::take(const std::string& text, const QString& path)
{
    m_pause.stop();
    m_hasCrLf = text.find("\r\n") != std::string::npos;
    m_text =
        QByteArray::fromStdString(text).replace("\r\n", "\n").replace('\r', '\n').toStdString();
    m_savedText = m_text;
    m_path = path;
    m_bundledId.clear();
    m_exists = true;
    m_riddle.reset();
    m_boundFor.reset();
    m_resumeAt = read() ? m_riddle->step : 0;
}

void Document::open(const std::string& text, const QString& path)
{
    take(text, path);
    Q_EMIT replaced();
    show();
}

void Document::openBundled(const std::string& id)
{
    open(bundledText(id));
    m_bundledId = id;
}

void Document::retell()
{
    if (m_bundledId.empty() || !m_exists || !m_path.isEmpty() || isModified())
        return;
    Overrides kept{.algorithm = m_riddle->job.algorithm->id};
    for (const Setting& setting : m_riddle->job.puzzle->settings) {
        if (!setting.isInTextOnly)
            kept.settings.emplace_back(setting.key, m_riddle->job.settings.at(setting.key));
    }
    const std::string text = bundledText(m_bundledId);
    m_text = m_savedText = patchRiddle(text, readRiddle(text, kept));
    if (m_isShown)
        apply();
    else
        read();
}

void Document::recover(const std::string& text, const QString& path)
{
    open(text, path);
    m_savedText.clear();
    Q_EMIT changed();
}

void Document::adopt()
{
    take(writeRiddle(m_lesson.ownJob()), {});
    m_isShown = true;
    Q_EMIT replaced();
    Q_EMIT changed();
}

void Document::overrideWith(const Job& job)
{
    if (m_isSound) {
        patch({job, m_riddle->step, m_riddle->bookmarks});
        m_savedText = m_text;
        show();
    }
}

void Document::close()
{
    m_pause.stop();
    m_exists = false;
    m_isShown = false;
    Q_EMIT changed();
}

bool Document::read()
{
    try {
        m_riddle = readRiddle(m_text);
        m_problem.reset();
    } catch (const Error& error) {
        m_problem = error;
    }
    return m_isSound = !m_problem;
}

void Document::show()
{
    const QScopedValueRollback loading(m_isLoading, true);
    Q_EMIT aboutToShow();
    m_isShown = true;
    if (m_riddle) {
        m_lesson.setMode(Mode::Watch);
        m_lesson.open(m_riddle->job);
        m_lesson.player.goTo(m_resumeAt);
    }
    Q_EMIT changed();
    Q_EMIT shown();
}

void Document::setAside()
{
    if (!m_isShown)
        return;
    flush();
    m_resumeAt = stepOnShow();
    m_isShown = false;
    Q_EMIT changed();
}

Step Document::stepOnShow() const
{
    return m_lesson.isHandedOver() ? 0 : m_boundFor.value_or(m_lesson.player.position());
}

void Document::type(const std::string& text)
{
    if (std::exchange(m_text, text) == text)
        return;
    m_pause.start();
    Q_EMIT changed();
}

void Document::flush()
{
    if (m_pause.isActive())
        apply();
}

/// The author stays where they were: at the same step or, in a written puzzle, at the answer.
void Document::apply()
{
    m_pause.stop();
    const std::optional<Riddle> before = m_riddle;
    const auto& now = m_lesson.player.snapshot();
    if (read()) {
        const QScopedValueRollback loading(m_isLoading, true);
        Step step =
            now && now->answer && m_riddle->job.puzzle->isWritten() ? lastStep : stepOnShow();
        if (!before || before->step != m_riddle->step || before->job.puzzle != m_riddle->job.puzzle)
            step = m_riddle->step;
        m_lesson.open(m_riddle->job);
        m_lesson.player.goTo(step);
        m_boundFor = step;
    }
    Q_EMIT changed();
}

void Document::followLesson()
{
    if (m_isLoading)
        return;
    m_boundFor.reset();
    if (m_isShown && !m_pause.isActive() && m_isSound) {
        // Trying other settings on a gallery's puzzle makes nothing that could be lost.
        const bool isUntouched = m_path.isEmpty() && !isModified();
        patch({m_lesson.ownJob(), m_riddle->step, m_riddle->bookmarks});
        m_savedText = isUntouched ? m_text : m_savedText;
        Q_EMIT changed();
    }
}

void Document::patch(const Riddle& wanted)
{
    m_text = patchRiddle(m_text, wanted);
    read();
}

void Document::setBookmarks(const std::vector<Bookmark>& bookmarks)
{
    flush();
    if (m_isSound)
        patch({m_riddle->job, m_riddle->step, bookmarks});
    Q_EMIT changed();
}

void Document::save(const QString& path)
{
    flush();
    std::string text = m_text;
    if (m_isSound) {
        const auto& now = m_lesson.player.snapshot();
        const bool staysLast = m_isShown && m_riddle->step == lastStep && now && now->answer;
        const Step step = m_isShown ? stepOnShow() : m_resumeAt;
        text = patchRiddle(text, {m_riddle->job, staysLast ? lastStep : step, m_riddle->bookmarks});
    }
    writeTextFile(path, m_hasCrLf
                            ? QByteArray::fromStdString(text).replace("\n", "\r\n").toStdString()
                            : text);
    m_path = path;
    m_savedText = text;
    if (std::exchange(m_text, text) != text)
        read();
    Q_EMIT changed();
}

} // namespace rs::ui
