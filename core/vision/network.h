#pragma once

#include <array>
#include <opencv2/core.hpp>

namespace pasapas::vision {

/// A small convolutional network that reads one cell. scripts/train makes its weights.
class Network {
public:
    struct Answer {
        std::array<float, 11> classes{}; ///< As CellReading::chances.
        float handwritten = 0;
        /// That the digit has been turned by so many quarters anticlockwise, and last that there is none.
        std::array<float, 5> turns{};
    };

    static const Network& trained();

    /// From FlatGrid::patchOf.
    Answer read(const cv::Mat& patch) const;

private:
    struct Layer {
        int window; ///< 3 for a convolution, and 1 for a dense layer.
        int inputs;
        int outputs;
        bool pools;
        std::vector<float> weights{};
        std::vector<float> biases{};

        /// Values go row by row, with a pixel's channels together.
        std::vector<float> applied(const std::vector<float>& values, int side) const;
    };

    Network();

    std::vector<Layer> layers_;
};

} // namespace pasapas::vision
