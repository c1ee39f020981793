#pragma once

#include "core/game/game.h"

namespace pasapas {

/// Something that the player did that no solution allows.
struct Mistake {
    enum class Kind : std::uint8_t { WrongDigit, StruckRightDigit };

    Kind kind{};
    Candidate candidate;
    int move = 0; ///< The index of the move that made it.

    friend bool operator==(const Mistake&, const Mistake&) = default;
};

/// The mistakes on the board, oldest first. Where the puzzle has several solutions, a move is a mistake if it leaves
/// none after the sound moves before it. Where it has none, nothing is the player's fault.
std::vector<Mistake> findMistakes(const Game& game);

/// The cells that hold a wrong digit.
CellSet wrongCells(const Game& game);

} // namespace pasapas
