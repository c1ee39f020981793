#pragma once

#include "core/board/budget.h"
#include "core/logic/tutor/goal.h"

namespace pasapas {

/// The least to read that is found for a goal, in a position that has a solution. Empty if nothing costs less than the
/// bound. Its patterns are not whole.
Proof findShortestProof(const Position& position, const Goal& goal, const Toolkit& toolkit, int bound,
                        const Budget& budget);
/// A quicker search, by suppositions within suppositions alone, for where nothing simpler is left.
Proof findNestedProof(const Position& position, const Goal& goal, const Budget& budget);

} // namespace pasapas
