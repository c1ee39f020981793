#pragma once

#include "core/scan/vision_plugin.h"

namespace pasapas {

/// For each cell, the logarithm of the odds that a digit there is a given, and not the player's.
using GivenOdds = std::vector<float>;

/// On paper, givens are print: in the shapes of type, and alike in height and colour.
GivenOdds oddsOnPaper(const GridReading& reading);
/// An app tells its givens by their colour, their weight or their ground.
GivenOdds oddsOnScreen(const GridReading& reading);

} // namespace pasapas
