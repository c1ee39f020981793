#include "core/board/lowering.h"

#include <map>

namespace pasapas {

void Lowering::house(HouseKind kind, int number, const CellSet& cells)
{
    if (cells.size() == digits().size() && std::ssize(rules_.houses()) < maxHouses)
        rules_.addHouse(kind, number, cells);
    else
        differ(cells);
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

void Lowering::relate(std::vector<Cell> cells, Relation::Form form, const char* claim)
{
    const CellSet area = CellSet::of(cells);
    rules_.relations_.push_back({std::move(cells), std::move(form), claim, area, {}, origin_});
}

void Lowering::balance(std::span<const Cell> left, std::span<const Cell> right, const char* claim, int base)
{
    // A line that crosses itself counts a cell more than once.
    std::map<Cell, int> weights;
    for (const Cell cell : left)
        ++weights[cell];
    int weight = 1;
    for (auto cell = right.rbegin(); cell != right.rend(); ++cell, weight *= base)
        weights[*cell] -= weight;
    std::map<int, std::vector<Cell>, std::greater<>> alike;
    for (const auto& [cell, times] : weights)
        if (times != 0)
            alike[times].push_back(cell);
    Balance equation;
    equation.terms.reserve(alike.size());
    for (auto& [times, cells] : alike)
        equation.terms.push_back({std::move(cells), times});
    std::vector<Cell> cells(left.begin(), left.end());
    cells.insert(cells.end(), right.begin(), right.end());
    relate(std::move(cells), std::move(equation), claim);
}

int Lowering::countOf(HouseKind kind) const
{
    return static_cast<int>(std::ranges::count(rules_.houses(), kind, &House::kind));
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
