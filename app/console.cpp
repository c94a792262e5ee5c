#include "app/console.h"

#include "app/system.h"
#include "core/engine/run/progress.h"
#include "core/engine/run/stop.h"
#include "core/i18n/error.h"
#include "ui/files/text_file.h"
#include "ui/i18n/language.h"

#include <QRegularExpression>

#include <cstdlib>

namespace rs::app {
namespace {

[[noreturn]] void failOutput()
{
    if (isPipeClosed()) // The reader has closed the pipe, as `head` does, so exit silently.
        std::_Exit(static_cast<int>(ErrorKind::System));
    throw Error(Text::tr("Can’t write the output: %1.").with(ui::causeOf(qt_error_string())), {},
                ErrorKind::System);
}

} // namespace

std::string inWords(const Text& text)
{
    return ui::localized(text).replace(QChar::Nbsp, u' ').toStdString();
}

std::string onOneLine(const Text& text)
{
    static const QRegularExpression breaks(QStringLiteral(R"([\p{Cc}\p{Zl}\p{Zp}]+)"));
    return QString::fromStdString(inWords(text)).replace(breaks, QStringLiteral(" ")).toStdString();
}

void printLine(const std::string& line)
{
    if (!writeTo(stdout, line + '\n'))
        failOutput();
}

void printLine(const Text& text)
{
    printLine(inWords(text));
}

void finishOutput()
{
    if (std::fflush(stdout) == EOF)
        failOutput();
}

std::string readStandardInput()
{
    const Text name = Text::tr("the standard input");
    return ui::readText(name, [&] {
        QByteArray bytes = readSomeInput();
        if (std::ferror(stdin) != 0)
            throw ui::readError(name, qt_error_string());
        return bytes;
    });
}

void printError(const Text& text)
{
    writeTo(stderr, "riddlescope: " + inWords(text) + '\n');
}

void printCautions(const Job& job)
{
    const auto warn = [](const Text& caution) {
        if (!caution.empty())
            printError(Text::tr("warning: %1").with(caution));
    };
    for (const Setting& setting : *job.declared) {
        if (!setting.appliesTo(job.algorithm->id) &&
            job.settings.at(setting.key) != setting.initial)
            warn(Text::tr("%1 has no effect on the method %2, only on %3.")
                     .with(setting.key, job.algorithm->id, setting.onlyFor));
    }
    if (job.puzzle->isWritten())
        warn(job.description().caution);
}

void runTo(Stepper& stepper, Step target, const std::stop_token& stop, EventFilter wanted,
           const std::function<void()>& visit)
{
    const auto progress = std::make_shared<ProgressLine>();
    reportProgressTo(stepper, [shown = std::weak_ptr(progress)](const Text& activity) {
        if (const auto line = shown.lock())
            line->show([&] { return activity; });
    });
    while (stepper.position() < target && !stepper.finished()) {
        throwIfStopped(stop);
        stepper.run(std::min(stepper.stride(), target - stepper.position()), wanted);
        if (wanted.matches(stepper.event())) {
            progress->wipe();
            visit();
        }
        progress->show([&] {
            const Counter counter = stepper.counters().back();
            return Text::tr("Step %1; %2: %3")
                .with(stepper.position(), counter.label, counter.reading());
        });
    }
}

ProgressLine::ProgressLine() : m_isOnTerminal(canShowProgress())
{
    m_clock.start();
}

void ProgressLine::show(const std::function<Text()>& describe, std::optional<double> share)
{
    constexpr int width = 20;
    if (!m_isOnTerminal || !m_clock.hasExpired(m_isShown ? 150 : 500))
        return;
    m_clock.start();
    const auto filled = static_cast<std::size_t>(share.value_or(0) * width);
    const std::string bar =
        share ? "[" + std::string(filled, '#') + std::string(width - filled, '.') + "] " : "";
    writeTo(stderr,
            '\r' + bar + inWords(Text::tr("%1. Ctrl+C stops.").with(describe())) + "\x1b[K");
    m_isShown = true;
}

void ProgressLine::wipe()
{
    if (std::exchange(m_isShown, false))
        writeTo(stderr, "\r\x1b[K");
}

} // namespace rs::app
