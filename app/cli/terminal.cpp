#include "app/cli/terminal.h"

#include <QByteArray>

#include <cstdlib>
#include <iostream>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>
#else
#include <unistd.h>
#endif

namespace pasapas::cli {

#ifdef Q_OS_WIN

namespace {

HANDLE handleOf(int descriptor)
{
    return reinterpret_cast<HANDLE>(_get_osfhandle(descriptor));
}

} // namespace

void setUpTerminal()
{
    // The console outlives the program.
    static const UINT codePage = GetConsoleOutputCP();
    std::atexit([] {
        std::cout.flush();
        std::fflush(nullptr);
        SetConsoleOutputCP(codePage);
    });
    SetConsoleOutputCP(CP_UTF8);
    for (std::FILE* stream : {stdin, stdout, stderr})
        // At the keyboard, only text mode takes Ctrl+Z for the end.
        if (stream != stdin || !isTerminal(stdin))
            _setmode(fileno(stream), _O_BINARY);
    for (std::FILE* stream : {stdout, stderr})
        if (DWORD mode = 0; GetConsoleMode(handleOf(fileno(stream)), &mode))
            SetConsoleMode(handleOf(fileno(stream)), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

bool isTerminal(int descriptor)
{
    // _isatty() would count NUL as one.
    DWORD mode = 0;
    return GetConsoleMode(handleOf(descriptor), &mode) != 0;
}

bool takesEscapes(std::FILE* stream)
{
    DWORD mode = 0;
    return GetConsoleMode(handleOf(fileno(stream)), &mode) && (mode & ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

#else

void setUpTerminal() {}

bool isTerminal(int descriptor)
{
    return isatty(descriptor) != 0;
}

bool takesEscapes(std::FILE* stream)
{
    return isTerminal(stream) && qgetenv("TERM") != "dumb";
}

#endif

bool isTerminal(std::FILE* stream)
{
    return isTerminal(fileno(stream));
}

void showProgress(const std::string& line)
{
    ++progressLines;
    if (takesEscapes(stderr))
        std::fputs(("\x1b[K" + line + '\r').c_str(), stderr);
}

} // namespace pasapas::cli
