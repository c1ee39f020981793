#include "core/vision/notes.h"

#include "core/vision/glyphs.h"

#include <opencv2/imgproc.hpp>

namespace pasapas::vision {
namespace {

/// Of a cell's window, where the lines are.
constexpr int rim = 4;
constexpr int window = FlatGrid::cellSide + rim;

struct Note {
    int cell = 0;
    cv::Rect bounds; ///< In the cell's window.

    /// From 0, in three rows of three that count from the top or from the foot.
    int slot(bool upwards) const
    {
        const cv::Point2d centre = cv::Point2d(bounds.tl() + bounds.br() - cv::Point(window, window)) / 2;
        const auto third = [](double offset) {
            return std::abs(offset) < 0.14 * FlatGrid::cellSide ? 1 : offset < 0 ? 0 : 2;
        };
        return 3 * third(upwards ? -centre.y : centre.y) + third(centre.x);
    }
};

void addNotes(const cv::Mat& ink, int cell, std::vector<Note>& notes)
{
    constexpr int shortest = FlatGrid::cellSide / 10;
    constexpr int tallest = FlatGrid::cellSide * 4 / 10;
    const cv::Rect inside(rim, rim, ink.cols - 2 * rim, ink.rows - 2 * rim);
    // The lines of the grid are the only long runs of ink, and a note may touch one.
    cv::Mat mask = ink > 0.3;
    cv::Mat across;
    cv::Mat down;
    cv::morphologyEx(mask, across, cv::MORPH_OPEN, cv::Mat::ones(1, FlatGrid::cellSide * 3 / 4 + 1, CV_8U));
    cv::morphologyEx(mask, down, cv::MORPH_OPEN, cv::Mat::ones(FlatGrid::cellSide * 3 / 4 + 1, 1, CV_8U));
    mask -= across | down;
    cv::Mat labels;
    cv::Mat_<int> stats;
    cv::Mat centres;
    const int count = cv::connectedComponentsWithStats(mask(inside), labels, stats, centres);
    for (int label = 1; label < count; ++label) {
        const cv::Rect bounds(stats(label, 0) + rim, stats(label, 1) + rim, stats(label, 2), stats(label, 3));
        const bool atRim = bounds.br().x <= 2 * rim || bounds.x >= ink.cols - 2 * rim;
        if (bounds.height >= shortest && bounds.height <= tallest && bounds.width <= tallest && !atRim)
            notes.push_back({cell, bounds});
    }
}

/// The rounded corners of tiles, and the like. They reach the edge of the cell, or lack the height that notes share.
void dropOrnaments(std::vector<Note>& notes)
{
    std::erase_if(notes, [](const Note& note) {
        const cv::Rect& bounds = note.bounds;
        return std::min({bounds.x, bounds.y, window - bounds.br().x, window - bounds.br().y}) <= rim;
    });
    if (notes.empty())
        return;
    std::ranges::sort(notes, {}, [](const Note& note) { return note.bounds.height; });
    const int usual = notes[notes.size() / 2].bounds.height;
    std::erase_if(notes, [usual](const Note& note) { return 4 * std::abs(note.bounds.height - usual) > usual; });
}

/// The totals of a killer, and the dashes of its cages. Returns whether it is one.
bool dropCages(const GridReading& reading, std::vector<Note>& notes)
{
    if (!reading.seemsCaged())
        return false;
    constexpr int inset = window / 6;
    const cv::Rect within(inset, inset, window - 2 * inset, window - 2 * inset);
    const cv::Rect corner(0, 0, window * 11 / 20, window * 7 / 20);
    std::erase_if(notes, [&](const Note& note) {
        const cv::Point centre = (note.bounds.tl() + note.bounds.br()) / 2;
        return !centre.inside(within) || (reading.cells[note.cell].total.odds > 0 && centre.inside(corner));
    });
    return true;
}

/// From 0. The note is enlarged to the size of a digit that fills a cell.
int shapeOf(const FlatGrid& grid, const Note& note)
{
    const cv::Mat& ink = grid.inkOf(note.cell);
    const cv::Rect around = (note.bounds - cv::Point(1, 1) + cv::Size(2, 2)) & cv::Rect({}, ink.size());
    double peak = 0;
    cv::minMaxLoc(ink(around), nullptr, &peak);
    const double scale = 0.55 * FlatGrid::patchSide / note.bounds.height;
    const double middle = (FlatGrid::patchSide - 1) / 2.0;
    const cv::Matx23d placing(scale, 0, middle - scale * (around.width - 1) / 2, 0, scale,
                              middle - scale * (around.height - 1) / 2);
    cv::Mat patch;
    cv::warpAffine(ink(around) / peak, patch, placing, {FlatGrid::patchSide, FlatGrid::patchSide});
    return digitOf(patch, grid.size()) - 1;
}

/// An app draws all its digits in one size, so a much smaller one is a note.
void demoteSmallDigits(GridReading& reading)
{
    std::vector<float> heights;
    for (const CellReading& seen : reading.cells)
        if (seen.hasDigit())
            heights.push_back(seen.height);
    std::ranges::sort(heights);
    for (CellReading& seen : reading.cells)
        if (seen.hasDigit() && seen.height < 0.62F * heights[heights.size() / 2]) {
            seen.chances = {};
            seen.chances[CellReading::marks] = 1;
        }
}

} // namespace

void readNotes(const FlatGrid& grid, GridReading& reading)
{
    constexpr std::size_t sampled = 40;
    demoteSmallDigits(reading);
    // Those of a larger grid are too small to read.
    if (reading.size > 9)
        return;
    // Pieces of cages, lines and ornaments are the size of notes, and only the network can tell them apart.
    const bool drawnOn = reading.seemsCaged() || reading.outlinedCells() > 2 || reading.marksWithin > 0;
    std::vector<Note> notes;
    for (int cell = 0; cell < reading.cellCount(); ++cell)
        if (const CellReading& seen = reading.cells[cell];
            !seen.hasDigit() && seen.chances[CellReading::marks] > (drawnOn ? 0.5F : 0.05F))
            addNotes(grid.inkOf(cell), cell, notes);
    const bool caged = dropCages(reading, notes);
    if (reading.medium == Medium::TexturedScreen || caged)
        dropOrnaments(notes);
    std::array<int, 2> agreed{};
    int asked = 0;
    for (std::size_t index = 0; index < notes.size(); index += notes.size() / sampled + 1, ++asked) {
        const int shape = shapeOf(grid, notes[index]);
        for (const int upwards : {0, 1})
            agreed[upwards] += notes[index].slot(upwards == 1) == shape ? 1 : 0;
    }
    const bool placed = reading.size == 9 && 10 * std::max(agreed[0], agreed[1]) >= 7 * asked;
    for (const Note& note : notes)
        reading.cells[note.cell].notes.set(placed ? note.slot(agreed[1] > agreed[0]) : shapeOf(grid, note));
}

} // namespace pasapas::vision
