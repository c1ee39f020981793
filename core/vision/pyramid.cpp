#include "core/vision/pyramid.h"

#include <opencv2/imgproc.hpp>

namespace pasapas::vision {

Pyramid::Pyramid(cv::Mat picture) : levels_{std::move(picture)}
{
    constexpr int smallestSide = 200;
    while (std::min(levels_.back().cols, levels_.back().rows) >= 2 * smallestSide) {
        const cv::Mat even = levels_.back()(cv::Rect(0, 0, levels_.back().cols / 2 * 2, levels_.back().rows / 2 * 2));
        cv::resize(even, levels_.emplace_back(), {}, 0.5, 0.5, cv::INTER_AREA);
    }
}

int Pyramid::levelFor(double length, double wanted) const
{
    int level = 0;
    while (level + 1 < levels() && length / (2 << level) >= wanted)
        ++level;
    return level;
}

} // namespace pasapas::vision
