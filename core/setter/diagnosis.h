#pragma once

#include "core/board/puzzle.h"
#include "core/search/solver.h"

namespace pasapas {

/// One slip in copying a puzzle, put right.
struct TypoFix {
    std::optional<Candidate> out; ///< The given to take out,
    std::optional<Candidate> in;  ///< and the one to put in: in the same cell, or the same digit in the next.

    Puzzle appliedTo(Puzzle puzzle) const;
    friend bool operator==(const TypoFix&, const TypoFix&) = default;
};

/// What is wrong with a puzzle, if anything.
struct Diagnosis {
    static constexpr int countLimit = 1000;
    static constexpr std::int64_t usualWork = 2 * Budget::second;

    Solutions solutions{};
    CellSet culprits{}; ///< With no solution: the givens that clash, or a minimal set that cannot all be right.
    Grid other{};       ///< With several: a second solution, near to the first.
    std::vector<Candidate> settling{}; ///< With several: givens that would leave just the first.
    std::vector<TypoFix> typos{};      ///< Every mend that leaves one solution, likeliest first.
    bool cut = false;                  ///< The budget was spent: there may be more typos, and fewer culprits.
};

Diagnosis diagnose(const Puzzle& puzzle, const Budget& budget = {});

} // namespace pasapas
