#pragma once

#include "core/formats/text/block.h"

namespace pasapas {

/// The grids of a table whose rows are all as long, and whose empty rows and columns may be margins, gaps between
/// grids, or parts of them. Where that leaves a choice, the one that gives proper puzzles wins; where it still does,
/// the result is one block with that fault. None if no grid fits the table.
std::vector<Block> layOutTable(std::span<const Row> rows, const QString& ruleWords);

} // namespace pasapas
