#pragma once

#include "core/board/position.h"

namespace pasapas {

/// What a setter hands to a player: the rules and the givens.
struct Puzzle {
    RulesPtr rules = Rules::classic();
    Grid givens{*rules};
    std::vector<Candidate> excluded{}; ///< In a Sukaku, the candidates that the setter does not allow.

    Position start() const { return positionOf(givens); }

    /// The position with those digits in the grid. Pass `oneSolution` if the puzzle is known to have just one.
    Position positionOf(const Grid& grid, bool oneSolution = false) const
    {
        Position position(rules, grid);
        for (const Candidate candidate : excluded)
            position.forbid(candidate);
        // A Sukaku may rule out one of two twin solutions by its candidates alone, so uniqueness proves nothing there.
        if (oneSolution && excluded.empty())
            position.setUniqueGivens(givens.filled());
        return position;
    }

    friend bool operator==(const Puzzle&, const Puzzle&) = default;
};

} // namespace pasapas
