#include "core/setter/fewest.h"

#include "core/board/random.h"
#include "core/search/solver.h"
#include "core/setter/unavoidable.h"

namespace pasapas {

namespace {

Bits bitsOf(const CellSet& cells)
{
    Bits bits;
    for (const Cell cell : cells)
        bits = bits | Bits::of(cell.index());
    return bits;
}

CellSet cellsOf(Bits bits)
{
    CellSet cells;
    bits.forEach([&cells](int index) { cells.insert(Cell(index)); });
    return cells;
}

std::vector<Bits> setsToHit(const Puzzle& solved, const std::stop_token& stop)
{
    // Larger sets cost more to find and to carry than they save.
    constexpr int largest = 14;
    std::vector<Bits> sets;
    for (const Unavoidable& set : findUnavoidable(solved, largest, stop))
        sets.push_back(bitsOf(set.cells));
    return sets;
}

} // namespace

FewestSearch::FewestSearch(Puzzle solved, int clueCount, const CellSet& kept, const std::stop_token& stop)
    : solved_(std::move(solved)), clueCount_(clueCount), hitting_(setsToHit(solved_, stop), clueCount)
{
    constexpr std::size_t leastParts = 2000;
    parts_ = hitting_.split({bitsOf(kept), bitsOf(solved_.rules->cells() - kept)}, leastParts);
    Random(0).shuffle(parts_);
}

void FewestSearch::search(int part, const Found& found, const std::stop_token& stop) const
{
    hitting_.search(
        parts_[part], [&](const Branch& branch) { confirm(branch, found, stop); }, stop);
}

/// Another solution shows an unavoidable set that was too large to be listed, and the search goes on with that.
void FewestSearch::confirm(Branch branch, const Found& found, const std::stop_token& stop) const
{
    Bits differing;
    const Solutions solutions = visitSolutions(
        givingOnly(solved_, cellsOf(branch.clues)).start(), 2,
        [&](const Grid& grid) {
            if (grid != solved_.givens)
                differing = bitsOf(differences(grid, solved_.givens));
        },
        stop);
    if (solutions.unique())
        fillUp(branch, found, stop);
    else if (solutions.settled && branch.clues.size() < clueCount_)
        (differing & branch.live).forEach([&](int cell) {
            branch.live = branch.live - Bits::of(cell);
            confirm({branch.clues | Bits::of(cell), branch.live}, found, stop);
        });
}

void FewestSearch::fillUp(Branch branch, const Found& found, const std::stop_token& stop) const
{
    const int left = clueCount_ - branch.clues.size();
    if (left == 0)
        found(givingOnly(solved_, cellsOf(branch.clues)));
    while (left > 0 && branch.live.size() >= left && !stop.stop_requested()) {
        const Bits cell = Bits::of(branch.live.first());
        branch.live = branch.live - cell;
        fillUp({branch.clues | cell, branch.live}, found, stop);
    }
}

std::chrono::seconds timeLeft(std::chrono::duration<double> spent, int done, int total)
{
    return std::chrono::ceil<std::chrono::seconds>(spent * (total - done) / std::max(done, 1));
}

} // namespace pasapas
