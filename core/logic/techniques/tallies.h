#pragma once

#include "core/logic/finder.h"

namespace pasapas {

/// A house holds so many digits of a class, and its clues need them all, or can take no more.
void findDigitCounts(const Position& position, StepSink& found);
/// Houses less their known sums, or one long sum, leave a total that their clues can barely make.
void findSumBounds(const Position& position, StepSink& found);
/// Two sets of houses hold the same digits, so the cells that only one of them has do too.
void findSameDigits(const Position& position, StepSink& found);

} // namespace pasapas
