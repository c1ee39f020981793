#pragma once

#include "core/logic/finder.h"

namespace pasapas {

/// What no way of completing a cage, or a line of a magic square, allows.
void findCombinations(const Position& position, StepSink& found);
/// A digit that every way uses cannot stand where it would see all of its places in the cage.
void findHeldDigits(const Position& position, StepSink& found);
/// Both of those, for the cells that stick into or out of some houses.
void findHouseSums(const Position& position, StepSink& found);

/// Both of those again, once a sum has lost the sets of digits that would leave another in its house with none.
void findConflicts(const Position& position, StepSink& found);

} // namespace pasapas
