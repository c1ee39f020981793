#pragma once

#include "core/logic/finder.h"

namespace pasapas {

// An almost locked set is some cells of a house with one digit more than cells. If it loses one, it holds all the rest.

/// Chains of up to that many sets: two for ALS-XZ, three for an ALS-XY-wing.
void findAlsChains(const Position& position, int mostSets, StepSink& found);
/// ALS-XZ of five cells at most, which is what the rating's scale knows.
void findSmallAlsXzs(const Position& position, StepSink& found);
/// Every candidate of a cell takes a digit from some set, and each of those sets then holds the same digit.
void findDeathBlossoms(const Position& position, StepSink& found);
/// Cells where a box and a line cross, with some more of each, have just enough digits to be filled.
void findSueDeCoqs(const Position& position, StepSink& found);

} // namespace pasapas
