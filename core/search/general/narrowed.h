#pragma once

#include "core/board/cell.h"

namespace pasapas::general {

/// What a rule leaves to some of its cells. One is made for a search, and written over by each rule in turn.
struct Narrowed {
    int count = 0;
    std::array<Cell, maxCells> cells{};
    std::array<DigitSet, maxCells> options{}; ///< Of those cells, in their order. Any may be empty.
    DigitSet needed;                          ///< Digits that the open ones among them must hold.
    CellOptions scratch{};                    ///< Room for the rule to work in.
};

} // namespace pasapas::general
