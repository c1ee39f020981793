#include "core/setter/true_candidates.h"

namespace pasapas {

std::optional<CellOptions> trueCandidates(const Puzzle& puzzle, const Grid& solution, const std::stop_token& stop)
{
    CellOptions found{};
    const auto note = [&](const Grid& grid) {
        for (const Cell cell : puzzle.rules->cells())
            found[cell.index()].insert(grid[cell]);
    };
    note(solution);
    Position position = puzzle.start();
    Random random(0);
    for (const Cell cell : position.emptyCells())
        for (const Digit digit : position.candidates(cell)) {
            if (found[cell.index()].contains(digit))
                continue;
            Position tried = position;
            tried.place({cell, digit});
            // A solution drawn at random settles more candidates than the first in order.
            const auto drawn = findRandomSolution(tried, random);
            const Solutions first = drawn ? Solutions{1, *drawn} : findSolutions(tried, 1, stop);
            if (stop.stop_requested())
                return std::nullopt;
            if (first.none())
                position.remove({cell, digit});
            else
                note(first.first);
        }
    return found;
}

} // namespace pasapas
