#pragma once

#include "core/logic/finder.h"

namespace pasapas {

/// Houses with two places for a digit paint those places in two colours, one of which is true throughout. Simple
/// colouring uses one such cluster, and multiple colouring two.
void findColourings(const Position& position, StepSink& found);

} // namespace pasapas
