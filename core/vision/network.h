#pragma once

#include <QString>

#include <opencv2/core.hpp>
#include <span>

namespace pasapas::vision {

/// A small convolutional network. scripts/train makes its file, and app/training/layers.py describes that.
class Network {
public:
    /// That of a resource.
    explicit Network(const QString& name);

    /// From floats to floats, with a channel for each input and for each score.
    cv::Mat scoresOf(const cv::Mat& picture) const;

private:
    struct Layer {
        int window = 0;
        int stride = 0;
        int padding = 0;
        int inputs = 0;
        int outputs = 0;
        std::vector<float> weights{};
        std::vector<float> biases{};

        cv::Mat convolved(const cv::Mat& values) const;
    };

    std::vector<Layer> layers_;
};

/// The chances that those scores stand for.
std::vector<float> softmax(std::span<const float> scores);

} // namespace pasapas::vision
