#pragma once

#include "core/board/relation.h"

namespace pasapas {

/// Those of the cells that have any of the digits.
inline CellSet cellsTaking(const CellSet& cells, DigitSet digits, const CellOptions& options)
{
    CellSet takers;
    for (const Cell cell : cells)
        if (options[cell.index()].intersects(digits))
            takers.insert(cell);
    return takers;
}

/// Groups the cells that have the same digits, so that what holds of several is said once.
inline std::vector<std::pair<CellSet, DigitSet>> cellsAlike(const CellSet& cells, const CellOptions& digits)
{
    std::vector<std::pair<CellSet, DigitSet>> groups;
    for (const Cell cell : cells) {
        const auto same = std::ranges::find(groups, digits[cell.index()], &std::pair<CellSet, DigitSet>::second);
        (same != groups.end() ? *same : groups.emplace_back(CellSet(), digits[cell.index()])).first.insert(cell);
    }
    return groups;
}

} // namespace pasapas
