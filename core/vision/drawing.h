#pragma once

#include "core/vision/glyphs.h"

namespace pasapas::vision {

/// Reads all that is drawn on a grid but its digits: walls, diagonals, where totals stand, and other marks.
TurnVotes readDrawing(const FlatGrid& grid, GridReading& reading);
/// Then reads the totals, of a grid that stands upright.
void readTotals(const FlatGrid& grid, GridReading& reading);

} // namespace pasapas::vision
