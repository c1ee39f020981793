#include "core/logic/tutor/shortest_solve.h"

#include "core/logic/trim.h"
#include "core/logic/tutor/beam.h"
#include "core/logic/tutor/proof_search.h"
#include "core/search/solver.h"

namespace pasapas {

Proof findShortestSolve(const Position& start, const SearchControl& control)
{
    if (findSolutions(start, 1, control.stop).none())
        return {};
    const int width = start.rules().isClassic() ? 6 : 2;
    Work work(control);
    Proof solve;
    Position position = start;
    const auto take = [&](const Proof& lines) {
        applyAll(lines, position);
        solve.insert(solve.end(), lines.begin(), lines.end());
        return !lines.empty();
    };
    do
        take(solveByBeam(position, width, work));
    while (!position.full() && take(findNestedProof(position, {}, control)));
    return work.stopped() ? Proof() : trimmed(start, std::move(solve), Keep::Placements);
}

} // namespace pasapas
