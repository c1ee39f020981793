#pragma once

#include "core/formats/text/block.h"

namespace pasapas {

/// The puzzles that a line has in one word each, beside which it may hold a rating, a hash, other columns or the rest
/// of a link. None if no part of it is meant as one. Words short enough to be rows are left to the grids, unless it is
/// `lastResort`.
std::optional<Block> readPuzzleLine(const QString& text, qint64 line, bool lastResort = false);

/// The cells of a line whose rule words have been taken off its end. Here any number of them is meant as a puzzle.
WrittenCells cellsBeforeRules(const QString& text);

} // namespace pasapas
