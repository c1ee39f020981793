#pragma once

#include "core/board/puzzle.h"

#include <QString>

// Files hold grids that are not puzzles. These tell them by their cells, or by what they are called.

namespace pasapas {

bool isFull(const Puzzle& grid);
/// Nothing but ones, and more of them than a puzzle has room for.
bool isMask(const Puzzle& grid);
/// Whether the ones of a mask are just the givens of a puzzle, or just its blanks.
bool masksGivens(const Puzzle& mask, const Puzzle& puzzle);
/// Whether a grid has every given of a puzzle that has some, on the same board.
bool isStageOf(const Puzzle& grid, const Puzzle& puzzle);

/// Whether a heading or a key calls what follows a solution.
bool namesSolution(const QString& words);

} // namespace pasapas
