#pragma once

#include "core/scan/guess.h"

namespace pasapas {

/// What a grid shows, as it is being put together.
struct SeenBoard {
    GridGuess guess{};
    std::vector<GuessChange> changes{};
    CellSet doubts{};     ///< Where the lines and the totals disagree.
    bool walled = false;  ///< Its boxes, its regions or its cages are plainly drawn.
    bool strange = false; ///< It has walls, numbers or shading that are none of those.
    std::optional<Wall> cageWall{};

    /// Unless it is too unlikely.
    void offer(GuessChange change)
    {
        if (change.cost < clearCost)
            changes.push_back(std::move(change));
    }
};

// In this order, since the walls of cages are no regions', and a windoku's shading is no diagonal.
void readCages(const GridReading& reading, SeenBoard& seen);
void readRegions(const GridReading& reading, SeenBoard& seen);
void readDiagonals(const GridReading& reading, SeenBoard& seen);

} // namespace pasapas
