#pragma once

#include "core/vision/seeds.h"

#include <stop_token>

namespace pasapas::vision {

inline constexpr int gridSize = 9;

/// Where the lines of a grid cross, row by row, as a matrix of points. Any side may be its top.
using Mesh = cv::Mat_<cv::Point2f>;

Quad cornersOf(const Mesh& mesh);
/// By how many cells its median line strays from level or upright, from one end to the other.
float tiltOf(const Mesh& mesh);

/// Whatever is ruled as a sudoku is, in reading order. Only its digits can tell that it is one.
std::vector<Mesh> findGrids(const Pyramid& grey, const std::stop_token& stop = {});
/// The grid that has about those corners.
Mesh gridWithin(const Pyramid& grey, const Quad& corners);

} // namespace pasapas::vision
