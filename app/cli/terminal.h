#pragma once

#include <atomic>
#include <cstdio>
#include <string>

namespace pasapas::cli {

/// Has the standard streams pass bytes as they are, and a console take UTF-8 and ANSI escapes. Only Windows needs it.
void setUpTerminal();

bool isTerminal(int descriptor);
bool isTerminal(std::FILE* stream);
/// Whether it is a terminal that obeys ANSI escapes.
bool takesEscapes(std::FILE* stream);

/// How many have been shown.
inline std::atomic<unsigned> progressLines = 0;

/// On a terminal alone. The cursor is left at the start of the line, and the line is shorter than a puzzle, which then
/// covers it.
void showProgress(const std::string& line);

} // namespace pasapas::cli
