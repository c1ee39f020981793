#pragma once

#include "core/setter/generator.h"

namespace pasapas {

/// The setter's rules with givens in just those cells, and one solution. It is of that grade or, when time runs out,
/// the nearest that was found. Nothing if none was.
std::optional<Puzzle> withGivensIn(const Puzzle& draft, const CellSet& pattern, Grade grade, Random& random,
                                   const std::stop_token& stop, Deadline deadline);

} // namespace pasapas
