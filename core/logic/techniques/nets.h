#pragma once

#include "core/logic/finder.h"

namespace pasapas {

// Each supposes a candidate, places the singles that follow, and reaches a dead end.

/// Through premises of two options alone, so that each digit follows from one other. Read backwards, it is a chain
/// from every option of the dead end's cell or house.
void findForcingChains(const Position& position, StepSink& found);
/// Through any singles, so that a digit may follow from several.
void findForcingNets(const Position& position, StepSink& found);
/// Through the places of the supposed digit alone, which the rating's scale prices apart.
void findOneDigitNets(const Position& position, StepSink& found);

/// The smallest net found against one candidate.
std::optional<Step> netAgainst(const Position& position, Candidate candidate);

} // namespace pasapas
