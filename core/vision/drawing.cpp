#include "core/vision/drawing.h"

#include "core/vision/network.h"

namespace pasapas::vision {
namespace {

// The network's scores, as in app/training/board.py, which it gives at every half cell. Each Wall comes first, and last
// a total in each corner, clockwise from the top left.
constexpr int markScore = 3;
constexpr int diagonalScore = 4;
constexpr int totalScore = 5;
constexpr float sure = 2;

/// The colours across the middle of a side, from its centre outwards either way.
cv::Mat profileOf(const FlatGrid& grid, int cell, bool below)
{
    constexpr int reach = 5;
    constexpr int side = FlatGrid::cellSide;
    const cv::Point corner = grid.rectOf(cell).tl();
    const cv::Rect band = below ? cv::Rect(corner.x + side / 2, corner.y + side - reach, side / 3, 2 * reach)
                                : cv::Rect(corner.x + side - reach, corner.y + side / 2, 2 * reach, side / 3);
    cv::Mat profile;
    cv::reduce(grid.picture()(band), profile, below ? 1 : 0, cv::REDUCE_AVG, CV_32F);
    cv::Mat mirrored;
    cv::flip(profile.reshape(3, 1), mirrored, 1);
    return profile.reshape(3, 1) + mirrored;
}

/// A page draws all its heavy lines alike, so a side that the network is unsure of goes with those that look like it.
void likenHeavyLines(const FlatGrid& grid, GridReading& reading)
{
    constexpr auto heavy = static_cast<int>(Wall::HeavyLine);
    constexpr int neighbours = 6;
    struct Side {
        float* odds;
        float seen;
        cv::Mat profile;
    };
    std::vector<Side> sides;
    for (int cell = 0; cell < grid.cellCount(); ++cell)
        for (const bool below : {false, true})
            if (float& odds = reading.cells[cell].walls[below ? 1 : 0][heavy];
                (below ? cell / grid.size() : cell % grid.size()) + 1 < grid.size())
                sides.push_back({&odds, std::clamp(odds, -3 * sure, 3 * sure), profileOf(grid, cell, below)});
    for (const Side& side : sides) {
        std::vector<std::pair<double, float>> nearest;
        nearest.reserve(sides.size());
        for (const Side& other : sides)
            nearest.emplace_back(cv::norm(side.profile, other.profile), other.seen);
        std::ranges::partial_sort(nearest, nearest.begin() + 1 + neighbours);
        for (const auto& [distance, odds] : std::span(nearest).subspan(1, neighbours))
            *side.odds += odds / neighbours;
    }
}

} // namespace

TurnVotes readDrawing(const FlatGrid& grid, GridReading& reading)
{
    static const Network network(QStringLiteral(":/networks/drawing.bin"));
    const cv::Mat scores = network.scoresOf(grid.overview());
    // In half cells from the grid's corner.
    const auto at = [&scores](int x, int y) { return scores.ptr<float>(y + 2, x + 2); };
    const int size = grid.size();
    TurnVotes votes;
    for (int cell = 0; CellReading & seen : reading.cells) {
        const int x = cell % size * 2 + 1;
        const int y = cell++ / size * 2 + 1;
        std::copy_n(at(x + 1, y), seen.walls[0].size(), seen.walls[0].begin());
        std::copy_n(at(x, y + 1), seen.walls[1].size(), seen.walls[1].begin());
        seen.diagonal = at(x, y)[diagonalScore];
        seen.total.odds = at(x, y)[totalScore];
        for (int corner = 0; corner < TurnVotes::channels; ++corner)
            votes[(4 - corner) % 4] += std::clamp(at(x, y)[totalScore + corner], 0.0F, sure);
    }
    likenHeavyLines(grid, reading);
    const auto marked = [&at](int x, int y) { return at(x, y)[markScore] > sure ? 1 : 0; };
    for (int y = 1; y < 2 * size; ++y) {
        for (int x = 1; x < 2 * size; ++x)
            reading.marksWithin += marked(x, y);
        if (y % 2 == 1)
            reading.cluesOutside += marked(-1, y) + marked(2 * size + 1, y) + marked(y, -1) + marked(y, 2 * size + 1);
    }
    return votes;
}

void readTotals(const FlatGrid& grid, GridReading& reading)
{
    static const Network network(QStringLiteral(":/networks/totals.bin"));
    constexpr float hopeless = -6;
    constexpr int figures = 10;
    for (int cell = 0; cell < grid.cellCount(); ++cell) {
        TotalReading& total = reading.cells[cell].total;
        if (total.odds < hopeless)
            continue;
        // Its tens, its units, the odds that it is there, and those of a sign.
        const cv::Mat all = network.scoresOf(grid.cornerOf(cell));
        const std::span scores(all.ptr<float>(), all.channels());
        const std::vector<float> tens = softmax(scores.first(figures));
        const std::vector<float> units = softmax(scores.subspan(figures, figures));
        for (int value = 1; value <= TotalReading::highest; ++value)
            total.chances[value] = tens[value / figures] * units[value % figures];
        // This network sees more sharply, but only the other can tell a total from a note.
        total.odds += std::clamp(scores[scores.size() - 2], -6.0F, sure);
        total.withSign = 1 / (1 + std::exp(-scores.back()));
    }
}

} // namespace pasapas::vision
