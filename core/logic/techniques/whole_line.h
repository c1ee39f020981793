#pragma once

#include "core/logic/finder.h"

namespace pasapas {

/// What a line, or a run of dots, cannot hold or must, though each of its links alone would allow it.
void findWholeLines(const Position& position, StepSink& found);

} // namespace pasapas
