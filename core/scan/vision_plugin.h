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

/// The small number in a cell's corner. Odds are logarithms, here and below.
struct TotalReading {
    static constexpr int highest = 99;

    float odds = -20;                         ///< That there is one.
    float withSign = 0;                       ///< The chance that it is no plain total, but has a sign such as ×.
    std::array<float, highest + 1> chances{}; ///< By its value.

    bool sure() const { return odds > 2; }
};

/// The ways in which a side may part two cells.
enum class Wall : std::uint8_t { HeavyLine, Outline, Tint };

/// What is seen in one cell.
struct CellReading {
    static constexpr int blank = 0;
    /// Notes, a scribble, or a symbol that the grid has no use for.
    static constexpr int marks = 17;
    /// In CIELAB.
    using Colour = std::array<float, 3>;

    std::array<float, marks + 1> chances{}; ///< Of those two, and of each digit by its value.
    float handwritten = 0;                  ///< The odds, by its shape alone.
    std::bitset<marks - 1> notes{};

    // Of its digit, in cells.
    float height = 0;
    float stroke = 0;
    /// For each cell, the correlation of the two glyphs. Copies in print have nearly 1. Empty if it is plainly blank.
    std::vector<float> likeness{};
    Colour ink{};
    Colour ground{};

    TotalReading total{};
    float diagonal = -20; ///< The odds that a diagonal is drawn through it.
    /// The odds of each Wall, to its right and then below it.
    std::array<std::array<float, 3>, 2> walls{};

    int likeliest() const
    {
        return static_cast<int>(std::max_element(chances.begin(), chances.end()) - chances.begin());
    }
    bool hasDigit() const { return likeliest() != blank && likeliest() != marks; }
    /// Its likeness to the glyph that is most like it.
    float bestLikeness() const { return likeness.empty() ? 0 : std::ranges::max(likeness); }
};

/// A screen is whatever a computer drew, with no camera in between. A textured one has gradients or a picture behind.
enum class Medium : std::uint8_t { Paper, Screen, TexturedScreen };

/// How a grid writes its digits.
enum class Symbols : std::uint8_t {
    Ours,     ///< From 1 to 9, and on from A.
    Numbers,  ///< From 1 to 16.
    FromZero, ///< From 0 to 9, and on from A. Its 0 is taken as the last digit, so that the rest are as ours.
    Letters,  ///< From A.
};

/// A square ruled grid, the right way up.
struct GridReading {
    static constexpr int smallest = 4;
    static constexpr int largest = 16;

    int size = 0;
    std::vector<CellReading> cells{};
    Medium medium = Medium::Paper;
    Symbols symbols = Symbols::Ours;
    int marksWithin = 0;  ///< How many places surely have a line, a dot or a sign that is not read.
    int cluesOutside = 0; ///< How many rows and columns surely have something written at an end.
    QPolygonF corners{};  ///< In the picture, clockwise.
    QImage straight{};    ///< With a margin of one cell.

    int cellCount() const { return size * size; }
    int sureTotals() const
    {
        return static_cast<int>(
            std::ranges::count_if(cells, [](const CellReading& seen) { return seen.total.sure(); }));
    }
    int outlinedCells() const
    {
        return static_cast<int>(std::ranges::count_if(cells, [](const CellReading& seen) {
            constexpr auto outline = static_cast<int>(Wall::Outline);
            return std::max(seen.walls[0][outline], seen.walls[1][outline]) > 2;
        }));
    }
    /// A note may pass for a total, but not many do, and not within an outline.
    bool seemsCaged() const { return sureTotals() > (outlinedCells() > 2 ? 0 : size); }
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
