#pragma once

#include "core/board/puzzle.h"
#include "core/logic/step.h"

#include <span>
#include <stop_token>

namespace pasapas {

/// Where a puzzle that is known to have one solution starts, so that uniqueness techniques may be used.
Position properStart(const Puzzle& puzzle);

/// Applies the techniques, always the first that has a step, until they fill the grid or are stuck. Returns the
/// hardest that it used.
std::optional<Technique> deduceAll(Position& position, std::span<const Technique> techniques,
                                   const std::stop_token& stop = {});

/// The easiest grade whose techniques finish a puzzle that has one solution.
Grade gradeOf(const Puzzle& puzzle, const std::stop_token& stop = {});

} // namespace pasapas
