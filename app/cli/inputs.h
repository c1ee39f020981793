#pragma once

#include "app/cli/pipeline.h"
#include "core/formats/reading.h"
#include "core/search/solver.h"

namespace pasapas::cli {

/// Runs `answer` for each puzzle of the inputs, in parallel, and reports those that cannot be read.
Exit forEachPuzzle(const Arguments& arguments, const std::function<void(const Sheet&, Report&)>& answer);

/// Says so, and raises the exit status, unless there is exactly one solution.
void remarkUnlessUnique(const Solutions& solutions, Report& report);

} // namespace pasapas::cli
