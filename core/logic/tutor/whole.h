#pragma once

#include "core/board/budget.h"
#include "core/logic/tutor/goal.h"

namespace pasapas {

/// A search keeps of each pattern only the removals that it needs, and finds patterns in other positions than those
/// that they are told in. This restates a proof so that each strikes all that it can where it stands, and is what its
/// name says. What does not follow from a supposition against the goal is told before it. Singles are named from the
/// toolkit where they can be.
Proof withWholePatterns(const Position& start, const Proof& proof, const Goal& goal, const Toolkit& toolkit,
                        const Budget& budget);

} // namespace pasapas
