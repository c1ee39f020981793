#pragma once

#include "core/board/rules.h"

namespace pasapas {

/// Asks whether the rules could be kept even if cells held fractions of digits (the linear relaxation). That fails for
/// every pigeonhole argument and every clash of totals, however many houses it spans. Returns the options that are
/// left, or nothing if there is no solution. More sweeps find finer contradictions; no number of them finds a false
/// one.
std::optional<CellOptions> relaxed(const Rules& rules, const CellOptions& options, std::uint64_t sweeps);

} // namespace pasapas
