#pragma once

#include "core/formats/line_source.h"
#include "core/formats/reading.h"

namespace pasapas {

/// Sudoku Exchange's short links, and SudokuPad's `scf` ids, which have the same code.
std::optional<Reading> readSudokuExchange(const TextLine& line);

} // namespace pasapas
