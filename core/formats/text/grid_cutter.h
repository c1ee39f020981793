#pragma once

#include "core/formats/text/block.h"

namespace pasapas {

/// Cuts rows that belong together into grids. Every row ends up in a grid, or is a label or a title, or else is
/// reported as the fault of a block. Figures that were never meant as a grid give none.
std::vector<Block> cutIntoGrids(std::vector<Row> rows, const QString& ruleWords);

} // namespace pasapas
