#include "core/scan/partition.h"
#include "core/scan/seen_board.h"

#include <cmath>

namespace pasapas {
namespace {

const TotalReading& totalAt(const GridReading& reading, Cell cell)
{
    return reading.cells[cell.index()].total;
}

/// The cell of a cage that has its total, which is most often the first.
Cell holderOf(const GridReading& reading, const CellSet& cage)
{
    Cell holder = cage.first();
    for (const Cell cell : cage)
        holder = totalAt(reading, cell).odds > std::max(totalAt(reading, holder).odds, -2.0F) ? cell : holder;
    return holder;
}

Partition cagesBy(const GridReading& reading, Wall wall)
{
    // Outlines may leave some cells out, but with other walls every cell is in a cage.
    const float least = wall == Wall::Outline ? -4 : -12;
    return {reading, wall, [&reading, least](const CellSet& cage) {
                const Cell holder = holderOf(reading, cage);
                // An app may show a cage of one cell as a given.
                const bool given = cage.size() == 1 && reading.cells[holder.index()].hasDigit();
                const float odds = std::clamp(totalAt(reading, holder).odds, given ? -1.0F : least, 9.0F);
                return cage.size() > reading.size ? least : odds - (odds > 0 && holder != cage.first() ? 2.0F : 0.0F);
            }};
}

void addCage(const GridReading& reading, SeenBoard& seen, const CellSet& cells, bool mostHaveTotals)
{
    const Cell holder = holderOf(reading, cells);
    const TotalReading& total = totalAt(reading, holder);
    std::vector<float> costs{cells.size() > reading.size ? -100 : total.odds};
    for (int value = 1; value <= TotalReading::highest; ++value)
        costs.push_back(-std::log(total.chances[value] + 1e-9F));
    const auto best = static_cast<int>(std::ranges::min_element(costs) - costs.begin());
    const std::size_t index = seen.guess.cages.size();
    seen.guess.cages.push_back({cells, best});
    for (int value = 0; value <= TotalReading::highest; ++value)
        if (value != best)
            seen.offer({GuessChange::Of::Total, {holder}, costs[value] - costs[best], [index, value](GridGuess& guess) {
                            guess.cages[index].total = value;
                        }});
    for (const Cell cell : cells) {
        const bool unused = totalAt(reading, cell).sure() && (cell != holder || best == 0);
        const bool lacking = cell == holder && best == 0 && mostHaveTotals && cells.size() <= reading.size &&
                             !reading.cells[cell.index()].hasDigit();
        if (unused || lacking)
            seen.doubts.insert(cell);
    }
}

} // namespace

void readCages(const GridReading& reading, SeenBoard& seen)
{
    if (!reading.seemsCaged()) {
        seen.strange = reading.outlinedCells() > reading.size;
        return;
    }
    const int totals = reading.sureTotals();
    const auto signs = std::ranges::count_if(
        reading.cells, [](const CellReading& cell) { return cell.total.sure() && cell.total.withSign > 0.5F; });
    if (4 * signs > totals) {
        seen.strange = true;
        return;
    }
    // The walls that best agree with the totals are those of the cages.
    Partition::Parts cages;
    for (float best = std::numeric_limits<float>::lowest();
         const Wall wall : {Wall::Outline, Wall::HeavyLine, Wall::Tint}) {
        const Partition partition = cagesBy(reading, wall);
        const Partition::Parts parts = partition.best();
        if (const float score = partition.scoreOf(parts); score > best && partition.clearnessOf(parts) > 0) {
            best = score;
            cages = parts;
            seen.cageWall = wall;
        }
    }
    // Boxes are walls too, and notes may pass for a few totals.
    const auto totalled = std::ranges::count_if(cages, [&reading](const CellSet& cage) {
        return totalAt(reading, holderOf(reading, cage)).sure() && cage.size() <= reading.size;
    });
    if (!seen.cageWall || 4 * totalled < 3 * totals || (seen.cageWall != Wall::Outline && totalled <= reading.size)) {
        seen.cageWall.reset();
        seen.strange = totals > reading.size;
        return;
    }
    seen.walled = true;
    for (const CellSet& cage : cages)
        addCage(reading, seen, cage, 2 * totalled > std::ssize(cages));
    for (const auto& [cell, part, cost] : cagesBy(reading, *seen.cageWall).movesFrom(cages))
        seen.offer({GuessChange::Of::Cage, {cell}, cost, [cell = cell, part = part](GridGuess& guess) {
                        for (Cage& cage : guess.cages)
                            cage.cells.erase(cell);
                        guess.cages[part].cells.insert(cell);
                    }});
}

} // namespace pasapas
