#pragma once

#include "core/formats/line_source.h"
#include "core/formats/reading.h"

namespace pasapas {

/// SudokuWiki's links and packed strings: classic, diagonal, jigsaw and killer.
std::optional<Reading> readSudokuWiki(const TextLine& line);

} // namespace pasapas
