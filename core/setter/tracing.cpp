#include "core/setter/tracing.h"

#include <algorithm>

namespace pasapas {
namespace {

/// The four cells of the square of two by two that they span.
std::vector<Cell> cornerOf(const std::vector<Cell>& cells, const Plan& plan)
{
    const auto [top, bottom] = std::ranges::minmax(cells, {}, [&](Cell cell) { return plan.rowOf(cell); });
    const auto [left, right] = std::ranges::minmax(cells, {}, [&](Cell cell) { return plan.columnOf(cell); });
    const int row = plan.rowOf(top);
    const int column = plan.columnOf(left);
    if (plan.rowOf(bottom) != row + 1 || plan.columnOf(right) != column + 1)
        return {};
    return {*plan.cellAt(row, column), *plan.cellAt(row, column + 1), *plan.cellAt(row + 1, column),
            *plan.cellAt(row + 1, column + 1)};
}

std::vector<Cell> twinsOf(std::vector<Cell> cells, const Plan& plan)
{
    const int down = plan.rowOf(cells.back()) - plan.rowOf(cells.front());
    const int across = plan.columnOf(cells.back()) - plan.columnOf(cells.front());
    cells.pop_back();
    std::ranges::sort(cells);
    for (const Cell cell : std::vector(cells)) {
        const auto twin = plan.cellAt(plan.rowOf(cell) + down, plan.columnOf(cell) + across);
        if (!twin || *twin == cell)
            return {};
        cells.push_back(*twin);
    }
    return cells;
}

/// The whole line that the first two cells lie on, from the edge that they come from.
std::vector<Cell> lineThrough(const std::vector<Cell>& cells, bool slanting, const Plan& plan)
{
    const int down = plan.rowOf(cells[1]) - plan.rowOf(cells[0]);
    const int across = plan.columnOf(cells[1]) - plan.columnOf(cells[0]);
    if (std::max(std::abs(down), std::abs(across)) != 1 || (down != 0 && across != 0) != slanting)
        return {};
    return plan.ray(plan.ray(cells[0], -down, -across).back(), down, across);
}

} // namespace

std::vector<Constraint> constraintsTraced(const ConstraintKind& kind, std::vector<Cell> cells, const Plan& plan)
{
    std::vector<Constraint> found;
    const auto add = [&](std::vector<Cell> own) {
        if (!own.empty())
            found.push_back({&kind, std::move(own)});
    };
    const Layout layout = kind.layout;
    if (layout == Layout::Board)
        return {{&kind}};
    if (layout == Layout::Cell)
        std::ranges::for_each(cells, [&](Cell cell) { add({cell}); });
    else if (layout == Layout::Area)
        add(CellSet::of(cells).toList());
    if (cells.size() < 2)
        return found;
    if (layout == Layout::Edge || layout == Layout::OrderedEdge) {
        for (std::size_t index = 1; index < cells.size(); ++index)
            if (lineThrough({cells[index - 1], cells[index]}, false, plan).size() > 1)
                add(layout == Layout::Edge ? CellSet{cells[index - 1], cells[index]}.toList()
                                           : std::vector{cells[index - 1], cells[index]});
    } else if (layout == Layout::Corner) {
        add(cornerOf(cells, plan));
    } else if (layout == Layout::Twins) {
        add(twinsOf(std::move(cells), plan));
    } else if (layout == Layout::Side || layout == Layout::Slant) {
        add(lineThrough(cells, layout == Layout::Slant, plan));
    } else if (layout == Layout::Path) {
        add(std::move(cells));
    }
    return found;
}

} // namespace pasapas
