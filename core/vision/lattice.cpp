#include "core/vision/lattice.h"

#include <algorithm>

namespace pasapas::vision {
namespace {

constexpr float leastContrast = 1.5F;

std::array<cv::Rect, 4> widenings(const cv::Rect& cells)
{
    return {cells | (cells + cv::Point(1, 0)), cells | (cells + cv::Point(0, 1)), cells | (cells - cv::Point(1, 0)),
            cells | (cells - cv::Point(0, 1))};
}

} // namespace

Lattice::Lattice(const Pyramid& grey, const Quad& seed, int span)
    : grey_(&grey),
      extent_(0, 0, span, span),
      crossings_{
          {{0, 0}, {seed[0], 1}}, {{span, 0}, {seed[1], 1}}, {{span, span}, {seed[2], 1}}, {{0, span}, {seed[3], 1}}},
      faintest_(leastContrast)
{
    fit();
}

cv::Point2f Lattice::projected(cv::Point crossing) const
{
    const cv::Vec3d image = homography_ * cv::Vec3d(crossing.x, crossing.y, 1);
    return cv::Point2d(image[0], image[1]) / std::max(image[2], 0.05);
}

cv::Point2f Lattice::at(cv::Point crossing) const
{
    constexpr int radius = 2;
    cv::Point2f residual;
    float total = 0.02F;
    for (int x = crossing.x - radius; x <= crossing.x + radius; ++x)
        for (auto near = crossings_.lower_bound({x, crossing.y - radius});
             near != crossings_.end() && near->first <= std::pair(x, crossing.y + radius); ++near) {
            const cv::Point apart = cv::Point(x, near->first.second) - crossing;
            const float weight =
                near->second.weight / static_cast<float>((1 + apart.dot(apart)) * (1 + apart.dot(apart)));
            residual += near->second.residual * weight;
            total += weight;
        }
    return projected(crossing) + residual / total;
}

Stroke Lattice::strokeFrom(cv::Point crossing, bool down) const
{
    const auto [known, fresh] = strokes_.try_emplace({crossing.x, crossing.y, down});
    if (fresh)
        known->second = findStroke(*grey_, at(crossing), at(crossing + (down ? cv::Point(0, 1) : cv::Point(1, 0))));
    return known->second;
}

Stroke Lattice::strokeThrough(cv::Point crossing, bool down) const
{
    const cv::Point along = down ? cv::Point(0, 1) : cv::Point(1, 0);
    const auto halfWay = [&](cv::Point from) { return (at(from) + at(from + cv::Point(along.y, along.x))) / 2; };
    return findStroke(*grey_, halfWay(crossing), halfWay(crossing + along));
}

float Lattice::presence(const Stroke& stroke) const
{
    const float ratio = std::pow(std::max(0.0F, stroke.contrast) / faintest_, 3.0F);
    return ratio / (1 + ratio);
}

float Lattice::continuation(const cv::Rect& inner, const cv::Rect& outer) const
{
    const bool down = outer.height > inner.height;
    const cv::Point first = outer.tl() != inner.tl() ? outer.tl()
                            : down                   ? cv::Point(inner.x, inner.br().y)
                                                     : cv::Point(inner.br().x, inner.y);
    const int count = (down ? inner.width : inner.height) + 1;
    float total = 0;
    for (int index = 0; index < count; ++index)
        total += presence(strokeFrom(first + (down ? cv::Point(index, 0) : cv::Point(0, index)), down));
    return total / static_cast<float>(count);
}

float Lattice::roughness() const
{
    double total = 0;
    int count = 1;
    for (const auto& [key, crossing] : crossings_)
        for (const int down : {0, 1}) {
            const auto before = crossings_.find({key.first - 1 + down, key.second - down});
            const auto after = crossings_.find({key.first + 1 - down, key.second + down});
            if (before == crossings_.end() || after == crossings_.end())
                continue;
            const cv::Point2f bend = before->second.residual + after->second.residual - 2 * crossing.residual;
            const cv::Point2f span = after->second.place - before->second.place;
            total += 4 * bend.dot(bend) / std::max(1.0F, span.dot(span));
            ++count;
        }
    return static_cast<float>(std::sqrt(total / count));
}

Lattice::Crossings Lattice::measure(const cv::Rect& cells, std::vector<float>& contrasts) const
{
    struct Pull {
        std::array<cv::Point2f, 2> offsets;
        std::array<float, 2> weights{};
    };
    std::map<std::pair<int, int>, Pull> pulls;
    for (int y = cells.y; y <= cells.br().y; ++y)
        for (int x = cells.x; x <= cells.br().x; ++x)
            for (const int down : {0, 1}) {
                if (x + 1 - down > cells.br().x || y + down > cells.br().y)
                    continue;
                const Stroke stroke = strokeFrom({x, y}, down == 1);
                contrasts.push_back(stroke.contrast);
                for (Pull* end : {&pulls[{x, y}], &pulls[{x + 1 - down, y + down}]}) {
                    end->offsets[down] += stroke.offset * presence(stroke);
                    end->weights[down] += presence(stroke);
                }
            }
    Crossings measured;
    for (const auto& [key, pull] : pulls) {
        const auto& [offsets, weights] = pull;
        measured[key] = {at({key.first, key.second}) + offsets[0] / std::max(weights[0], 0.6F) +
                             offsets[1] / std::max(weights[1], 0.6F),
                         0.02F + std::min(weights[0], 1.0F) * std::min(weights[1], 1.0F)};
    }
    return measured;
}

void Lattice::fit()
{
    strokes_.clear();
    // The direct linear transformation, by weighted least squares. A ridge keeps a few crossings from telling of a
    // perspective that they cannot show.
    const cv::Point2d origin = crossings_.begin()->second.place;
    const double unit = std::max(1.0, cv::norm(crossings_.rbegin()->second.place - crossings_.begin()->second.place) /
                                          std::hypot(extent_.width, extent_.height));
    cv::Matx<double, 8, 8> normal;
    cv::Vec<double, 8> target;
    for (const auto& [key, crossing] : crossings_) {
        const auto [x, y] = std::pair<double, double>(key);
        const cv::Point2d to = (cv::Point2d(crossing.place) - origin) / unit;
        for (const auto& [row, value] : {std::pair(cv::Vec<double, 8>(x, y, 1, 0, 0, 0, -to.x * x, -to.x * y), to.x),
                                         std::pair(cv::Vec<double, 8>(0, 0, 0, x, y, 1, -to.y * x, -to.y * y), to.y)}) {
            normal += row * row.t() * crossing.weight;
            target += row * (value * crossing.weight);
        }
    }
    normal(6, 6) += 3;
    normal(7, 7) += 3;
    const cv::Vec<double, 8> h = normal.solve(target, cv::DECOMP_LU);
    homography_ = cv::Matx33d(unit, 0, origin.x, 0, unit, origin.y, 0, 0, 1) *
                  cv::Matx33d(h[0], h[1], h[2], h[3], h[4], h[5], h[6], h[7], 1);
    for (auto& [key, crossing] : crossings_)
        crossing.residual = crossing.place - projected({key.first, key.second});
}

float Lattice::settle(const cv::Rect& cells)
{
    std::vector<float> contrasts;
    crossings_ = measure(cells, contrasts);
    extent_ = cells;
    fit();
    // The lower part of them are the thin lines.
    std::ranges::sort(contrasts);
    faintest_ = std::max(leastContrast, contrasts[contrasts.size() / 3] * (cells.area() > 1 ? 0.25F : 0.08F));
    float total = 0;
    for (const float contrast : contrasts)
        total += presence({contrast, {}});
    return total / static_cast<float>(contrasts.size());
}

void Lattice::flatten()
{
    constexpr double slight = 0.035;
    double squares = 0;
    for (const auto& [key, crossing] : crossings_)
        squares += crossing.residual.dot(crossing.residual);
    const double cell =
        cv::norm(projected(extent_.tl()) - projected(extent_.br())) / std::hypot(extent_.width, extent_.height);
    if (std::sqrt(squares / static_cast<double>(crossings_.size())) > slight * cell)
        return;
    strokes_.clear();
    for (auto& [key, crossing] : crossings_)
        crossing.residual = {};
}

void Lattice::grow()
{
    constexpr int longest = 18;
    for (bool grown = true; std::exchange(grown, false);)
        for (int side = 0; side < 4; ++side) {
            const cv::Rect wider = widenings(extent_)[side];
            if (roughness() > astray)
                return;
            if (std::max(wider.width, wider.height) > longest || continuation(extent_, wider) < 0.55F)
                continue;
            grown = true;
            if (wider.area() <= 16) {
                settle(wider);
                continue;
            }
            const cv::Point far(side == 0 ? extent_.width : 0, side == 1 ? extent_.height : 0);
            std::vector<float> contrasts;
            crossings_.merge(measure(
                {wider.tl() + far, side % 2 == 0 ? cv::Size(1, wider.height) : cv::Size(wider.width, 1)}, contrasts));
            extent_ = wider;
            fit();
        }
}

} // namespace pasapas::vision
