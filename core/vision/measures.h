#pragma once

#include "core/scan/vision_plugin.h"
#include "core/vision/flat_grid.h"

namespace pasapas::vision {

/// Gives each cell its ground, and each digit that has been read its size, its ink and its likeness.
void measure(const FlatGrid& grid, GridReading& reading);

} // namespace pasapas::vision
