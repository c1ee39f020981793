#pragma once

#include "core/vision/pyramid.h"

namespace pasapas::vision {

/// A line that runs the whole length of one side of a cell.
struct Stroke {
    float contrast = 0; ///< In grey levels, where it is faintest.
    cv::Point2f offset; ///< From where it was looked for.
};

/// The clearest line, dark or light, or else the clearest edge, within a quarter of a cell of that side.
Stroke findStroke(const Pyramid& grey, cv::Point2f from, cv::Point2f to);

} // namespace pasapas::vision
