#pragma once

#include "core/vision/grids.h"

namespace pasapas::vision {

/// A grid straightened out, and how much ink there is at each of its pixels.
class FlatGrid {
public:
    static constexpr int cellSide = 64;
    static constexpr int margin = 8;
    /// Of what the network sees.
    static constexpr int patchSide = 32;

    FlatGrid(const Pyramid& colours, const Mesh& mesh);

    /// By so many quarters, clockwise.
    FlatGrid turned(int quarters) const;
    const cv::Mat& picture() const { return picture_; }
    /// Whether it lies level and many cells have the very same shade, as in most screenshots.
    bool evenlyShaded() const { return even_; }

    // Cells count from 0, row by row.
    static cv::Rect rectOf(int cell);
    /// From 0 to about 1, in a square a little larger than the cell.
    const cv::Mat& inkOf(int cell) const { return ink_[cell]; }
    /// Where that square is in the picture.
    static cv::Rect windowOf(int cell);
    cv::Mat patchOf(int cell) const;

private:
    FlatGrid(cv::Mat picture, bool level);

    cv::Mat picture_;
    bool even_;
    std::vector<cv::Mat> ink_;
};

} // namespace pasapas::vision
