#pragma once

#include "core/board/budget.h"
#include "core/logic/tutor/goal.h"

namespace pasapas {

/// A first proof of a goal, by always taking the earliest of the techniques that has a step. It is seldom the shortest,
/// but it shows how far up their order the goal lies. Empty if they do not reach it.
Proof sketch(const Position& start, const Goal& goal, std::span<const Technique> order, const Budget& budget);

} // namespace pasapas
