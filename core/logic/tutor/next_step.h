#pragma once

#include "core/board/budget.h"
#include "core/logic/proof.h"
#include "core/logic/tutor/learner.h"

namespace pasapas {

/// Of the steps of some techniques, the least to read. One that leads straight to a digit may be twice as long.
std::optional<Step> bestStep(const Position& position, const Rung& techniques, const Learner& learner,
                             const Budget& budget);

/// The best line of the lowest rung of the learner's ladder that has any.
std::optional<Line> findNextStep(const Position& position, const Learner& learner, const Budget& budget);

/// Every step that can be taken now, easiest first, less those that conclude nothing that an easier one does not.
Proof findAvailable(const Position& position, const Budget& budget);

/// The basics, one after another until none is left. A digit that a clue decides is left to the player.
Proof clearBasics(Position position, const Budget& budget);

} // namespace pasapas
