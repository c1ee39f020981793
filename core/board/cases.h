#pragma once

// What narrowing.h does for a relation that is one of some cases: it keeps what any case would keep.
#include "core/board/relation.h"

#include <span>

namespace pasapas {

class Rules;

bool narrowCases(std::span<const Cell> cells, const OneOf& form, CellOptions& options);
DigitSet neededByCases(std::span<const Cell> cells, const OneOf& form, const CellOptions& options);

/// Narrows by the parts of one case, whose masks the options must keep already.
bool narrowParts(std::span<const Cell> cells, const OneOf& form, const OneOf::Case& one, CellOptions& options);

/// Once all the peers are known: works out the reach of each case, and sets aside those that have none.
void finishCases(std::span<const Cell> cells, OneOf& form, const Rules& rules);

} // namespace pasapas
