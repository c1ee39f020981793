#pragma once

#include <opencv2/core.hpp>

namespace pasapas::vision {

/// A picture, and copies of it that halve in size, so that a grid is looked at where its cells have a handy size.
class Pyramid {
public:
    explicit Pyramid(cv::Mat picture);

    /// The smallest copy in which a length, in pixels of the first, is still at least `wanted`.
    int levelFor(double length, double wanted) const;
    int levels() const { return static_cast<int>(levels_.size()); }
    const cv::Mat& operator[](int level) const { return levels_[level]; }
    /// Where a point of the first copy is in another.
    static cv::Point2f into(int level, cv::Point2f point)
    {
        const cv::Point2f half(0.5F, 0.5F);
        return (point + half) / static_cast<float>(1 << level) - half;
    }

private:
    std::vector<cv::Mat> levels_;
};

} // namespace pasapas::vision
