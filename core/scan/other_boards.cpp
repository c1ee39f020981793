#include "core/scan/other_boards.h"

#include "core/formats/written_cell.h"
#include "core/search/solver.h"

namespace pasapas {

namespace {

/// How much ink one side of a cell has across it, at the middle of five places along it.
int weightOf(const QImage& grey, int margin, int line, int along, bool upright)
{
    const int cell = (grey.width() - 2 * margin) / classicSize;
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
bool hasOtherBoxes(const QImage& grey, int margin)
{
    std::vector<int> own;
    std::vector<int> others;
    for (int line = 1; line < classicSize; ++line)
        for (int along = 0; along < classicSize; ++along)
            for (const bool upright : {false, true})
                (line % 3 == 0 ? own : others).push_back(weightOf(grey, margin, line, along, upright));
    std::ranges::sort(own);
    std::ranges::sort(others);
    const int thin = others[others.size() / 3];
    const int heavy = others[others.size() * 9 / 10];
    return heavy > 2 * thin + 50 && own[own.size() / 5] < (thin + heavy) / 2;
}

/// The grey at a place, in cells from the top left corner.
int shadeAt(const QImage& grey, int margin, QPointF place)
{
    const QPoint pixel = (place * (grey.width() - 2 * margin) / classicSize).toPoint() + QPoint(margin, margin);
    return grey.constScanLine(pixel.y())[pixel.x()];
}

/// Whether a stroke or a shade runs the length of a diagonal, where no digit reaches.
bool hasDiagonal(const QImage& grey, int margin)
{
    constexpr int faint = 14;
    for (const bool rising : {false, true}) {
        const auto at = [&](double x, double y) { return shadeAt(grey, margin, {rising ? classicSize - x : x, y}); };
        int stroked = 0;
        int shaded = 0;
        for (int cell = 0; cell < classicSize; ++cell)
            for (const double in : {0.14, 0.86}) {
                const int own = at(cell + in, cell + in);
                stroked += std::abs(own - at(cell + in, cell + 1 - in)) > faint ? 1 : 0;
                // The next cell in the same box, since a box may have a shade of its own.
                shaded += std::abs(own - at(cell + in + (cell % 3 == 2 ? -1 : 1), cell + in)) > faint ? 1 : 0;
            }
        // The middle cell has the other diagonal too.
        if (std::max(stroked, shaded) >= 2 * classicSize - 3)
            return true;
    }
    return false;
}

/// How many sides of cells have a line across them or a mark on them.
int crossedSides(const QImage& grey, int margin)
{
    constexpr int plain = 25;
    int crossed = 0;
    for (int line = 1; line < classicSize; ++line)
        for (int along = 0; along < classicSize; ++along)
            for (const bool upright : {false, true}) {
                const auto at = [&](double off, double down) {
                    return shadeAt(grey, margin,
                                   upright ? QPointF(line + off, along + down) : QPointF(along + down, line + off));
                };
                const auto marked = [&](double off) {
                    return std::abs(at(off, 0.5) - at(off, 0.2)) > plain &&
                           std::abs(at(off, 0.5) - at(off, 0.8)) > plain;
                };
                crossed += marked(-0.08) && marked(0.08) ? 1 : 0;
            }
    return crossed;
}

} // namespace

bool showsOtherBoard(const Scan& scan)
{
    constexpr int manySolutions = 1000;
    constexpr int severalSides = 5;
    const Grid& givens = scan.sheet.puzzle.givens;
    const Solutions solutions = findSolutions(scan.sheet.puzzle, manySolutions);
    if (solutions.unique() && scan.doubts.empty())
        return false;

    // A misread digit repeats in its row or its column too, as often as not.
    const bool boxless =
        repeats(*Rules::classic(), givens).size() >= 4 && repeats(*Rules::of(Plan(classicSize, true)), givens).empty();
    // Digits that are clear beyond doubt, and far too few, leave the rest to other rules.
    const bool screen = scan.reading.medium == Medium::Screen;
    const bool sparse = solutions.count == manySolutions && screen && scan.sheet.entries.empty() &&
                        std::ranges::all_of(scan.reading.cells, [](const CellReading& seen) {
                            return !seen.hasDigit() || seen.chances[seen.likeliest()] > 0.9F;
                        });
    const QImage grey = scan.reading.straight.convertToFormat(QImage::Format_Grayscale8);
    const int margin = scan.reading.margin;
    return boxless || sparse || hasOtherBoxes(grey, margin) || hasDiagonal(grey, margin) ||
           (screen && crossedSides(grey, margin) >= severalSides);
}

} // namespace pasapas
