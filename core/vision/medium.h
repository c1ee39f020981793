#pragma once

#include "core/scan/vision_plugin.h"
#include "core/vision/flat_grid.h"

namespace pasapas::vision {

/// What a grid was on, once its cells have been read and measured.
Medium mediumOf(const Mesh& mesh, const FlatGrid& grid, const GridReading& reading);

} // namespace pasapas::vision
