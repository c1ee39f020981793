#pragma once

#include "core/board/puzzle.h"
#include "core/board/random.h"
#include "core/logic/technique.h"

#include <stop_token>

namespace pasapas {

/// Cages with no givens that have the full grid as their one solution: of the grade wanted if all goes well, and
/// otherwise of an easier one.
Puzzle makeKiller(const Puzzle& solved, Grade wanted, Random& random, const std::stop_token& stop);

} // namespace pasapas
