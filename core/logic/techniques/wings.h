#pragma once

#include "core/logic/finder.h"

namespace pasapas {

/// A cell that is X or Y sees one that is X or Z and one that is Y or Z, so one of those two is Z.
void findXyWings(const Position& position, StepSink& found);
/// The same where the first cell may be Z too, so one of the three is Z.
void findXyzWings(const Position& position, StepSink& found);
/// Two cells that are X or Y see all of a house's places for X between them, so one of them is Y.
void findWWings(const Position& position, StepSink& found);

} // namespace pasapas
