#pragma once

#include "core/vision/seeds.h"
#include "core/vision/stroke.h"

#include <map>

namespace pasapas::vision {

/// The crossings of a ruled grid, as far as they have been followed. A homography gives the perspective, and what is
/// left over, smoothed among neighbours, gives the curve of the page. Rectangles here are of cells.
class Lattice {
public:
    /// A roughness beyond which it has gone astray.
    static constexpr float astray = 0.16F;

    /// From an outline that is taken to be so many cells a side.
    Lattice(const Pyramid& grey, const Quad& seed, int span);

    const cv::Rect& extent() const { return extent_; }
    cv::Point2f at(cv::Point crossing) const;
    /// The side of a cell that leaves a crossing rightwards, or downwards.
    Stroke strokeFrom(cv::Point crossing, bool down) const;
    /// The same, half way across the cell that has that crossing at its top left.
    Stroke strokeThrough(cv::Point crossing, bool down) const;
    /// From 0 to 1: how surely a line is there, to judge by those of this grid.
    float presence(const Stroke& stroke) const;
    /// The mean presence of the lines in the cells from `inner` to `outer`, which is a row or a column larger, that
    /// lead out from it.
    float continuation(const cv::Rect& inner, const cv::Rect& outer) const;
    /// How unevenly the crossings that were found are spaced, in cells: the root mean square of second differences.
    /// A curved page has little, and a lattice that has caught on the wrong lines has much.
    float roughness() const;

    /// Drops what is left over if that is slight, as on a screen, where it comes only of the lines' widths.
    void flatten();
    /// Moves the crossings of those cells onto the lines, and forgets all others. Returns the lines' mean presence.
    float settle(const cv::Rect& cells);
    /// Follows the lines outwards, a row or a column at a time, while they go on.
    void grow();

private:
    struct Crossing {
        cv::Point2f place;
        float weight = 0;
        cv::Point2f residual{};
    };
    using Crossings = std::map<std::pair<int, int>, Crossing>;

    Crossings measure(const cv::Rect& cells, std::vector<float>& contrasts) const;
    void fit();
    cv::Point2f projected(cv::Point crossing) const;

    const Pyramid* grey_;
    cv::Rect extent_;
    Crossings crossings_;
    cv::Matx33d homography_;
    mutable std::map<std::tuple<int, int, bool>, Stroke> strokes_; ///< Those found since the last fit.
    float faintest_; ///< The contrast at which a line is as likely there as not.
};

} // namespace pasapas::vision
