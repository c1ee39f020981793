#pragma once

#include "core/game/game.h"

namespace pasapas {

/// Keeps, in a game's record, a position in which a hint showed a technique. It keeps the first few of each technique,
/// and none unless the puzzle has one solution.
void noteStuck(Game& game, Technique technique, const Position& position);

/// Those positions, oldest first. One that does not agree with the solution is left out.
std::vector<Position> stuckOn(const Game& game, Technique technique);

} // namespace pasapas
