#pragma once

#include "core/board/position.h"

namespace pasapas {

/// Empty cells, and what they must add up to.
struct OpenTotal {
    CellSet cells;
    int rest = 0;
};
/// What is left of a Balance, if its empty cells all count alike. So an arrow is a total once its circle is filled.
std::optional<OpenTotal> openTotalOf(const Position& position, const Relation& relation);

/// The sets of digits that the empty cells of a relation can share out, one each, if that is all that it asks.
std::optional<std::vector<DigitSet>> setsToShare(const Position& position, const Relation& relation);

/// Whether each cell can have one of as many digits. If so, adds to `usable` the digits that it has in some such way.
bool canShare(const Position& position, const CellSet& cells, DigitSet digits, CellOptions& usable);

/// The digits with which cells that see each other make the least, or the most. Empty if they cannot be filled.
DigitSet extremeOf(const Position& position, const CellSet& cells, bool most);
/// The same, each in a cell that can have it, so that a reader can check an addition cell by cell.
std::vector<Candidate> extremeFilling(const Position& position, const CellSet& cells, bool most);

} // namespace pasapas
