#include "core/setter/reduction.h"

#include "core/search/solver.h"

#include <algorithm>

namespace pasapas {

namespace {

Puzzle withoutGivens(Puzzle puzzle, const CellSet& cells)
{
    for (const Cell cell : cells)
        puzzle.givens.set(cell, std::nullopt);
    return puzzle;
}

} // namespace

CellSet redundantGivens(const Puzzle& puzzle, const std::stop_token& stop)
{
    CellSet redundant;
    for (const Cell cell : puzzle.givens.filled())
        if (findSolutions(withoutGivens(puzzle, {cell}), 2, stop).unique())
            redundant.insert(cell);
    return redundant;
}

Puzzle reduced(Puzzle puzzle, Symmetry symmetry, const std::stop_token& stop)
{
    // In reading order the top of the board would end up bare.
    std::vector<CellSet> sets = orbits(*puzzle.rules, symmetry);
    Random(0).shuffle(sets);
    for (const CellSet& cells : sets)
        if (Puzzle sparser = withoutGivens(puzzle, cells);
            sparser != puzzle && findSolutions(sparser, 2, stop).unique())
            puzzle = std::move(sparser);
    return puzzle;
}

} // namespace pasapas
