#pragma once

#include "core/board/grid.h"

namespace pasapas {

/// The sets of `count` different digits that add up to a total, those with the lowest digits first.
std::span<const DigitSet> combinations(int count, int total, DigitSet digits);

struct SetAndSum {
    DigitSet digits;
    std::uint8_t total = 0;
};
/// Every set of so many digits, those with the lowest digits first.
std::span<const SetAndSum> setsOfSize(int count);
int sumOf(DigitSet digits);

/// For cells that see each other: leaves them only usable digits, and a needed one to the only cell that can have it.
/// Returns whether each has some left.
bool shareOut(std::span<const Cell> cells, DigitSet usable, DigitSet needed, CellOptions& options);

/// What the digits in those cells come to.
int totalOf(const Grid& grid, const CellSet& cells);

} // namespace pasapas
