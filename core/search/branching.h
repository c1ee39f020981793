#pragma once

#include "core/board/rules.h"

namespace pasapas {

/// Chooses where the general search guesses: where there are fewest options for the most failures (dom/wdeg).
class Branching {
public:
    /// A thorough one starts from the cells with most constraints, forgets old failures, and also weighs the digits
    /// that have two places in a house.
    Branching(const Rules& rules, bool thorough);

    void blame(const CellSet& cells)
    {
        for (const Cell cell : cells)
            ++failures_[cell.index()];
    }
    Cell tightestCell(const CellSet& open, const CellOptions& options) const;
    Candidate next(const CellSet& open, const CellOptions& options);

private:
    const Rules& rules_;
    bool thorough_;
    std::uint64_t guesses_ = 0;
    std::array<std::uint64_t, maxCells> failures_{};
};

} // namespace pasapas
