#pragma once

#include "core/board/budget.h"
#include "core/setter/clues.h"

namespace pasapas {

/// The clues that a puzzle's logical solve can do without, all of them at once.
struct Unneeded {
    static constexpr std::int64_t usualWork = 120 * Budget::second;

    Clues clues{};
    bool cut = false; ///< Some solves were given up, so there may be more.
};

/// Each is tried by solving again without it and those found before, with no harder technique. The constraints that no
/// step cites are tried first, then the givens, and then the rest. The puzzle must have one solution. Returns nothing
/// if logic does not reach that. `percent` follows the clues that have been tried.
std::optional<Unneeded> findUnneeded(const Puzzle& puzzle, const Budget& budget = Budget(Unneeded::usualWork),
                                     std::atomic<int>* percent = nullptr);

} // namespace pasapas
