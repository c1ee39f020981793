#pragma once

#include "core/scan/vision_plugin.h"
#include "core/vision/flat_grid.h"

namespace pasapas::vision {

/// Reads the small digits of a screenshot: by their places, if the app gives each digit one, and else by their shapes.
void readNotes(const FlatGrid& grid, GridReading& reading);

} // namespace pasapas::vision
