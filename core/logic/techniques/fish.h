#pragma once

#include "core/logic/finder.h"

namespace pasapas {

/// Rows whose places for a digit lie in as many columns use the digit up in those columns; or the other way round.
void findFish(const Position& position, int size, StepSink& found);
/// A fish but for some places, its fins. What both the fish and the fins would rule out is ruled out.
void findFinnedFish(const Position& position, int size, StepSink& found);

} // namespace pasapas
