#pragma once

#include "core/logic/finder.h"

namespace pasapas {

/// A digit whose places in a box all lie in one line is nowhere else in that line.
void findPointing(const Position& position, StepSink& found);
/// A digit whose places in a line all lie in one box is nowhere else in that box.
void findClaiming(const Position& position, StepSink& found);
/// Cells of a house with as many digits as cells between them use those digits up.
void findNakedSubsets(const Position& position, int size, StepSink& found);
/// Digits of a house with as many places as digits between them use those places up.
void findHiddenSubsets(const Position& position, int size, StepSink& found);

} // namespace pasapas
