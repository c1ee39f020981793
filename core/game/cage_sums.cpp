#include "core/game/cage_sums.h"

#include "core/board/sums.h"
#include "core/logic/sharing.h"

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

std::optional<Cage> cageHolding(const Rules& rules, const CellSet& cells)
{
    for (const Cage& cage : kinds::cagesOf(rules.plan()))
        if (!cells.empty() && cage.cells.contains(cells))
            return cage;
    return std::nullopt;
}

std::vector<Combination> combinationsLeft(const Game& game, const Cage& cage)
{
    const Position position = game.notedPosition();
    DigitSet written;
    for (const Cell cell : cage.cells - position.emptyCells())
        written.insert(position.grid()[cell]);
    const CellSet open = cage.cells & position.emptyCells();
    const int total = cage.total - totalOf(position.grid(), cage.cells);
    const std::vector<DigitSet> struck = game.struckCombinations(cage);
    std::vector<Combination> left;
    for (CellOptions usable{}; const DigitSet rest : combinations(open.size(), total, game.rules().digits()))
        if (canShare(position, open, rest, usable))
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
    const std::vector<Cage> cages = kinds::cagesOf(rules.plan());
    std::vector<Cage> housesFirst;
    housesFirst.reserve(rules.houses().size() + cages.size());
    for (const House& house : rules.houses())
        housesFirst.push_back({house.cells, rules.houseTotal()});
    housesFirst.insert(housesFirst.end(), cages.begin(), cages.end());
    // Cages first where they do as well: a player who selects them is adding up their totals.
    const SelectionSum byCages = sumByGroups(game.grid(), cells, cages);
    const SelectionSum byHouses = sumByGroups(game.grid(), cells, housesFirst);
    return byHouses.unknown.size() < byCages.unknown.size() ? byHouses : byCages;
}

} // namespace pasapas
