#pragma once

#include "core/vision/grids.h"

namespace pasapas::vision {

/// A grid straightened out, with a margin of one cell, and the views of it that the networks read.
class FlatGrid {
public:
    static constexpr int cellSide = 64;
    /// Of a cell's patch.
    static constexpr int patchSide = 32;

    FlatGrid(const Pyramid& colours, const Mesh& mesh);
    /// One that is straight already, and may have lain `level` in its picture.
    FlatGrid(cv::Mat picture, bool level);

    /// By so many quarters, clockwise.
    FlatGrid turned(int quarters) const;
    const cv::Mat& picture() const { return picture_; }
    int size() const { return picture_.cols / cellSide - 2; }
    int cellCount() const { return size() * size(); }
    /// Whether it lies level and many cells have the very same shade, as in most screenshots.
    bool evenlyShaded() const { return even_; }

    // Cells count from 0, row by row.
    cv::Rect rectOf(int cell) const;
    /// From 0 to about 1, in a square a little larger than the cell.
    const cv::Mat& inkOf(int cell) const { return ink_[cell]; }
    /// Where that square is in the picture.
    cv::Rect windowOf(int cell) const;
    /// That ink, smaller.
    cv::Mat patchOf(int cell) const;
    /// The colours of its top left, where a total stands, at a standard contrast.
    cv::Mat cornerOf(int cell) const;
    /// Those of the whole picture, smaller and evenly lit.
    cv::Mat overview() const;

private:
    cv::Rect middleOf(int cell) const;
    bool hasOneShade() const;

    cv::Mat picture_;
    bool even_;
    std::vector<cv::Mat> ink_;
};

} // namespace pasapas::vision
