#include "core/scan/other_boards.h"

#include "core/board/kinds/kinds.h"
#include "core/search/solver.h"

namespace pasapas {

namespace {

constexpr int cellsASide = 9;

/// How much ink one side of a cell has across it, at the middle of five places along it.
int weightOf(const QImage& grey, int margin, int line, int along, bool upright)
{
    const int cell = (grey.width() - 2 * margin) / cellsASide;
    const int reach = cell / 8;
    std::array<int, 5> weights{};
    for (int place = 0; int& weight : weights) {
        const int down = margin + along * cell + cell * (2 + place++) / 8;
        const auto at = [&](int offset) {
            const int across = margin + line * cell + offset;
            return upright ? grey.constScanLine(down)[across] : grey.constScanLine(across)[down];
        };
        const auto [darker, lighter] = std::minmax({at(-reach), at(reach)});
        for (int offset = 1 - reach; offset < reach; ++offset)
            weight += std::max({0, darker - at(offset), at(offset) - lighter});
    }
    std::ranges::sort(weights);
    return weights[weights.size() / 2];
}

/// Whether many heavy lines run through the boxes, while many of the boxes' own are light.
bool hasOtherBoxes(const GridReading& reading)
{
    const QImage grey = reading.straight.convertToFormat(QImage::Format_Grayscale8);
    std::vector<int> own;
    std::vector<int> others;
    for (int line = 1; line < cellsASide; ++line)
        for (int along = 0; along < cellsASide; ++along)
            for (const bool upright : {false, true})
                (line % 3 == 0 ? own : others).push_back(weightOf(grey, reading.margin, line, along, upright));
    std::ranges::sort(own);
    std::ranges::sort(others);
    const int thin = others[others.size() / 3];
    const int heavy = others[others.size() * 9 / 10];
    return heavy > 2 * thin + 50 && own[own.size() / 5] < (thin + heavy) / 2;
}

} // namespace

bool showsOtherBoard(const Scan& scan)
{
    constexpr int manySolutions = 1000;
    const Solutions solutions = findSolutions(scan.sheet.puzzle, manySolutions);
    if (solutions.unique())
        return false;
    Plan crossed;
    crossed.add(kinds::diagonals);
    // Digits that are clear beyond doubt, and far too few, leave the rest to rules that are drawn.
    const bool sparse = solutions.count == manySolutions && scan.reading.medium == Medium::Screen &&
                        scan.sheet.entries.empty() &&
                        std::ranges::all_of(scan.reading.cells, [](const CellReading& seen) {
                            return !seen.hasDigit() || seen.chances[seen.likeliest()] > 0.9F;
                        });
    return sparse || hasOtherBoxes(scan.reading) ||
           (solutions.count > 20 &&
            findSolutionsQuickly(Puzzle{Rules::of(crossed), scan.sheet.puzzle.givens}.start()).unique());
}

} // namespace pasapas
