#pragma once

#include "core/board/equation.h"
#include "core/board/rules.h"

namespace pasapas {

using Block = std::vector<HouseId>;
/// Each house alone, then runs of rows and of columns, and boxes that touch.
std::vector<Block> blocksOf(const Rules& rules);

/// The sums of the few cells that stick into or out of a house, or a block of houses, among the stated sums.
std::vector<Relation> houseSums(const Rules& rules);
/// What a basis comes to.
Equation equationOf(const Rules& rules, const Basis& basis);

} // namespace pasapas
