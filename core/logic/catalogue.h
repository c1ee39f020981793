#pragma once

#include "core/logic/finder.h"

namespace pasapas {

using Finder = void (*)(const Position&, StepSink&);

/// Null for the moves of backtracking.
Finder finderOf(Technique technique);

} // namespace pasapas
