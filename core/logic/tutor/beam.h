#pragma once

#include "core/logic/proof.h"
#include "core/logic/tutor/work.h"

namespace pasapas {

// Beam search for a cheap run of lines after which the singles do the rest. Positions are taken in order of what it
// cost to reach them, and one is looked into only if fewer than `width` before it left as little freedom.

/// A supposition against a candidate that is part of no solution, with others nested inside it. None if it would cost
/// much more than the bound, or the work is stopped.
std::optional<Line> refuteByBeam(const Position& position, Candidate wrong, int width, int bound, Work& work);

/// Lines that fill the grid or, if patterns and nets cannot, that go as far as they can. They are not trimmed.
Proof solveByBeam(const Position& position, int width, Work& work);

} // namespace pasapas
