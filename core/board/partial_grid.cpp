#include "core/board/partial_grid.h"

namespace pasapas {

int PartialGrid::least(std::span<const Cell> cells) const
{
    int total = 0;
    for (const Cell cell : cells)
        total += low(cell);
    return total;
}

int PartialGrid::most(std::span<const Cell> cells) const
{
    int total = 0;
    for (const Cell cell : cells)
        total += high(cell);
    return total;
}

CellSet PartialGrid::repeatsAmong(std::span<const Cell> cells) const
{
    CellSet repeated;
    for (const Cell one : cells)
        for (const Cell other : known(one) ? cells : std::span<const Cell>())
            if (one != other && at(one) == at(other))
                repeated.insert(one);
    return repeated;
}

} // namespace pasapas
