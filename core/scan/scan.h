#pragma once

#include "core/formats/reading.h"
#include "core/scan/vision_plugin.h"

namespace pasapas {

/// A puzzle as a picture shows it.
struct Scan {
    Sheet sheet;
    CellSet doubts; ///< The cells that a person should look at.
    GridReading reading;
    QImage picture;          ///< The whole picture, or the page.
    bool otherBoard = false; ///< It is not a classic, so its digits alone would be another puzzle.
};

/// Chooses a reading of each cell. The rules decide among doubtful readings of the givens, and never touch the
/// player's.
Scan scanOf(GridReading reading);
/// Crosswords, tables and empty grids are ruled as a sudoku is.
bool looksLikePuzzle(const GridReading& reading);

} // namespace pasapas
