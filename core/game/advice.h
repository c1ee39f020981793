#pragma once

#include "core/game/mistakes.h"

#include <stop_token>

namespace pasapas {

/// What a tutor has to say about a game as it stands.
struct Advice {
    enum class Kind : std::uint8_t {
        Steps,
        Mistake,
        NoSolution, ///< The givens have none.
        Undecided,  ///< There are several solutions, and logic goes no further.
    };

    Kind kind{};
    Position start;            ///< Where the steps begin.
    std::vector<Step> steps{}; ///< The way to one more digit.
    Mistake mistake{};         ///< The oldest one.
};

/// A mistake comes before anything else: no step is worth taking from a position with no solution.
Advice advise(const Game& game, const std::stop_token& stop = {});

} // namespace pasapas
