#include "core/board/plan.h"

#include "core/board/kinds/kinds.h"

#include <algorithm>
#include <cstdlib>

namespace pasapas {
namespace {

std::optional<Flaw> flawOfRegions(const Plan& plan)
{
    std::vector<CellSet> regions(plan.regions.size());
    for (std::size_t index = 0; index < plan.regions.size(); ++index)
        regions[plan.regions[index]].insert(Cell(static_cast<int>(index)));
    for (std::size_t index = 0; index < regions.size(); ++index)
        if (!regions[index].empty() && regions[index].size() != plan.size)
            return Flaw{Flaw::Kind::RegionSize, regions[index], static_cast<int>(index) + 1};
    return std::nullopt;
}

/// Whether the cells cross the board from edge to edge, along a line or at a slant.
bool crossesBoard(const std::vector<Cell>& cells, const Plan& plan, bool slanting)
{
    for (const int down : {-1, 0, 1})
        for (const int across : {-1, 0, 1})
            if (std::abs(down) + std::abs(across) == (slanting ? 2 : 1) &&
                plan.ray(cells.front(), -down, -across).size() == 1 && plan.ray(cells.front(), down, across) == cells)
                return true;
    return false;
}

bool hasItsLayout(const Constraint& constraint, const Plan& plan)
{
    const std::vector<Cell>& cells = constraint.cells;
    const int count = static_cast<int>(cells.size());
    const bool distinct = constraint.area().size() == count;
    switch (constraint.kind->layout) {
    case Layout::Board: return count == 0;
    case Layout::Cell: return count == 1;
    case Layout::Edge:
    case Layout::OrderedEdge: return count == 2 && distinct;
    case Layout::Corner: return count == 4 && distinct;
    case Layout::Area: return count > 0 && distinct;
    case Layout::Path: return count >= 2 && count <= maxCells && std::ranges::adjacent_find(cells) == cells.end();
    case Layout::Twins: return count > 0 && count % 2 == 0;
    case Layout::Side: return count > 0 && crossesBoard(cells, plan, false);
    case Layout::Slant: return count > 0 && crossesBoard(cells, plan, true);
    }
    return false;
}

bool hasItsNumbers(const Constraint& constraint, const Plan& plan)
{
    const ConstraintKind::Numbers& allowed = constraint.kind->numbers;
    const int highest = allowed.highest > 0 ? allowed.highest : plan.size;
    return std::ssize(constraint.numbers) <= allowed.most && constraint.numbers.empty() == (allowed.most == 0) &&
           std::ranges::all_of(constraint.numbers,
                               [&](int number) { return number >= allowed.lowest && number <= highest; });
}

} // namespace

bool Plan::has(const ConstraintKind& kind) const
{
    return std::ranges::count(constraints_, &kind, &Constraint::kind) > 0;
}

bool Plan::isMagic() const
{
    return !constraints_.empty() && constraints_.front().kind == &kinds::magic;
}

Constraint Plan::add(Constraint constraint)
{
    const ConstraintKind& kind = *constraint.kind;
    if (kind.layout == Layout::Board && has(kind))
        return constraint;
    // The two diagonals are one rule, with one word.
    if (const std::array each{&kinds::fallingDiagonal, &kinds::risingDiagonal};
        &kind == &kinds::diagonals || (&kind == each[0] && has(*each[1])) || (&kind == each[1] && has(*each[0]))) {
        removeIf([&each](const Constraint& one) { return std::ranges::count(each, one.kind) > 0; });
        constraint.kind = &kinds::diagonals;
    } else if (std::ranges::count(each, &kind) > 0 && has(kinds::diagonals)) {
        return {&kinds::diagonals};
    }
    if (kind.layout == Layout::Edge || kind.layout == Layout::Corner || kind.layout == Layout::Area)
        std::ranges::sort(constraint.cells);
    if (constraint.numbers.empty() && kind.numbers.usual != nullptr)
        constraint.numbers = {kind.numbers.usual(size)};
    const auto rank = [](const Constraint& of) { return std::ranges::find(kinds::all(), of.kind); };
    const auto place = std::ranges::upper_bound(constraints_, rank(constraint), {}, rank);
    return *constraints_.insert(place, std::move(constraint));
}

void Plan::addDrawn(const std::vector<Constraint>& constraints)
{
    for (const Constraint& constraint : constraints) {
        Constraint added = add(constraint);
        annex.drawn.push_back(std::move(added));
    }
    // In the plan's own order, so that two plans with the same rules are equal.
    std::vector<Constraint> drawn;
    std::ranges::copy_if(constraints_, std::back_inserter(drawn),
                         [this](const Constraint& one) { return annex.shows(one); });
    annex.drawn = std::move(drawn);
}

std::optional<Flaw> Plan::flaw() const
{
    const bool fits = isMagic() ? kinds::magic.fits(constraints_.front(), *this)
                      : latin   ? regions.empty()
                                : !regions.empty() || boxRowsOf(size) > 0;
    if (!fits || size < 3 || digitCount() > maxDigits)
        return Flaw{.kind = Flaw::Kind::NoSuchBoard, .number = size};
    if (auto flaw = flawOfRegions(*this))
        return flaw;
    for (const ConstraintKind* kind : kinds::all())
        if (auto flaw = kind->flaw != nullptr ? kind->flaw(*this) : std::nullopt)
            return flaw;
    std::size_t named = 0;
    for (const Constraint& constraint : constraints_) {
        named += constraint.cells.size();
        if (named > cellLimit || constraints_.size() > constraintLimit)
            return Flaw{.kind = Flaw::Kind::TooMany};
        const ConstraintKind& kind = *constraint.kind;
        if (!hasItsLayout(constraint, *this) || !hasItsNumbers(constraint, *this) ||
            (kind.fits != nullptr && !kind.fits(constraint, *this)))
            return Flaw{.kind = Flaw::Kind::Misfit, .cells = constraint.area(), .about = &kind};
    }
    return std::nullopt;
}

int Plan::boxRowsOf(int size)
{
    switch (size) {
    case 4:
    case 6:
    case 8: return 2;
    case 9:
    case 12: return 3;
    case 16: return 4;
    default: return 0;
    }
}

std::vector<int> Plan::boxes() const
{
    const int rows = boxRowsOf(size);
    if (latin || isMagic() || !regions.empty() || rows == 0)
        return regions;
    std::vector<int> boxes(size * size);
    for (int index = 0; index < size * size; ++index)
        boxes[index] = index / size / rows * rows + index % size / (size / rows);
    return boxes;
}

CellSet Plan::cells() const
{
    CellSet all;
    for (int row = 0; row < rows(); ++row)
        for (int column = 0; column < columns(); ++column)
            all.insert(Cell(row * size + column));
    return all;
}

std::optional<Cell> Plan::cellAt(int row, int column) const
{
    if (std::min(row, column) < 0 || row >= rows() || column >= columns())
        return std::nullopt;
    return Cell(row * size + column);
}

CellSet Plan::line(HouseKind kind, int number) const
{
    CellSet cells;
    for (int along = 0; along < size; ++along)
        cells.insert(*(kind == HouseKind::Row      ? cellAt(number - 1, along)
                       : kind == HouseKind::Column ? cellAt(along, number - 1)
                                                   : cellAt(along, number == 1 ? along : size - 1 - along)));
    return cells;
}

CellSet Plan::around(const CellSet& cells) const
{
    CellSet block;
    for (const Cell cell : cells)
        for (const int down : {-1, 0, 1})
            for (const int across : {-1, 0, 1})
                block.insert(cellAt(rowOf(cell) + down, columnOf(cell) + across).value_or(cell));
    return block;
}

CellSet Plan::beside(const CellSet& cells) const
{
    CellSet next;
    for (const Cell cell : cells)
        for (const auto& [down, across] : {std::pair(-1, 0), {1, 0}, {0, -1}, {0, 1}})
            next.insert(cellAt(rowOf(cell) + down, columnOf(cell) + across).value_or(cell));
    return next - cells;
}

CellSet Plan::patchOf(CellSet patch, const CellSet& others) const
{
    for (CellSet edge = patch; !edge.empty(); patch |= edge)
        edge = (beside(edge) & others) - patch;
    return patch;
}

std::vector<Cell> Plan::ray(Cell from, int down, int across) const
{
    std::vector<Cell> cells;
    for (std::optional<Cell> at = from; at; at = cellAt(rowOf(*at) + down, columnOf(*at) + across))
        cells.push_back(*at);
    return cells;
}

} // namespace pasapas
