#pragma once

#include "core/board/budget.h"
#include "core/board/puzzle.h"
#include "core/logic/step.h"

#include <span>

namespace pasapas {

/// Where a puzzle that is known to have one solution starts, so that uniqueness techniques may be used.
Position properStart(const Puzzle& puzzle);

/// The simplest step of the first technique that has one. Of sums and relations it is all their steps, which are slow
/// to work out, and hold whatever else is done first.
std::vector<Step> nextDeductions(const Position& position, std::span<const Technique> techniques, const Budget& budget);

/// Applies the techniques, always the first that has a step, until they fill the grid or are stuck. Returns the
/// hardest that it used.
std::optional<Technique> deduceAll(Position& position, std::span<const Technique> techniques,
                                   const Budget& budget = {});

/// The easiest grade whose techniques finish a puzzle that has one solution.
Grade gradeOf(const Puzzle& puzzle, const Budget& budget = {});

} // namespace pasapas
