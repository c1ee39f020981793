#pragma once

#include "core/formats/line_source.h"
#include "core/formats/reading.h"

namespace pasapas {

/// sudoku.coach's `SCv7_32_` strings, alone or in a link: deflated JSON in base 32.
std::optional<Reading> readSudokuCoach(const TextLine& line);

} // namespace pasapas
