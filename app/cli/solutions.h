#pragma once

#include "app/cli/pipeline.h"
#include "core/formats/reading.h"
#include "core/search/solver.h"

namespace pasapas::cli {

/// What stands in for the answer about a puzzle that has no solution or several. Returns whether it printed that.
bool printUnlessUnique(const Solutions& solutions, Report& report);
/// Says so, and raises the exit status, unless there is exactly one solution.
void remarkUnlessUnique(const Solutions& solutions, Report& report);

/// The puzzle with its solution as givens. If it has none or several, this says so and returns nothing.
std::optional<Puzzle> solvedOrRemarked(const Puzzle& puzzle, Report& report);

/// Where the player stands, knowing whether the givens have one solution.
struct Standing {
    Position position;
    Solutions solutions; ///< Of that position.
    Solutions ofGivens;
};

/// Each count gives up after so much work.
Standing standingOf(const Sheet& sheet, std::int64_t work);

} // namespace pasapas::cli
