#pragma once

#include "core/formats/text/block.h"
#include "core/formats/text/row.h"

#include <span>

namespace pasapas {

/// Fewer lines of figures are a title, a date or a total.
inline constexpr int fewestRows = 3;

/// Says why lines that no layout covers make no grid, with a block for each grid that they were meant as. Figures that
/// were never meant as one give none. `ruled` if rule words stand beside them, and `amongLines` if 4×4s on lines do.
std::vector<Block> leftoversOf(std::span<const GridLine> lines, bool ruled, bool amongLines);

/// For lines that can be read as more than one grid.
ReadError unclearPlace(qint64 line, bool table);

} // namespace pasapas
