#include "core/board/grid.h"

#include "core/board/partial_grid.h"

namespace pasapas {
namespace {

PartialGrid partialOf(const Rules& rules, const Grid& grid)
{
    PartialGrid partial(rules.plan());
    for (const Cell cell : grid.filled())
        partial.limit(cell, {grid[cell]});
    return partial;
}

} // namespace

std::optional<Grid> Grid::fromLine(const Rules& rules, std::string_view line)
{
    if (static_cast<int>(line.size()) != rules.cellCount())
        return std::nullopt;
    Grid grid(rules);
    for (const Cell cell : rules.cells()) {
        const char symbol = line[cell.index()];
        for (const Digit digit : rules.digits())
            if (digit.symbol() == symbol)
                grid.set(cell, digit);
        if (symbol != '.' && !grid.at(cell))
            return std::nullopt;
    }
    return grid;
}

std::string Grid::line() const
{
    std::string line(cellCount_, '.');
    for (int index = 0; index < cellCount_; ++index)
        line[index] = ".123456789ABCDEFG"[values_[index]];
    return line;
}

CellSet Grid::filled() const
{
    CellSet cells;
    for (int index = 0; index < cellCount_; ++index)
        if (values_[index] != 0)
            cells.insert(Cell(index));
    return cells;
}

CellSet Grid::cellsWith(Digit digit) const
{
    CellSet cells;
    for (int index = 0; index < cellCount_; ++index)
        if (values_[index] == digit.value())
            cells.insert(Cell(index));
    return cells;
}

CellSet differences(const Grid& grid, const Grid& other)
{
    CellSet cells;
    for (const Cell cell : grid.filled())
        if (grid.valueAt(cell) != other.valueAt(cell))
            cells.insert(cell);
    return cells;
}

CellSet repeats(const Rules& rules, const Grid& grid)
{
    CellSet clashing;
    for (const Digit digit : rules.digits()) {
        const CellSet copies = grid.cellsWith(digit);
        for (const Cell cell : copies)
            clashing |= copies & rules.peers(cell);
    }
    return clashing;
}

CellSet breachesOf(const Constraint& constraint, const Rules& rules, const Grid& grid)
{
    return constraint.kind->breaches(constraint, partialOf(rules, grid));
}

CellSet clashes(const Rules& rules, const Grid& grid)
{
    CellSet clashing = repeats(rules, grid);
    if (rules.plan().constraints().empty())
        return clashing;
    const PartialGrid partial = partialOf(rules, grid);
    for (const Constraint& constraint : rules.plan().constraints())
        clashing |= constraint.kind->breaches(constraint, partial);
    return clashing & grid.filled();
}

} // namespace pasapas
