#include "ui/paint/outlines.h"

namespace pasapas {

std::vector<QLineF> outlineOf(const Rules& rules, const BoardGeometry& geometry, const CellSet& cells, double inset)
{
    std::vector<Spot> spots;
    for (const Cell cell : cells)
        spots.push_back({rules.rowOf(cell), rules.columnOf(cell)});
    const std::vector<Point> ends = sidesOf(spots, inset / geometry.cellSize());
    std::vector<QLineF> lines;
    for (std::size_t index = 0; index < ends.size(); index += 2)
        lines.emplace_back(geometry.pointAt(ends[index]), geometry.pointAt(ends[index + 1]));
    return lines;
}

} // namespace pasapas
