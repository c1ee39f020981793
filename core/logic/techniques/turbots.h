#pragma once

#include "core/logic/finder.h"

namespace pasapas {

// Chains of one digit through two houses.

/// Two parallel lines with two places each, and one end of each in the same crossing line.
void findSkyscrapers(const Position& position, StepSink& found);
/// A row and a column with two places each, and one end of each in the same box.
void findKites(const Position& position, StepSink& found);
/// Any two houses with two places each.
void findTurbotFish(const Position& position, StepSink& found);
/// A box whose places lie in one row and one column, and a line with two places.
void findEmptyRectangles(const Position& position, StepSink& found);

} // namespace pasapas
