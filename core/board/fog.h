#pragma once

#include "core/board/puzzle.h"

namespace pasapas {

/// The cells that fog leaves in view once those are right. All of them, on a board without fog.
CellSet litCells(const Puzzle& puzzle, const CellSet& right);
/// The same for the digits that a grid has besides the givens.
CellSet litCells(const Puzzle& puzzle, const Grid& grid);

/// What a player can know of a puzzle: the givens in view, and what the part of each clue in view says by itself.
/// It is drawn as the whole puzzle is, under its fog.
Puzzle litPart(const Puzzle& puzzle, const CellSet& lit);

} // namespace pasapas
