#include "core/vision/flat_grid.h"

#include <algorithm>
#include <map>
#include <opencv2/imgproc.hpp>

namespace pasapas::vision {
namespace {

/// A grid with more tilt is in a photo, though the camera may have smoothed the paper to one shade.
constexpr float askew = 0.3F;

cv::Mat straightened(const Pyramid& colours, const Mesh& mesh)
{
    const int size = sizeOf(mesh);
    const int flatSide = (size + 2) * FlatGrid::cellSide;
    const int level = colours.levelFor(sideOf(cornersOf(mesh)) / size, FlatGrid::cellSide * 0.85);
    const auto split = [size](int pixel) {
        const float along = (static_cast<float>(pixel) + 0.5F) / FlatGrid::cellSide - 1;
        const int cell = std::clamp(static_cast<int>(along), 0, size - 1);
        return std::pair(cell, along - static_cast<float>(cell));
    };
    cv::Mat_<cv::Point2f> sources(flatSide, flatSide);
    for (int y = 0; y < flatSide; ++y) {
        const auto [row, down] = split(y);
        for (int x = 0; x < flatSide; ++x) {
            const auto [column, across] = split(x);
            const cv::Point2f left = mesh(row, column) * (1 - down) + mesh(row + 1, column) * down;
            const cv::Point2f right = mesh(row, column + 1) * (1 - down) + mesh(row + 1, column + 1) * down;
            sources(y, x) = Pyramid::into(level, left + (right - left) * across);
        }
    }
    cv::Mat flat;
    cv::remap(colours[level], flat, sources, {}, cv::INTER_LINEAR, cv::BORDER_REPLICATE);
    return flat;
}

cv::Mat greyOf(const cv::Mat& picture)
{
    // Coloured ink is darkest in one of its channels, so that one counts as much as the brightness.
    std::array<cv::Mat, 3> channels;
    cv::split(picture, channels);
    cv::Mat grey;
    cv::cvtColor(picture, grey, cv::COLOR_RGB2GRAY);
    const bool dark = cv::mean(grey(cv::Rect({}, grey.size() / 2) + cv::Point(grey.size() / 4)))[0] < 80;
    const cv::Mat extreme = dark ? grey : cv::Mat(cv::min(cv::min(channels[0], channels[1]), channels[2]));
    cv::addWeighted(grey, 0.6, extreme, 0.4, 0, grey);
    return grey;
}

/// Positive where the ink is darker than its ground: most pixels are ground, so the mean lies towards the ink.
double skewOf(const cv::Mat& grey)
{
    std::vector<std::uint8_t> values(grey.begin<std::uint8_t>(), grey.end<std::uint8_t>());
    std::ranges::nth_element(values, values.begin() + std::ssize(values) / 2);
    return values[values.size() / 2] - cv::mean(grey)[0];
}

/// The black top-hat transform, as a share of the ground. It takes out shadows and tints, which are wider than ink.
cv::Mat darkInkOf(const cv::Mat& grey)
{
    constexpr int widestStroke = 17;
    cv::Mat ground;
    cv::GaussianBlur(grey, ground, {5, 5}, 0);
    cv::morphologyEx(ground, ground, cv::MORPH_CLOSE,
                     cv::getStructuringElement(cv::MORPH_RECT, {widestStroke, widestStroke}));
    cv::Mat ink;
    cv::divide(ground - grey, cv::max(ground, 20), ink, 1, CV_32F);
    return ink;
}

/// Differences from the ground, as so many times the usual one.
cv::Mat standardised(const cv::Mat& differences)
{
    constexpr double grain = 3;
    constexpr double most = 4;
    const double usual = cv::norm(differences) / std::sqrt(3.0 * static_cast<double>(differences.total()));
    cv::Mat values = differences.reshape(1) / (usual + grain);
    values = cv::max(cv::min(values, most), -most);
    return values.reshape(3);
}

} // namespace

FlatGrid::FlatGrid(const Pyramid& colours, const Mesh& mesh)
    : FlatGrid(straightened(colours, mesh), tiltOf(mesh) < askew)
{
}

FlatGrid::FlatGrid(cv::Mat picture, bool level) : picture_(std::move(picture)), even_(level && hasOneShade())
{
    const cv::Mat grey = greyOf(picture_);
    std::vector<double> skews(cellCount());
    double overall = 0;
    for (int cell = 0; cell < cellCount(); ++cell)
        overall += skews[cell] = skewOf(grey(middleOf(cell)));
    const cv::Mat dark = darkInkOf(grey);
    const cv::Mat light = even_ || overall < 0 ? darkInkOf(255 - grey) : dark;
    std::vector<double> peaks(cellCount());
    for (int cell = 0; cell < cellCount(); ++cell) {
        // An app may turn a highlighted cell inside out.
        const bool lightInk = (even_ && std::abs(skews[cell]) > 3 ? skews[cell] : overall) < 0;
        const cv::Mat& ink = lightInk ? light : dark;
        cv::Mat smooth;
        cv::blur(ink(middleOf(cell)), smooth, {2, 2});
        cv::minMaxLoc(smooth, nullptr, &peaks[cell]);
        ink_.push_back(ink(windowOf(cell)).clone());
    }
    // Each cell is brought to full strength, but not one so faint that it only shows the other side of the page.
    std::vector<double> ranked = peaks;
    std::ranges::sort(ranked, std::greater());
    const double floor = std::max(0.05, ranked[ranked.size() * 3 / 20] * (even_ ? 0.25 : 0.55));
    for (int cell = 0; cell < cellCount(); ++cell)
        ink_[cell] = cv::min(ink_[cell] / std::max(peaks[cell], floor), 1.2);
}

bool FlatGrid::hasOneShade() const
{
    std::map<std::array<int, 3>, int> shades;
    int most = 0;
    for (int cell = 0; cell < cellCount(); ++cell) {
        std::map<std::array<int, 3>, int> own;
        const cv::Mat_<cv::Vec3b> pixels = picture_(middleOf(cell));
        for (int index = 0; index < pixels.rows * pixels.cols; index += 7) {
            const cv::Vec3b pixel = pixels(index / pixels.cols, index % pixels.cols);
            ++own[{pixel[0], pixel[1], pixel[2]}];
        }
        const auto [shade, count] = *std::ranges::max_element(own, {}, [](const auto& item) { return item.second; });
        if (count * 7 > pixels.rows * pixels.cols / 4)
            most = std::max(most, ++shades[shade]);
    }
    return most >= cellCount() / 3;
}

FlatGrid FlatGrid::turned(int quarters) const
{
    cv::Mat picture;
    cv::rotate(picture_, picture,
               quarters == 1   ? cv::ROTATE_90_CLOCKWISE
               : quarters == 2 ? cv::ROTATE_180
                               : cv::ROTATE_90_COUNTERCLOCKWISE);
    return {picture, even_};
}

cv::Rect FlatGrid::rectOf(int cell) const
{
    return {(1 + cell % size()) * cellSide, (1 + cell / size()) * cellSide, cellSide, cellSide};
}

cv::Rect FlatGrid::middleOf(int cell) const
{
    constexpr int inset = cellSide / 6;
    return rectOf(cell) + cv::Point(inset, inset) - cv::Size(2 * inset, 2 * inset);
}

cv::Rect FlatGrid::windowOf(int cell) const
{
    constexpr int rim = 2;
    return rectOf(cell) - cv::Point(rim, rim) + cv::Size(2 * rim, 2 * rim);
}

cv::Mat FlatGrid::patchOf(int cell) const
{
    cv::Mat patch;
    cv::resize(ink_[cell], patch, {patchSide, patchSide}, 0, 0, cv::INTER_AREA);
    return patch;
}

cv::Mat FlatGrid::cornerOf(int cell) const
{
    constexpr int side = 40;
    cv::Mat corner;
    picture_(cv::Rect(windowOf(cell).tl(), cv::Size(side, side))).convertTo(corner, CV_32F);
    return standardised(corner - cv::mean(corner));
}

cv::Mat FlatGrid::overview() const
{
    constexpr double scale = 0.75;
    constexpr int reach = 2 * cellSide + 1;
    cv::Mat whole;
    cv::Mat light;
    cv::resize(picture_, whole, {}, scale, scale, cv::INTER_AREA);
    cv::blur(whole, light, {reach, reach});
    cv::Mat differences;
    cv::subtract(whole, light, differences, {}, CV_32F);
    return standardised(differences);
}

} // namespace pasapas::vision
