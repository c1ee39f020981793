#pragma once

#include "core/game/game.h"

namespace pasapas {

/// A set of different digits that adds up to a cage's total.
struct Combination {
    DigitSet digits;
    bool struck = false; ///< By the player.
};

/// The cage that holds all of the cells.
std::optional<Cage> cageHolding(const Rules& rules, const CellSet& cells);
/// Those that the player's digits and candidates still allow, lowest digits first.
std::vector<Combination> combinationsLeft(const Game& game, const Cage& cage);

/// What some cells add up to, as far as whole cages, whole houses and written digits tell.
struct SelectionSum {
    int known = 0;
    CellSet unknown{}; ///< The cells whose digits must be added to that.
};

SelectionSum sumOf(const Game& game, const CellSet& cells);

} // namespace pasapas
