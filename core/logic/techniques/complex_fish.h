#pragma once

#include "core/logic/finder.h"

namespace pasapas {

/// Fish of any houses, finned or not: franken if boxes join the rows or the columns, and mutant if those mix.
void findComplexFish(const Position& position, StepSink& found);

enum class FishShape : std::uint8_t { Basic, Franken, Mutant };

/// Of a step whose evidence is a fish's cover.
FishShape shapeOf(const Rules& rules, const Step& fish);

} // namespace pasapas
