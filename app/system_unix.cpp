#include "app/system.h"

#include "core/i18n/error.h"
#include "core/input/characters.h"

#include <QStringDecoder>

#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <unistd.h>

namespace rs::app {

void prepareStreams()
{
    std::signal(SIGXFSZ, SIG_IGN);
}

std::vector<std::string> commandLine(std::span<char*> typed)
{
    std::vector<std::string> words;
    for (const char* bytes : typed) {
        QStringDecoder decode(QStringConverter::System, QStringConverter::Flag::Stateless);
        const QString word = decode(bytes);
        if (decode.hasError()) {
            throw Error(Text::tr("The encoding of %1 is unknown. Set the terminal to UTF-8.")
                            .with(inQuotes(word.toStdString())));
        }
        words.push_back(word.toStdString());
    }
    return words;
}

bool writeTo(std::FILE* stream, std::string_view text)
{
    return std::fwrite(text.data(), 1, text.size(), stream) == text.size();
}

bool isPipeClosed()
{
    return errno == EPIPE;
}

bool canShowProgress()
{
    return isatty(STDERR_FILENO) != 0;
}

QByteArray readSomeInput()
{
    QByteArray bytes(std::feof(stdin) != 0 ? 0 : 1 << 16, 0);
    return bytes.left(static_cast<qsizetype>(std::fread(bytes.data(), 1, bytes.size(), stdin)));
}

void endWith(int status)
{
    std::exit(status);
}

void endAsSignalled(int signal)
{
    std::raise(signal);
    std::_Exit(128 + signal); // A container's first process survives the raised signal.
}

void choosePlatformForWindow()
{
#ifdef Q_OS_MACOS
    // With FreeType, text is measured and drawn as on the other systems.
    if (!qEnvironmentVariableIsSet("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "cocoa:fontengine=freetype");
#endif
}

void choosePlatformForDrawing()
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
}

} // namespace rs::app
