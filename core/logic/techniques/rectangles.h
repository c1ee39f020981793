#pragma once

#include "core/logic/finder.h"

namespace pasapas {

// In a puzzle with one solution, no pattern of digits that could be swapped lies wholly outside the givens.
// These find nothing unless the position knows that its puzzle has one.

/// Four empty corners must not end up with just two digits. Types 1 to 6.
void findUniqueRectangles(const Position& position, StepSink& found);
/// The same, where only one corner is down to the two digits, and the lines through the opposite one hold one of them.
void findHiddenRectangles(const Position& position, StepSink& found);
/// The same, where some corners have been filled since the start.
void findAvoidableRectangles(const Position& position, StepSink& found);
/// The same with six or more cells in a loop. Only the rating uses these: they are never shown.
void findUniqueLoops(const Position& position, StepSink& found);
/// One candidate is all that keeps every cell and every digit of every house from having just two options.
void findBugPlusOne(const Position& position, StepSink& found);

} // namespace pasapas
