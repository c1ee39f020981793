#pragma once

#include "core/logic/finder.h"

namespace pasapas {

// Each supposes a candidate, places the singles that follow, and reaches a dead end.

/// Through premises of two options alone, so that each digit follows from one other. Read backwards, it is a chain
/// from every option of the dead end's cell or house.
void findForcingChains(const Position& position, StepSink& found);
/// Through any singles and sums, so that a digit may follow from several.
void findPlainNets(const Position& position, StepSink& found);
/// Those or, where a board with sums has none, nets through all the basic techniques.
void findForcingNets(const Position& position, StepSink& found);
/// Through the places of the supposed digit alone, which the rating's scale prices apart.
void findOneDigitNets(const Position& position, StepSink& found);

} // namespace pasapas
