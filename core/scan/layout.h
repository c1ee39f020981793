#pragma once

#include "core/scan/guess.h"

namespace pasapas {

/// The board that a grid's lines and totals show.
struct SeenBoard {
    GridGuess guess{}; ///< With no digits.
    std::vector<GuessChange> changes{};
    CellSet doubts{};     ///< Where the lines and the totals disagree.
    bool walled = false;  ///< Its boxes, its regions or its cages are plainly drawn.
    bool strange = false; ///< It has walls, numbers or shading that are none of those.
};

SeenBoard layoutOf(const GridReading& reading);

} // namespace pasapas
