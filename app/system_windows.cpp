// A console is read and written in UTF-16, so that its code page doesn't matter. Files and pipes
// carry UTF-8, as on the other systems.
#include "app/system.h"

#include <array>
#include <cstdlib>
#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>

// It needs windows.h.
#include <shellapi.h>

namespace rs::app {
namespace {

/// With FreeType, text is measured and drawn as on the other systems.
constexpr const char* windowsPlatform = "windows:fontengine=freetype";

bool isConsole(HANDLE handle)
{
    DWORD mode = 0;
    return GetConsoleMode(handle, &mode) != 0;
}

/// riddlescope.exe starts with no console, so it borrows that of whoever started it, once it has
/// something to say. Returns null if there is none.
HANDLE handleOf(DWORD stream)
{
    HANDLE own = GetStdHandle(stream);
    const DWORD type = GetFileType(own);
    if (type == FILE_TYPE_DISK || type == FILE_TYPE_PIPE || isConsole(own))
        return own;
    static HANDLE borrowed = AttachConsole(ATTACH_PARENT_PROCESS) != 0
                                 ? CreateFileW(L"CONOUT$", GENERIC_READ | GENERIC_WRITE,
                                               FILE_SHARE_WRITE, nullptr, OPEN_EXISTING, 0, nullptr)
                                 : nullptr;
    // Any other device is NUL, unless it has now turned out to be the console.
    return type == FILE_TYPE_CHAR ? own : borrowed;
}

} // namespace

void prepareStreams()
{
    for (std::FILE* stream : {stdin, stdout, stderr}) {
        if (_fileno(stream) >= 0)
            _setmode(_fileno(stream), _O_BINARY);
    }
}

std::vector<std::string> commandLine(std::span<char*> /*typed*/)
{
    int count = 0;
    wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
    std::vector<std::string> words;
    for (int i = 1; i < count; ++i)
        words.push_back(QString::fromWCharArray(wide[i]).toStdString());
    LocalFree(static_cast<void*>(wide));
    return words;
}

bool writeTo(std::FILE* stream, std::string_view text)
{
    // Asking the system costs more than the writing, so a long output asks only once.
    static bool isOutputRedirected = false;
    if (stream == stdout && isOutputRedirected)
        return std::fwrite(text.data(), 1, text.size(), stream) == text.size();
    HANDLE handle = handleOf(stream == stdout ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
    if (handle != nullptr && !isConsole(handle)) {
        isOutputRedirected = isOutputRedirected || stream == stdout;
        return std::fwrite(text.data(), 1, text.size(), stream) == text.size();
    }

    const std::wstring wide = QString::fromStdString(std::string(text)).toStdWString();
    if (handle == nullptr) {
        // After a double click, an error has nowhere else to go.
        if (stream == stderr)
            MessageBoxW(nullptr, wide.c_str(), L"Riddlescope", MB_ICONERROR);
        return true;
    }
    DWORD written = 0;
    return WriteConsoleW(handle, wide.data(), static_cast<DWORD>(wide.size()), &written, nullptr) !=
           0;
}

bool isPipeClosed()
{
    const DWORD code = GetLastError();
    return code == ERROR_NO_DATA || code == ERROR_BROKEN_PIPE || code == ERROR_PIPE_NOT_CONNECTED;
}

bool canShowProgress()
{
    HANDLE errors = GetStdHandle(STD_ERROR_HANDLE);
    DWORD mode = 0;
    return GetConsoleMode(errors, &mode) != 0 &&
           SetConsoleMode(errors, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

QByteArray readSomeInput()
{
    HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
    if (!isConsole(input)) {
        QByteArray bytes(1 << 16, 0);
        return bytes.left(static_cast<qsizetype>(std::fread(bytes.data(), 1, bytes.size(), stdin)));
    }
    constexpr wchar_t controlZ = 0x1a;
    std::array<wchar_t, 4096> line{};
    DWORD length = 0;
    if (ReadConsoleW(input, line.data(), static_cast<DWORD>(line.size()), &length, nullptr) == 0 ||
        line.front() == controlZ)
        return {};
    return QString::fromWCharArray(line.data(), length).toUtf8();
}

void endWith(int status)
{
    // MinGW's libstdc++ can hang as it is unloaded, if Windows has just ended another thread.
    std::fflush(nullptr);
    TerminateProcess(GetCurrentProcess(), static_cast<UINT>(status));
    std::_Exit(status);
}

void endAsSignalled(int /*signal*/)
{
    // `raise` would exit with 3, which means that a limit was exceeded.
    endWith(static_cast<int>(STATUS_CONTROL_C_EXIT));
}

void choosePlatformForWindow()
{
    if (!qEnvironmentVariableIsSet("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", windowsPlatform);
}

void choosePlatformForDrawing()
{
    // It needs no display, and unlike the offscreen platform it finds the computer's fonts.
    qputenv("QT_QPA_PLATFORM", windowsPlatform);
}

} // namespace rs::app
