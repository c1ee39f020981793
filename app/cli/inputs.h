#pragma once

#include "app/cli/pipeline.h"
#include "core/formats/reading.h"
#include "core/search/solver.h"

namespace pasapas::cli {

/// Runs `answer` for each puzzle of the inputs, in parallel, and reports those that cannot be read. Where
/// `marksUnreadable`, a word stands in their place in the output.
Exit forEachPuzzle(const Arguments& arguments, const std::function<void(const Sheet&, Report&)>& answer,
                   bool marksUnreadable = true);

} // namespace pasapas::cli
