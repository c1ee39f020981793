#pragma once

#include "core/search/solver.h"

namespace pasapas {

/// The digits that each cell takes in some solution, from one that is known. Nothing if it is stopped.
std::optional<CellOptions> trueCandidates(const Puzzle& puzzle, const Grid& solution, const std::stop_token& stop = {});

} // namespace pasapas
