#pragma once

#include "core/vision/seeds.h"

#include <stop_token>

namespace pasapas::vision {

/// Where the lines of a grid cross, row by row, as a matrix of points. Any side may be its top.
using Mesh = cv::Mat_<cv::Point2f>;

/// In cells.
inline int sizeOf(const Mesh& mesh)
{
    return mesh.rows - 1;
}
Quad cornersOf(const Mesh& mesh);
/// By how many cells its median line strays from level or upright, in a run of nine.
float tiltOf(const Mesh& mesh);

/// Whatever is ruled as a sudoku is, in reading order. Only its digits can tell that it is one.
std::vector<Mesh> findGrids(const Pyramid& grey, const std::stop_token& stop = {});
/// The grid that has about those corners, of the size that its lines best fit.
Mesh gridWithin(const Pyramid& grey, const Quad& corners);

} // namespace pasapas::vision
