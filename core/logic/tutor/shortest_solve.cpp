#include "core/logic/tutor/shortest_solve.h"

#include "core/logic/trim.h"
#include "core/logic/tutor/beam.h"
#include "core/logic/tutor/proof_search.h"

namespace pasapas {

Proof findShortestSolve(const Position& start, const Toolkit& toolkit, const Budget& budget)
{
    // Patterns alone are far quicker to seek than nets, which pays for a wider beam.
    const int width = !start.rules().isClassic() ? 2 : toolkit.nets == Toolkit::Nets::Any ? 6 : 30;
    Proof solve;
    Position position = start;
    const auto take = [&](const Proof& lines) {
        applyAll(lines, position);
        solve.insert(solve.end(), lines.begin(), lines.end());
        return !lines.empty();
    };
    do
        take(solveByBeam(position, toolkit, width, budget));
    while (!position.full() && toolkit.nets == Toolkit::Nets::Any && take(findNestedProof(position, {}, budget)));
    return trimmed(start, std::move(solve), Keep::Placements);
}

} // namespace pasapas
