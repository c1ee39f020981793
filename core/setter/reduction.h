#pragma once

#include "core/board/puzzle.h"
#include "core/setter/symmetry.h"

#include <stop_token>

namespace pasapas {

/// The givens of a proper puzzle that it could do without, one at a time.
CellSet redundantGivens(const Puzzle& puzzle, const std::stop_token& stop = {});

/// Takes givens from a proper puzzle until no more can go without losing its one solution, or that symmetry.
Puzzle reduced(Puzzle puzzle, Symmetry symmetry, const std::stop_token& stop = {});

} // namespace pasapas
