#include "core/board/lowering.h"

#include "core/board/equation.h"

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

void Lowering::total(const CellSet& cells, int total, const char* claim)
{
    relate(cells.toList(), Balance{{{cells.toList()}}, total}, claim);
}

void Lowering::relate(std::vector<Cell> cells, Relation::Form form, const char* claim)
{
    const CellSet area = CellSet::of(cells);
    rules_.relations_.push_back({std::move(cells), std::move(form), claim, area, {}, origin_});
}

Relation Lowering::part(std::span<const Cell> cells, Relation::Form form)
{
    return {.cells = {cells.begin(), cells.end()}, .form = std::move(form), .area = CellSet::of(cells)};
}

Relation Lowering::partAdding(std::span<const Cell> cells, int total)
{
    return part(cells, Balance{{{{cells.begin(), cells.end()}}}, total});
}

void Lowering::balance(std::span<const Cell> left, std::span<const Cell> right, const char* claim, int base)
{
    // A line that crosses itself counts a cell more than once.
    Equation equation;
    for (const Cell cell : left)
        equation.add({cell}, 1);
    int weight = 1;
    for (auto cell = right.rbegin(); cell != right.rend(); ++cell, weight *= base)
        equation.add({*cell}, -weight);
    std::vector<Cell> cells(left.begin(), left.end());
    cells.insert(cells.end(), right.begin(), right.end());
    relate(std::move(cells), equation.balance(), claim);
}

int Lowering::countOf(HouseKind kind) const
{
    return static_cast<int>(std::ranges::count(rules_.houses(), kind, &House::kind));
}

} // namespace pasapas
