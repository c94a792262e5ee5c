#include "app/console.h"

#include "core/text/error.h"
#include "ui/language.h"

#include <QElapsedTimer>

#include <cerrno>
#include <cstdio>
#include <system_error>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace rs::app {
namespace {

[[noreturn]] void failOutput()
{
    throw Error(
        Text::tr("Can’t write the output: %1.").with(std::generic_category().message(errno)), {},
        Fault::System);
}

/// One line on standard error that is rewritten in place, and wiped at the end.
class ProgressLine {
public:
    ProgressLine() { m_clock.start(); }
    ~ProgressLine() { wipe(); }
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;

    /// `describe` is called only if it is time for a new line.
    template <class Describe>
    void show(const Describe& describe)
    {
        if (!m_onTerminal || !m_clock.hasExpired(500))
            return;
        m_clock.start();
        std::fprintf(stderr, "\r%s\x1b[K",
                     inWords(Text::tr("%1. Ctrl+C stops.").with(describe())).c_str());
        m_shown = true;
    }

    void wipe()
    {
        if (std::exchange(m_shown, false))
            std::fputs("\r\x1b[K", stderr);
    }

private:
    QElapsedTimer m_clock;
    bool m_onTerminal = isatty(fileno(stderr)) != 0;
    bool m_shown = false;
};

} // namespace

std::string inWords(const Text& text)
{
    return ui::localized(text).toStdString();
}

void printLine(const std::string& line)
{
    if (std::fputs(line.c_str(), stdout) == EOF || std::fputc('\n', stdout) == EOF)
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

void printError(const Text& text)
{
    std::fprintf(stderr, "riddlescope: %s\n", inWords(text).c_str());
}

void runTo(Stepper& stepper, Step target, Filter wanted, const std::function<void()>& visit)
{
    const auto progress = std::make_shared<ProgressLine>();
    stepper.reportTo([shown = std::weak_ptr(progress)](const Text& labour) {
        if (const auto line = shown.lock())
            line->show([&] { return labour; });
    });
    while (stepper.position() < target && !stepper.finished()) {
        stepper.run(std::min(stepper.stride(), target - stepper.position()), wanted);
        if (wanted.matches(stepper.event())) {
            progress->wipe();
            visit();
        }
        progress->show([&] {
            const Counter counter = stepper.counters().back();
            return Text::tr("Step %1; %2: %3")
                .with(stepper.position(), counter.label, counter.value);
        });
    }
}

void seek(Stepper& stepper, Step target, const std::string& option)
{
    runTo(stepper, target);
    if (target != lastStep && stepper.position() < target) {
        throw Error(Text::tr("There is no step %1. This run has steps 0 to %2.")
                        .with(target, stepper.position()),
                    option);
    }
}

} // namespace rs::app
