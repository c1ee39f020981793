#include "ui/paint/outlines.h"

namespace pasapas {

std::vector<QLineF> outlineOf(const Rules& rules, const BoardGeometry& geometry, const CellSet& cells, double inset)
{
    const auto holds = [&](QPoint at) {
        return QRect(0, 0, rules.size(), rules.size()).contains(at) && cells.contains(rules.cellAt(at.y(), at.x()));
    };
    const double half = geometry.cellSize() / 2;
    std::vector<QLineF> lines;
    for (const Cell cell : cells) {
        const QPoint at(rules.columnOf(cell), rules.rowOf(cell));
        for (const QPoint out : {QPoint(0, -1), QPoint(0, 1), QPoint(-1, 0), QPoint(1, 0)}) {
            if (holds(at + out))
                continue;
            const auto end = [&](QPoint along) {
                const double reach = !holds(at + along) ? half - inset : holds(at + along + out) ? half + inset : half;
                return geometry.rect(cell).center() + QPointF(out) * (half - inset) + QPointF(along) * reach;
            };
            const QPoint along(std::abs(out.y()), std::abs(out.x()));
            lines.emplace_back(end(-along), end(along));
        }
    }
    return lines;
}

} // namespace pasapas
