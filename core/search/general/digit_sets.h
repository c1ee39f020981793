#pragma once

#include "core/board/digit.h"

#include <span>

namespace pasapas::general {

/// Narrows the options of cells that see each other and hold just one of the sets, each of which has a digit for each
/// cell. Returns the digits that they must hold. If no set fits, it leaves them no options.
DigitSet fitSets(std::span<const DigitSet> sets, std::span<DigitSet> cells);

} // namespace pasapas::general
