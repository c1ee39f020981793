#pragma once

#include "core/board/plan.h"

namespace pasapas {

/// The constraints that a setter means by running over some cells, in order. None if they do not suit the kind. For
/// twins, the cells are one shape and then the place of its first cell in the other.
std::vector<Constraint> constraintsTraced(const ConstraintKind& kind, std::vector<Cell> cells, const Plan& plan);

} // namespace pasapas
