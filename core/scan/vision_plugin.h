#pragma once

#include <QImage>
#include <QPolygonF>

#include <algorithm>
#include <array>
#include <bitset>
#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>
#include <vector>

// What passes between the programs and the plugin that looks at pictures, which knows nothing of the rules.
namespace pasapas {

/// What is seen in one cell.
struct CellReading {
    static constexpr int blank = 0;
    /// Notes, a scribble or a letter.
    static constexpr int marks = 10;
    /// In CIELAB.
    using Colour = std::array<float, 3>;

    std::array<float, marks + 1> chances{}; ///< Of those two, and of each digit by its value.
    float handwritten = 0;                  ///< The logarithm of the odds, by its shape alone.
    std::bitset<9> notes;

    // Of its digit, in cells.
    float height = 0;
    float stroke = 0;
    /// Its best correlation with another copy of that digit, which print has and no hand. 0 if it is the only one.
    float likeness = 0;
    Colour ink{};
    Colour ground{};

    int likeliest() const
    {
        return static_cast<int>(std::max_element(chances.begin(), chances.end()) - chances.begin());
    }
    bool hasDigit() const { return likeliest() != blank && likeliest() != marks; }
};

/// A screen is whatever a computer drew, with no camera in between. A textured one has gradients or a picture behind.
enum class Medium : std::uint8_t { Paper, Screen, TexturedScreen };

/// A ruled grid of nine by nine, the right way up.
struct GridReading {
    static constexpr int cellCount = 81;

    std::array<CellReading, cellCount> cells{};
    Medium medium = Medium::Paper;
    QPolygonF corners; ///< In the picture, clockwise.
    QImage straight;
    int margin = 0; ///< Around the grid in that image.
};

/// The plugin's one object.
class VisionPlugin {
public:
    static constexpr auto entryPoint = "pasapasVision";

    /// The grids of a picture or, if there are four corners, the one that they enclose.
    virtual std::vector<GridReading> look(const QImage& picture, const QPolygonF& corners,
                                          const std::stop_token& stop) const = 0;
    /// Draws each page of a PDF, unless it has more than the limit. Returns how many it has, 0 if it cannot be read,
    /// and nothing in a build without Qt PDF.
    virtual std::optional<int> drawPages(const QByteArray& /*pdf*/, int /*limit*/,
                                         const std::function<void(const QImage&)>& /*take*/,
                                         const std::stop_token& /*stop*/) const
    {
        return std::nullopt;
    }

protected:
    ~VisionPlugin() = default;
};

} // namespace pasapas
