#pragma once

#include "core/board/puzzle.h"
#include "core/logic/technique.h"

#include <stop_token>

namespace pasapas {

struct Rating {
    int tenths = 0; ///< On Sudoku Explainer's scale. 100 stands for 10.0 or more: beyond our nets.
    std::optional<Technique> hardest = Technique::FullHouse; ///< None where only a guess goes on.
};

/// Always takes the cheapest step; the dearest one taken is the rating. The puzzle must have one solution.
Rating rate(const Puzzle& puzzle, const std::stop_token& stop = {});

/// What a player is told of how hard a puzzle is.
struct Difficulty {
    Grade grade{};
    int tenths = 0;
};

Difficulty difficultyOf(const Puzzle& puzzle, const std::stop_token& stop = {});

} // namespace pasapas
