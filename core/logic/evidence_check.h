#pragma once

#include "core/logic/step.h"

namespace pasapas {

/// Whether a step has the shape that its technique names, and its evidence is true of the position and leads to its
/// conclusions. That is what gets told and drawn. It shares no code with the finders.
bool evidenceHolds(const Position& position, const Step& step);

} // namespace pasapas
