#include "core/vision/network.h"

#include <QDataStream>
#include <QFile>
#include <QFloat16>

#include <algorithm>
#include <span>

namespace pasapas::vision {
namespace {

template <std::size_t count>
std::array<float, count> softmax(std::span<const float, count> scores)
{
    const float highest = std::ranges::max(scores);
    std::array<float, count> chances{};
    float total = 0;
    for (std::size_t index = 0; index < count; ++index)
        total += chances[index] = std::exp(scores[index] - highest);
    for (float& chance : chances)
        chance /= total;
    return chances;
}

/// The greatest of each square of four pixels.
std::vector<float> pooled(const std::vector<float>& values, int side, int channels)
{
    std::vector<float> greatest(values.size() / 4, std::numeric_limits<float>::lowest());
    for (int pixel = 0; pixel < side * side; ++pixel) {
        const int target = (pixel / side / 2 * (side / 2) + pixel % side / 2) * channels;
        for (int channel = 0; channel < channels; ++channel)
            greatest[target + channel] = std::max(greatest[target + channel], values[pixel * channels + channel]);
    }
    return greatest;
}

} // namespace

Network::Network()
    : layers_{{3, 1, 16, true},  {3, 16, 32, true},     {3, 32, 64, false},
              {3, 64, 64, true}, {1, 1024, 128, false}, {1, 128, 17, false}}
{
    QFile file(QStringLiteral(":/digits.bin"));
    if (!file.open(QIODevice::ReadOnly))
        qFatal("The weights of the network were not built in");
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
    for (Layer& layer : layers_) {
        layer.weights = take(layer.window * layer.window * layer.inputs * layer.outputs);
        layer.biases = take(layer.outputs);
    }
    if (stream.status() != QDataStream::Ok || !stream.atEnd())
        qFatal("The weights are not those of this network");
}

const Network& Network::trained()
{
    static const Network network;
    return network;
}

std::vector<float> Network::Layer::applied(const std::vector<float>& values, int side) const
{
    const int count = outputs;
    std::vector<float> sums;
    sums.reserve(static_cast<std::size_t>(side) * side * count);
    for (int pixel = 0; pixel < side * side; ++pixel) {
        float* const sum = &*sums.insert(sums.end(), biases.begin(), biases.end());
        for (int tap = 0; tap < window * window; ++tap) {
            const int row = pixel / side + tap / window - window / 2;
            const int column = pixel % side + tap % window - window / 2;
            if (std::min(row, column) < 0 || std::max(row, column) >= side)
                continue;
            for (int input = 0; input < inputs; ++input) {
                // Passing over what is not positive is the rectifier, and saves more than half of the work.
                const float value = values[(row * side + column) * inputs + input];
                const float* const weight = &weights[static_cast<std::size_t>(tap * inputs + input) * count];
                if (value > 0)
                    for (int output = 0; output < count; ++output)
                        sum[output] += value * weight[output];
            }
        }
    }
    return pools ? pooled(sums, side, count) : sums;
}

Network::Answer Network::read(const cv::Mat& patch) const
{
    std::vector<float> values(patch.begin<float>(), patch.end<float>());
    for (int side = patch.rows; const Layer& layer : layers_) {
        values = layer.applied(values, layer.window == 1 ? 1 : side);
        side /= layer.pools ? 2 : 1;
    }
    const std::span<const float> scores = values;
    return {softmax(scores.first<11>()), scores[11], softmax(scores.last<5>())};
}

} // namespace pasapas::vision
