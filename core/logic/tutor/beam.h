#pragma once

#include "core/board/budget.h"
#include "core/logic/tutor/goal.h"

namespace pasapas {

// Beam search for a cheap run of lines after which the singles do the rest. Positions are taken in order of what it
// cost to reach them, and one is looked into only if fewer than `width` before it left as little freedom.

/// A supposition against a candidate that is part of no solution, with others nested inside it. None if it would cost
/// much more than the bound, or the budget is spent.
std::optional<Line> refuteByBeam(const Position& position, Candidate wrong, int width, int bound, const Budget& budget);

/// Lines that fill the grid or, if the toolkit cannot, that go as far as they can. They are not trimmed.
Proof solveByBeam(const Position& position, const Toolkit& toolkit, int width, const Budget& budget);

} // namespace pasapas
