#pragma once

#include "core/board/budget.h"
#include "core/logic/tutor/goal.h"

namespace pasapas {

/// The solve that is least to read, with no lucky guess and no line that is never used. It stops short where the
/// toolkit, the budget or logic does. Its patterns are not whole.
Proof findShortestSolve(const Position& start, const Toolkit& toolkit, const Budget& budget);

} // namespace pasapas
