#pragma once

#include "core/vision/pyramid.h"

#include <array>

namespace pasapas::vision {

/// Corners, clockwise from the top left.
using Quad = std::array<cv::Point2f, 4>;

double sideOf(const Quad& quad);

/// The outlines in a grey picture that are roughly square, largest first. Any may be a cell, a box or a whole grid.
std::vector<Quad> findSeeds(const Pyramid& grey);

} // namespace pasapas::vision
