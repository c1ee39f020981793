#pragma once

#include "core/setter/clues.h"
#include "core/setter/refutation.h"

namespace pasapas {

/// Some clues of a puzzle that cannot all be kept.
struct Conflict {
    enum class Size : std::uint8_t {
        Fewest,      ///< No fewer of the puzzle's clues conflict.
        Irreducible, ///< Without any one of these, the rest of them could be kept.
        Unproved,    ///< Some may be to spare.
    };

    static constexpr std::int64_t usualWork = 16 * Budget::second;

    Clues clues{};
    /// These stay with them, because to leave one out would ask something that the puzzle does not: where all the dots
    /// are shown, a dot less is a restriction more.
    Clues tied{};
    Size size = Size::Unproved;
    Puzzle alone{}; ///< The board with just those two sets.
    /// Unless their givens plainly clash, or none was found.
    std::optional<Refutation> refutation{};
    /// The board that it is of: that one or, where only the other clues make it short, the whole puzzle.
    Puzzle refuted{};
};

/// The puzzle must have no solution. However soon the budget is spent, what it returns does conflict.
Conflict findConflict(const Puzzle& puzzle, const Budget& budget = Budget(Conflict::usualWork));

} // namespace pasapas
