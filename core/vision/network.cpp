#include "core/vision/network.h"

#include <QDataStream>
#include <QFile>
#include <QFloat16>

#include <algorithm>

namespace pasapas::vision {

Network::Network(const QString& name)
{
    QFile file(name);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("The weights of a network were not built in");
    QDataStream stream(&file);
    stream.setByteOrder(QDataStream::LittleEndian);
    const auto take = [&stream](int count) {
        std::vector<float> values(count);
        for (qfloat16 half{}; float& value : values) {
            stream >> half;
            value = half;
        }
        return values;
    };
    while (!stream.atEnd()) {
        Layer& layer = layers_.emplace_back();
        stream >> layer.window >> layer.stride >> layer.padding >> layer.inputs >> layer.outputs;
        layer.weights = take(layer.window * layer.window * layer.inputs * layer.outputs);
        layer.biases = take(layer.outputs);
    }
    if (stream.status() != QDataStream::Ok)
        qFatal("The weights of a network are cut short");
}

cv::Mat Network::Layer::convolved(const cv::Mat& values) const
{
    CV_Assert(values.type() == CV_32FC(inputs));
    const auto lengthOf = [this](int side) { return (side + 2 * padding - window) / stride + 1; };
    const int count = outputs;
    cv::Mat sums(lengthOf(values.rows), lengthOf(values.cols), CV_32FC(count));
    std::vector<std::pair<float, const float*>> terms(weights.size() / count + 4);
    for (int pixel = 0; pixel < sums.rows * sums.cols; ++pixel) {
        // More than half of the values are 0, and gathering the rest with no branch saves their work.
        std::size_t used = 0;
        for (int tap = 0; tap < window * window; ++tap) {
            const cv::Point at(pixel % sums.cols * stride + tap % window - padding,
                               pixel / sums.cols * stride + tap / window - padding);
            if (!at.inside({0, 0, values.cols, values.rows}))
                continue;
            const auto* const value = values.ptr<float>(at.y, at.x);
            for (int input = 0; input < inputs; ++input) {
                terms[used] = {value[input], &weights[static_cast<std::size_t>(tap * inputs + input) * count]};
                used += value[input] != 0 ? 1 : 0;
            }
        }
        std::fill_n(&terms[used], 4, std::pair(0.0F, weights.data()));
        auto* const sum = sums.ptr<float>(pixel / sums.cols, pixel % sums.cols);
        std::ranges::copy(biases, sum);
        for (std::size_t term = 0; term < used; term += 4) {
            const auto [a, b, c, d] = std::array{terms[term], terms[term + 1], terms[term + 2], terms[term + 3]};
            for (int output = 0; output < count; ++output)
                sum[output] += a.first * a.second[output] + b.first * b.second[output] +
                               (c.first * c.second[output] + d.first * d.second[output]);
        }
    }
    return sums;
}

cv::Mat Network::scoresOf(const cv::Mat& picture) const
{
    cv::Mat values = picture;
    for (const Layer& layer : std::span(layers_).first(layers_.size() - 1)) {
        values = layer.convolved(values);
        cv::Mat plain = values.reshape(1);
        cv::max(plain, 0, plain);
    }
    return layers_.back().convolved(values);
}

std::vector<float> softmax(std::span<const float> scores)
{
    const float highest = std::ranges::max(scores);
    std::vector<float> chances;
    float total = 0;
    for (const float score : scores)
        total += chances.emplace_back(std::exp(score - highest));
    for (float& chance : chances)
        chance /= total;
    return chances;
}

} // namespace pasapas::vision
