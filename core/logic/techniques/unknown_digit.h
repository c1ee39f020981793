#pragma once

#include "core/logic/finder.h"

namespace pasapas {

/// Follows the digit of one cell, whichever it is, to the only place that each house has for it.
void findUnknownDigits(const Position& position, StepSink& found);
/// Whether the hops of such a step lead where they say, and to its removals.
bool unknownGives(const Position& position, const Step& step);

} // namespace pasapas
