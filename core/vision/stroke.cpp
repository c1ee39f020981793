#include "core/vision/stroke.h"

#include <algorithm>
#include <array>

namespace pasapas::vision {
namespace {

// Across the side, in steps.
constexpr int stepsPerCell = 32;
constexpr int reach = 8;
constexpr int flank = 3;
constexpr int middle = reach + 1 + flank;
// Along it. A digit's stroke misses the first part and the last.
constexpr int parts = 4;
constexpr int samplesPerPart = 3;

using Profile = std::array<float, 2 * middle + 1>;

float greyAt(const cv::Mat& grey, cv::Point2f at)
{
    const float x = std::clamp(at.x, 0.0F, static_cast<float>(grey.cols) - 1.001F);
    const float y = std::clamp(at.y, 0.0F, static_cast<float>(grey.rows) - 1.001F);
    const int column = static_cast<int>(x);
    const int row = static_cast<int>(y);
    const auto along = [&](const std::uint8_t* pixels) {
        return static_cast<float>(pixels[0]) +
               static_cast<float>(pixels[1] - pixels[0]) * (x - static_cast<float>(column));
    };
    const float above = along(grey.ptr(row, column));
    return above + (along(grey.ptr(row + 1, column)) - above) * (y - static_cast<float>(row));
}

/// As a dark line, a light one, and an edge each way round.
std::array<float, 4> responsesAt(const Profile& profile, int at)
{
    constexpr float edgeShare = 0.4F;
    const float before = profile[at - flank];
    const float after = profile[at + flank];
    const float step = (profile[at + 1] - profile[at - 1]) * edgeShare;
    return {std::min(before, after) - profile[at], profile[at] - std::max(before, after), step, -step};
}

} // namespace

Stroke findStroke(const Pyramid& grey, cv::Point2f from, cv::Point2f to)
{
    if (!cv::Rect(-2, -2, grey[0].cols + 4, grey[0].rows + 4).contains((from + to) / 2))
        return {};
    const cv::Point2f across = cv::Point2f(from.y - to.y, to.x - from.x) / stepsPerCell;
    const int level = grey.levelFor(cv::norm(to - from), stepsPerCell * 0.8);
    const cv::Point2f step = across / (1 << level);
    std::array<Profile, parts> profiles{};
    for (int sample = 0; sample < parts * samplesPerPart; ++sample) {
        const cv::Point2f centre =
            Pyramid::into(level, from + (to - from) * (0.1 + 0.8 * sample / (parts * samplesPerPart - 1)));
        for (int at = -middle; at <= middle; ++at)
            profiles[sample / samplesPerPart][at + middle] += greyAt(grey[level], centre + step * at) / samplesPerPart;
    }
    std::array<std::array<std::array<float, 4>, 2 * middle + 1>, parts> responses{};
    for (int part = 0; part < parts; ++part)
        for (int at = flank; at <= 2 * middle - flank; ++at)
            responses[part][at] = responsesAt(profiles[part], at);
    Stroke best;
    float bestScore = 0;
    for (int at = -reach; at <= reach; ++at)
        for (int shape = 0; shape < 4; ++shape) {
            float faintest = std::numeric_limits<float>::max();
            float total = 0;
            for (const auto& part : responses) {
                const auto response = [&](int beside) { return part[middle + at + beside][shape]; };
                // A step to either side allows for a slant.
                faintest = std::min(faintest, std::max(std::max(response(-1), response(0)), response(1)));
                total += response(0);
            }
            const float score = (faintest + std::min(total / parts, 3 * faintest)) *
                                (1 - static_cast<float>(at * at) / (2 * reach * reach));
            if (score > bestScore) {
                bestScore = score;
                best = {faintest, across * at};
            }
        }
    return best;
}

} // namespace pasapas::vision
