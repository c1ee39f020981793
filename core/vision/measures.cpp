#include "core/vision/measures.h"

#include <opencv2/imgproc.hpp>

namespace pasapas::vision {
namespace {

/// Clear of the lines.
cv::Rect insideOf(const cv::Mat& window)
{
    constexpr int inset = 7;
    return {inset, inset, window.cols - 2 * inset, window.rows - 2 * inset};
}

/// The median of each channel.
CellReading::Colour colourOf(const cv::Mat_<cv::Vec3b>& pixels, const cv::Mat_<std::uint8_t>& mask)
{
    std::vector<cv::Point> places;
    cv::findNonZero(mask, places);
    if (places.empty())
        return {};
    cv::Mat_<cv::Vec3f> colour(1, 1);
    for (int channel = 0; channel < 3; ++channel) {
        const auto middle = places.begin() + std::ssize(places) / 2;
        std::ranges::nth_element(places, middle, {}, [&](cv::Point at) { return pixels(at)[channel]; });
        colour(0)[channel] = static_cast<float>(pixels(*middle)[channel]) / 255;
    }
    cv::cvtColor(colour, colour, cv::COLOR_RGB2Lab);
    return {colour(0)[0], colour(0)[1], colour(0)[2]};
}

/// The blot of ink that has most of itself near the middle.
cv::Mat glyphIn(const cv::Mat& ink)
{
    cv::Mat_<int> labels;
    std::vector<int> areas(cv::connectedComponents(ink > 0.4, labels));
    for (const int label : cv::Mat_<int>(labels(cv::Rect(ink.cols / 4, ink.rows / 4, ink.cols / 2, ink.rows / 2))))
        areas[label] += label > 0 ? 1 : 0;
    return labels == static_cast<int>(std::max<std::ptrdiff_t>(1, std::ranges::max_element(areas) - areas.begin()));
}

/// Returns the glyph alone, centred and a little blurred, to compare with others.
cv::Mat measureGlyph(const cv::Mat& pixels, const cv::Mat& ink, CellReading& seen)
{
    cv::Mat mask = glyphIn(ink);
    seen.height = static_cast<float>(cv::boundingRect(mask).height) / FlatGrid::cellSide;
    double peak = 0;
    cv::minMaxLoc(ink, nullptr, &peak, nullptr, nullptr, mask);
    seen.ink = colourOf(pixels, mask & (ink > 0.8 * std::min(peak, 1.0)));
    cv::dilate(mask, mask, {}, {-1, -1}, 2);
    cv::Mat alone = cv::Mat::zeros(ink.size(), CV_32F);
    ink.copyTo(alone, mask);
    // A stroke's width is twice its area over its outline, which is the total variation.
    cv::Mat across;
    cv::Mat down;
    cv::Sobel(alone, across, CV_32F, 1, 0, 3, 0.125);
    cv::Sobel(alone, down, CV_32F, 0, 1, 3, 0.125);
    cv::magnitude(across, down, across);
    const cv::Moments moments = cv::moments(alone);
    const double area = std::max(moments.m00, 1.0);
    seen.stroke = static_cast<float>(2 * area / std::max(cv::sum(across)[0], 1.0) / FlatGrid::cellSide);
    cv::GaussianBlur(alone, alone, {}, 1);
    cv::Mat centred;
    cv::getRectSubPix(alone, alone.size(), cv::Point2d(moments.m10, moments.m01) / area, centred);
    return centred / std::max(cv::norm(centred), 1e-3);
}

} // namespace

void measure(const FlatGrid& grid, GridReading& reading)
{
    constexpr float plainlyBlank = 0.995F;
    constexpr int leastInk = 30;
    std::vector<cv::Mat> glyphs(reading.cellCount());
    for (int cell = 0; cell < reading.cellCount(); ++cell) {
        CellReading& seen = reading.cells[cell];
        const cv::Rect inside = insideOf(grid.inkOf(cell));
        const cv::Mat ink = grid.inkOf(cell)(inside);
        const cv::Mat pixels = grid.picture()(grid.windowOf(cell))(inside);
        seen.ground = colourOf(pixels, ink < 0.3);
        // The network is never quite sure, and the rules could make a digit of what doubt it leaves.
        if (seen.likeliest() == CellReading::blank && cv::countNonZero(ink > 0.25) < leastInk)
            seen.chances = {1};
        if (seen.chances[CellReading::blank] + seen.chances[CellReading::marks] > plainlyBlank)
            continue;
        glyphs[cell] = measureGlyph(pixels, ink, seen);
        seen.likeness.resize(glyphs.size());
        for (int earlier = 0; earlier < cell; ++earlier)
            if (!glyphs[earlier].empty())
                seen.likeness[earlier] = reading.cells[earlier].likeness[cell] =
                    static_cast<float>(glyphs[cell].dot(glyphs[earlier]));
    }
}

} // namespace pasapas::vision
