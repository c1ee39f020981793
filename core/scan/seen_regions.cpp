#include "core/scan/partition.h"
#include "core/scan/seen_board.h"

namespace pasapas {
namespace {

Partition::Parts boxesOf(int size, int rows)
{
    Partition::Parts boxes(size);
    for (int cell = 0; cell < size * size; ++cell)
        boxes[cell / size / rows * rows + cell % size / (size / rows)].insert(Cell(cell));
    return boxes;
}

/// Returns whether that sort of wall shows any.
bool readRegionsBy(Wall wall, const GridReading& reading, SeenBoard& seen)
{
    const int size = reading.size;
    // What a jigsaw must gain on the ordinary boxes, and what a cell too many or too few loses.
    constexpr float rarer = 12;
    constexpr float misfit = 3;
    const Partition partition(reading, wall, [size](const CellSet& region) {
        return -misfit * static_cast<float>(std::abs(region.size() - size));
    });
    const int rows = Plan::boxRowsOf(size);
    Partition::Parts regions = partition.best();
    float score = partition.scoreOf(regions) - rarer;
    for (const int height : rows > 0 ? std::vector{size / rows, rows} : std::vector<int>())
        if (const float boxed = partition.scoreOf(boxesOf(size, height)); boxed >= score) {
            score = boxed;
            regions = boxesOf(size, height);
        }
    const auto misfits = std::ranges::count_if(regions, [size](const CellSet& part) { return part.size() != size; });
    if (partition.clearnessOf(regions) < (wall == Wall::Tint ? 2.0F : 0.0F) || (wall == Wall::Tint && misfits > 0))
        return false;
    // Each wall that is left out, or made up, costs about 6.
    if (std::ssize(regions) > size + 1 || 2 * misfits > size || score < -12.0F * static_cast<float>(size)) {
        seen.strange = seen.strange || wall == Wall::HeavyLine;
        return false;
    }
    seen.walled = true;
    if (rows == 0 || regions != boxesOf(size, rows)) {
        std::ranges::sort(regions, {}, &CellSet::first);
        seen.guess.board.latin = false;
        seen.guess.board.regions = labelsOf(regions, size * size);
        for (int& region : seen.guess.board.regions)
            region = std::min(region, size - 1);
        for (const Partition::Move& move :
             Partition(reading, wall, [](const CellSet&) { return 0; }).movesFrom(regions))
            if (move.cost < 0)
                seen.doubts.insert(move.cell);
    }
    return true;
}

} // namespace

void readRegions(const GridReading& reading, SeenBoard& seen)
{
    for (const Wall wall : {Wall::HeavyLine, Wall::Tint})
        if (wall != seen.cageWall && readRegionsBy(wall, reading, seen))
            return;
    // Boxes that are not drawn may not be meant.
    if (!seen.guess.board.latin && !seen.cageWall)
        seen.offer(
            {GuessChange::Of::Board, {Cell()}, clearCost - 1, [](GridGuess& guess) { guess.board.latin = true; }});
}

} // namespace pasapas
