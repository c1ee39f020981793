#pragma once

#include <cstdio>
#include <string>
#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace pasapas::cli {

inline bool isTerminal(std::FILE* stream)
{
#ifdef _WIN32
    return _isatty(_fileno(stream)) != 0;
#else
    return isatty(fileno(stream)) != 0;
#endif
}

/// On a terminal alone. The cursor is left at the start of the line, and the line is shorter than a puzzle, which then
/// covers it.
inline void showProgress(const std::string& line)
{
    if (isTerminal(stderr))
        std::fputs(("\x1b[K" + line + '\r').c_str(), stderr);
}

} // namespace pasapas::cli
