#pragma once

#include "core/setter/unavoidable.h"

namespace pasapas {

/// The search for the fewest clues with none of its shortcuts, as moments that can be watched. It allows one clue, then
/// two, and so on, and ends at the first puzzle.
struct FewestTrace {
    static constexpr int largestSize = 4;

    struct Moment {
        enum class Kind : std::uint8_t {
            Begin,   ///< With a new limit.
            Choose,  ///< The smallest set not yet hit.
            Try,     ///< One of its cells.
            TooMany, ///< The sets are disjoint, and more than the clues left.
            NoCell,  ///< Every cell of the set has been tried.
            Found,
        };
        Kind kind{};
        int limit = 0;
        CellSet clues{};
        CellSet tried{};
        std::vector<int> sets{}; ///< Places in the list.
        Cell cell{};
    };

    /// Every minimal one, so that clues which hit them all are a puzzle.
    std::vector<Unavoidable> sets;
    std::vector<Moment> moments;

    static FewestTrace of(const Puzzle& solved);
};

} // namespace pasapas
