#include "core/vision/seeds.h"

#include <algorithm>
#include <opencv2/imgproc.hpp>
#include <optional>

namespace pasapas::vision {
namespace {

std::optional<Quad> squareOf(const std::vector<cv::Point>& contour)
{
    constexpr int smallestSide = 12;
    const cv::Rect bounds = cv::boundingRect(contour);
    if (std::min(bounds.width, bounds.height) < smallestSide)
        return std::nullopt;
    std::vector<cv::Point> hull;
    std::vector<cv::Point> corners;
    cv::convexHull(contour, hull);
    cv::approxPolyDP(hull, corners, 0.04 * cv::arcLength(hull, true), true);
    if (corners.size() != 4 || cv::contourArea(corners) < 0.85 * cv::contourArea(hull) ||
        cv::contourArea(contour) < 0.6 * cv::contourArea(hull))
        return std::nullopt;
    std::ranges::rotate(corners, std::ranges::min_element(corners, {}, [](cv::Point at) { return at.x + at.y; }));
    const Quad quad{corners[0], corners[1], corners[2], corners[3]};
    const auto [shortest, longest] = std::minmax({cv::norm(quad[1] - quad[0]), cv::norm(quad[2] - quad[1]),
                                                  cv::norm(quad[3] - quad[2]), cv::norm(quad[0] - quad[3])});
    return longest < 1.9 * shortest ? std::optional(quad) : std::nullopt;
}

void addSquares(const cv::Mat& mask, int level, std::vector<Quad>& seeds)
{
    std::vector<std::vector<cv::Point>> contours;
    cv::findContours(mask, contours, cv::RETR_LIST, cv::CHAIN_APPROX_SIMPLE);
    for (const auto& contour : contours)
        if (auto quad = squareOf(contour)) {
            for (cv::Point2f& corner : *quad)
                corner = (corner + cv::Point2f(0.5F, 0.5F)) * (1 << level) - cv::Point2f(0.5F, 0.5F);
            seeds.push_back(*quad);
        }
}

} // namespace

double sideOf(const Quad& quad)
{
    return std::sqrt(std::abs((quad[2] - quad[0]).cross(quad[3] - quad[1])) / 2);
}

std::vector<Quad> findSeeds(const Pyramid& grey)
{
    constexpr int largestSide = 1400;
    constexpr int neighbourhood = 15;
    std::vector<Quad> seeds;
    for (int level = 0, used = 0; level < grey.levels() && used < 2; ++level) {
        if (std::max(grey[level].cols, grey[level].rows) > largestSide && level + 1 < grey.levels())
            continue;
        ++used;
        cv::Mat smooth;
        cv::Mat around;
        cv::GaussianBlur(grey[level], smooth, {3, 3}, 0);
        cv::blur(grey[level], around, {neighbourhood, neighbourhood});
        // Adaptive thresholding, for faint lines and for strong ones, on a light ground and on a dark.
        const cv::Mat darker = around - smooth;
        const cv::Mat lighter = smooth - around;
        addSquares(darker > 2, level, seeds);
        addSquares(darker > 7, level, seeds);
        addSquares(lighter > 3, level, seeds);
    }
    std::ranges::stable_sort(seeds, std::greater(), sideOf);
    return seeds;
}

} // namespace pasapas::vision
