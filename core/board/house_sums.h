#pragma once

#include "core/board/equation.h"
#include "core/board/rules.h"

namespace pasapas {

/// The sums of the few cells that stick into or out of a house, or a block of houses, among the stated sums.
std::vector<Relation> houseSums(const Rules& rules);
/// What a basis comes to.
Equation equationOf(const Rules& rules, const Basis& basis);

} // namespace pasapas
