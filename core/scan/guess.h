#pragma once

#include "core/board/budget.h"
#include "core/board/grid.h"
#include "core/board/kinds/cages.h"
#include "core/scan/beliefs.h"

namespace pasapas {

/// One reading of a whole grid, which may break the rules.
struct GridGuess {
    Grid givens{};
    Grid entries{};
    Plan board{};              ///< With its regions and diagonals, and no cages.
    std::vector<Cage> cages{}; ///< One with a total of 0 is none.

    Plan plan() const;
    void read(Cell cell, const CellOption& option)
    {
        givens.setValue(cell, option.givenValue());
        entries.setValue(cell, option.value - option.givenValue());
    }
};

/// Another reading of one thing in it.
struct GuessChange {
    enum class Of : std::uint8_t { Digit, Total, Cage, Board };

    Of of{};
    CellSet cells{}; ///< Where to look. Two changes of the same thing there are alternatives.
    float cost = 0;  ///< As a CellOption's.
    std::function<void(GridGuess&)> make{};
};

/// What has no rival cheaper than this is clearly printed, and is never changed.
inline constexpr float clearCost = 7;

/// By how much its totals are too high, where its cages hold every cell but some givens. Otherwise 0.
int excessOf(const Plan& plan, const Grid& givens);
/// The cheapest few of those changes that make it a puzzle with one solution, if any do.
std::optional<std::vector<GuessChange>> cheapestMend(const GridGuess& guess, std::vector<GuessChange> changes,
                                                     const Budget& budget);

} // namespace pasapas
