#include "core/board/lowering.h"

namespace pasapas {

void Lowering::house(HouseKind kind, int number, const CellSet& cells)
{
    rules_.addHouse(kind, number, cells);
}

void Lowering::differ(const CellSet& cells)
{
    rules_.groups_.push_back({origin_, cells});
    for (const Cell cell : cells)
        rules_.peers_[cell.index()] |= cells.without(cell);
}

void Lowering::total(const CellSet& cells, int total)
{
    rules_.sums_.push_back({.kind = Sum::Kind::Cage, .cells = cells, .total = total, .origin = origin_});
}

void Lowering::lineTotal(HouseKind kind, int number, int total)
{
    rules_.sums_.push_back({.kind = Sum::Kind::Line,
                            .cells = rules_.line(kind, number),
                            .total = total,
                            .lineKind = kind,
                            .lineNumber = number,
                            .origin = origin_});
}

} // namespace pasapas
