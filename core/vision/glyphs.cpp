#include "core/vision/glyphs.h"

#include "core/vision/network.h"

#include <numeric>

namespace pasapas::vision {
namespace {

// The network's classes, as in app/training/glyphs.py. A blank and the numbers to 16 come first, and then marks.
constexpr int zero = CellReading::marks + 1;
constexpr int letterA = zero + 1;
constexpr int classCount = letterA + GridReading::largest;

struct Glyph {
    explicit Glyph(const cv::Mat& patch)
    {
        static const Network network(QStringLiteral(":/networks/glyphs.bin"));
        const cv::Mat all = network.scoresOf(patch);
        const std::span scores(all.ptr<float>(), all.channels());
        classes = softmax(scores.first(classCount));
        handwritten = scores[classCount];
        turns = softmax(scores.subspan(classCount + 1));
    }

    std::vector<float> classes;
    float handwritten = 0;
    std::vector<float> turns; ///< By each number of quarters anticlockwise, and last that it has no way up.
};

int classOf(int digit, Symbols symbols, int size)
{
    if (symbols == Symbols::Letters)
        return letterA + digit - 1;
    if (symbols == Symbols::FromZero && digit == size)
        return zero;
    return digit <= 9 || symbols == Symbols::Numbers ? digit : letterA + digit - 10;
}

/// Those of a cell in a grid with such symbols. They add up to less than 1 if it looks like some other.
auto chancesOf(const Glyph& glyph, Symbols symbols, int size)
{
    constexpr float strayShare = 0.01F;
    std::array<float, CellReading::marks + 1> chances{glyph.classes[CellReading::blank]};
    for (int digit = 1; digit <= size; ++digit)
        chances[digit] = glyph.classes[classOf(digit, symbols, size)];
    chances[CellReading::marks] = glyph.classes[CellReading::marks];
    chances[CellReading::marks] += strayShare * std::max(0.0F, 1 - std::reduce(chances.begin(), chances.end()));
    return chances;
}

Symbols symbolsOf(const std::vector<Glyph>& glyphs, int size)
{
    // Smaller grids with letters are mostly word games.
    if (size <= 9)
        return Symbols::Ours;
    return std::ranges::max({Symbols::Ours, Symbols::Numbers, Symbols::FromZero, Symbols::Letters}, {},
                            [&](Symbols symbols) {
                                float fit = symbols == Symbols::Ours ? 2 : 0;
                                for (const Glyph& glyph : glyphs) {
                                    const auto chances = chancesOf(glyph, symbols, size);
                                    fit += std::log(std::reduce(chances.begin(), chances.end()));
                                }
                                return fit;
                            });
}

} // namespace

TurnVotes readGlyphs(const FlatGrid& grid, GridReading& reading)
{
    std::vector<Glyph> glyphs;
    glyphs.reserve(grid.cellCount());
    for (int cell = 0; cell < grid.cellCount(); ++cell)
        glyphs.emplace_back(grid.patchOf(cell));
    reading.symbols = symbolsOf(glyphs, grid.size());
    TurnVotes votes;
    for (int cell = 0; const Glyph& glyph : glyphs) {
        CellReading& seen = reading.cells[cell++];
        seen.chances = chancesOf(glyph, reading.symbols, grid.size());
        for (const float total = std::reduce(seen.chances.begin(), seen.chances.end()); float& chance : seen.chances)
            chance /= total;
        seen.handwritten = glyph.handwritten;
        for (int quarters = 0; quarters < TurnVotes::channels; ++quarters)
            votes[quarters] += std::log(glyph.turns[quarters] + glyph.turns.back() + 0.01F);
    }
    return votes;
}

int digitOf(const cv::Mat& patch, int highest)
{
    const std::vector<float> classes = Glyph(patch).classes;
    return static_cast<int>(std::max_element(classes.begin() + 1, classes.begin() + 1 + highest) - classes.begin());
}

} // namespace pasapas::vision
