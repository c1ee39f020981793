#pragma once

#include "core/formats/reading.h"
#include "core/scan/vision_plugin.h"

namespace pasapas {

/// A puzzle as a picture shows it.
struct Scan {
    Sheet sheet{};
    std::optional<Plan> draft{}; ///< If its regions have a flaw. The sheet then has the rules of a Latin square.
    CellSet doubts{};            ///< The cells that a person should look at.
    GridReading reading{};
    QImage picture{};         ///< The whole picture, or the page.
    bool unreadMarks = false; ///< It has more rules than were read, so the sheet would be another puzzle.
    bool convincing = false;  ///< Crosswords, tables, logos and empty grids are ruled as a sudoku is, but are not this.
};

/// Chooses the likeliest reading of the whole grid. The rules decide among doubtful readings of what is printed, and
/// never touch the player's digits.
Scan scanOf(GridReading reading, const std::stop_token& stop = {});

} // namespace pasapas
