#pragma once

#include "core/board/grid.h"

namespace pasapas {

/// The sets of `count` different digits that add up to a total, those with the lowest digits first.
std::span<const DigitSet> combinations(int count, int total, DigitSet digits);

/// The sums of the few cells that stick into or out of a house, or a block of houses, among the cages.
std::vector<Sum> houseSums(const Rules& rules);

/// What the digits in those cells come to.
int totalOf(const Grid& grid, const CellSet& cells);
/// The first stated sum whose cells are filled and add up to something else, or null.
const Sum* brokenSum(const Rules& rules, const Grid& grid);

} // namespace pasapas
