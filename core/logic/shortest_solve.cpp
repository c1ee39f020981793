#include "core/logic/shortest_solve.h"

#include "core/logic/hint.h"
#include "core/logic/trim.h"

namespace pasapas {

Proof findShortestSolve(const Position& start, const SearchControl& control)
{
    Proof solve;
    Position position = start;
    for (Proof hint = findHint(position, {}, control); !hint.empty(); hint = findHint(position, {}, control)) {
        applyAll(hint, position);
        solve.insert(solve.end(), hint.begin(), hint.end());
    }
    return trimmed(start, solve, Keep::Placements);
}

} // namespace pasapas
