#pragma once

#include "core/board/puzzle.h"
#include "core/logic/proof.h"

namespace pasapas {

/// Something that a setter could leave out of a puzzle: a constraint, or the given in a cell. The board's own rows,
/// columns and boxes are no clues, and neither are a magic square's rule and a Sukaku's candidates.
using Clue = std::variant<ConstraintId, Cell>;
/// In order: the constraints as the plan has them, and then the givens.
using Clues = std::vector<Clue>;

Clues cluesOf(const Puzzle& puzzle);
Clues cluesLess(Clues clues, const Clues& others);
/// The same board with just those of its clues.
Puzzle withOnly(const Puzzle& puzzle, const Clues& clues);
/// The constraints of which some line of the proof cites a relation.
Clues constraintsCited(const Rules& rules, const Proof& proof);

} // namespace pasapas
