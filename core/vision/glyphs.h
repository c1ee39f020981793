#pragma once

#include "core/scan/vision_plugin.h"
#include "core/vision/flat_grid.h"

namespace pasapas::vision {

/// For a grid that must be turned clockwise by each number of quarters to stand upright, the logarithm of how well
/// that explains what is seen.
using TurnVotes = cv::Vec4f;

/// Gives each cell its chances, and whether it is handwritten, in the symbols that suit the whole grid best.
TurnVotes readGlyphs(const FlatGrid& grid, GridReading& reading);
/// The likeliest digit of a patch, from 1 to `highest`, which is 9 at most.
int digitOf(const cv::Mat& patch, int highest);

} // namespace pasapas::vision
