#pragma once

#include "core/board/budget.h"
#include "core/board/position.h"
#include "core/logic/technique.h"

#include <optional>
#include <vector>

namespace pasapas {

/// What the choice of cell is worth once luck is averaged out: dead ends in a solve, over many with guesses at random.
struct GuessTrials {
    static constexpr int runs = 200;

    /// Always the same for the same position. Nothing if the budget is spent first.
    static std::optional<GuessTrials> of(const Position& start, const std::vector<Technique>& techniques,
                                         const Budget& budget);

    double fewest = 0; ///< Guessing in cells with the fewest candidates,
    double most = 0;   ///< and in those with the most.
};

} // namespace pasapas
