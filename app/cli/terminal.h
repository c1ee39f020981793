#pragma once

#include <atomic>
#include <cstdio>
#include <string>
#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace pasapas::cli {

inline bool isTerminal(int descriptor)
{
#ifdef _WIN32
    return _isatty(descriptor) != 0;
#else
    return isatty(descriptor) != 0;
#endif
}

inline bool isTerminal(std::FILE* stream)
{
    return isTerminal(fileno(stream));
}

/// How many have been shown.
inline std::atomic<unsigned> progressLines = 0;

/// On a terminal alone. The cursor is left at the start of the line, and the line is shorter than a puzzle, which then
/// covers it.
inline void showProgress(const std::string& line)
{
    ++progressLines;
    if (isTerminal(stderr))
        std::fputs(("\x1b[K" + line + '\r').c_str(), stderr);
}

} // namespace pasapas::cli
