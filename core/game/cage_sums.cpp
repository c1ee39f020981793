#include "core/game/cage_sums.h"

#include "core/logic/fillings.h"

#include <algorithm>

namespace pasapas {
namespace {

/// Counts first the groups, in order, that lie whole among the cells.
SelectionSum sumByGroups(const Grid& grid, CellSet cells, const std::vector<Cage>& groups)
{
    SelectionSum sum;
    for (const Cage& group : groups)
        if (cells.contains(group.cells)) {
            sum.known += group.total;
            cells -= group.cells;
        }
    for (const Cell cell : cells& grid.filled())
        sum.known += grid[cell].value();
    sum.unknown = cells - grid.filled();
    return sum;
}

} // namespace

const Cage* cageHolding(const Rules& rules, const CellSet& cells)
{
    const std::vector<Cage>& cages = rules.cages();
    const auto cage = std::ranges::find_if(cages, [&cells](const Cage& one) { return one.cells.contains(cells); });
    return cells.empty() || cage == cages.end() ? nullptr : &*cage;
}

std::vector<Combination> combinationsLeft(const Game& game, const Cage& cage)
{
    const Position position = game.notedPosition();
    DigitSet written;
    for (const Cell cell : cage.cells - position.emptyCells())
        written.insert(position.grid()[cell]);
    const Fillings fillings(position, {.kind = Sum::Kind::Cage, .cells = cage.cells, .total = cage.total});
    const std::vector<DigitSet> struck = game.struckCombinations(cage);
    std::vector<Combination> left;
    left.reserve(fillings.sets.size());
    for (const DigitSet rest : fillings.sets)
        left.push_back({rest | written, std::ranges::count(struck, rest | written) > 0});
    std::ranges::sort(left, [](const Combination& one, const Combination& other) {
        const DigitSet differing = (one.digits | other.digits) - (one.digits & other.digits);
        return !differing.empty() && one.digits.contains(differing.first());
    });
    return left;
}

SelectionSum sumOf(const Game& game, const CellSet& cells)
{
    const Rules& rules = game.rules();
    std::vector<Cage> housesFirst;
    housesFirst.reserve(rules.houses().size() + rules.cages().size());
    for (const House& house : rules.houses())
        housesFirst.push_back({house.cells, rules.houseTotal()});
    housesFirst.insert(housesFirst.end(), rules.cages().begin(), rules.cages().end());
    // Cages first where they do as well: a player who selects them is adding up their totals.
    const SelectionSum byCages = sumByGroups(game.grid(), cells, rules.cages());
    const SelectionSum byHouses = sumByGroups(game.grid(), cells, housesFirst);
    return byHouses.unknown.size() < byCages.unknown.size() ? byHouses : byCages;
}

} // namespace pasapas
