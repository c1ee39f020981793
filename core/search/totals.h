#pragma once

#include "core/search/relaxation.h"

namespace pasapas {

/// Whether adding and subtracting the totals of houses and stated sums gives a falsehood, outright or by parity.
bool totalsDisagree(const Rules& rules, const CellOptions& options);

} // namespace pasapas
