#pragma once

#include "core/board/relation.h"

namespace pasapas {

/// The part of narrow() that is about a linear equation.
bool narrowBalance(const Balance& balance, CellOptions& options);

} // namespace pasapas
