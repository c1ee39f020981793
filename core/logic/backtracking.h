#pragma once

#include "core/logic/step.h"

namespace pasapas {

/// The empty cell with the fewest candidates; on a tie, the first in the box with the fewest empty cells.
Cell cellToGuess(const Position& position);

/// An empty cell with no digit left.
std::optional<Premise> cellWithNoDigit(const Position& position);
/// A house with no place left for one of its digits.
std::optional<Premise> digitWithNoPlace(const Position& position, bool boxesOnly = false);

/// A sum or a relation that the candidates left cannot meet.
std::optional<Premise> ruleOutOfReach(const Position& position, bool houseSums);

/// Any of those.
std::optional<Premise> anyDeadEnd(const Position& position);

} // namespace pasapas
