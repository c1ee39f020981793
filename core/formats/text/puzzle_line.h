#pragma once

#include "core/formats/reading.h"
#include "core/formats/text/row.h"

namespace pasapas {

/// The puzzles in a line that may also hold a rating, a hash, a solution, other columns or the rest of a link. None if
/// no part of it is meant as one. Sixteen cells alone are left to the grids, since they may be a row.
std::vector<Reading> readPuzzleLine(const std::vector<Token>& tokens, const Row& row);

/// The puzzle of a line whose rule words have been taken off its end. Here any number of cells is meant as one.
std::optional<Reading> readRuledLine(const std::vector<Token>& tokens, const Row& row, const QString& ruleWords);

} // namespace pasapas
