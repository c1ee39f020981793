#pragma once

#include "core/board/relation.h"

#include <span>

namespace pasapas {

inline DigitSet optionsAmong(std::span<const Cell> cells, const CellOptions& options)
{
    DigitSet any;
    for (const Cell cell : cells)
        any |= options[cell.index()];
    return any;
}

inline bool eachCanTake(std::span<const Cell> cells, DigitSet digits, const CellOptions& options)
{
    return std::ranges::all_of(cells, [&](Cell cell) { return options[cell.index()].intersects(digits); });
}

/// Takes from the options of a relation's cells some that it does not allow (constraint propagation). Returns false if
/// it cannot be met, which it always notices once each cell has one option. No cell may start with none.
bool narrow(const Relation& relation, CellOptions& options);

/// Some digits that its cells must hold between them.
DigitSet neededBy(const Relation& relation, const CellOptions& options);

} // namespace pasapas
