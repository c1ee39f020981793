#pragma once

#include "core/board/grid.h"
#include "core/board/kinds/cages.h"
#include "core/board/random.h"

// Regions and cages, drawn at random around a solution.
namespace pasapas {

/// Bends the regions of a jigsaw by trading cells that hold the same digit, so the grid stays a solution.
void bendRegions(Plan& plan, const Grid& solution, Random& random);

/// Divides cells into connected cages of different digits, mostly of `usual` cells or fewer.
std::vector<Cage> drawCages(const Rules& rules, CellSet cells, const Grid& solution, int usual, Random& random);

} // namespace pasapas
