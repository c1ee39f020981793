#include "core/vision/look.h"

#include "core/vision/measures.h"
#include "core/vision/network.h"
#include "core/vision/notes.h"

#include <opencv2/imgproc.hpp>

namespace pasapas::vision {
namespace {

/// Reads every cell. Returns the quarters by which the grid must be turned clockwise for its digits to stand upright.
int readCells(const FlatGrid& grid, Sighting& sighting)
{
    std::array<float, 4> votes{};
    for (int cell = 0; cell < Sighting::cellCount; ++cell) {
        const auto [classes, handwritten, turns] = Network::trained().read(grid.patchOf(cell));
        sighting.cells[cell] = {.chances = classes, .handwritten = handwritten, .notes = {}};
        for (std::size_t quarters = 0; quarters < votes.size(); ++quarters)
            votes[quarters] += std::log(turns[quarters] + turns.back() + 0.01F);
    }
    return static_cast<int>(std::ranges::max_element(votes) - votes.begin());
}

Sighting sightingOf(const Pyramid& colours, const Mesh& mesh)
{
    Sighting sighting;
    FlatGrid grid(colours, mesh);
    if (const int quarters = readCells(grid, sighting); quarters != 0) {
        grid = grid.turned(quarters);
        readCells(grid, sighting);
    }
    measure(grid, sighting);
    sighting.drawn = grid.drawn();
    if (sighting.drawn)
        readNotes(grid, sighting);
    for (const cv::Point2f corner : cornersOf(mesh))
        sighting.corners << QPointF(corner.x, corner.y);
    const cv::Mat& flat = grid.picture();
    sighting.straight =
        QImage(flat.data, flat.cols, flat.rows, static_cast<qsizetype>(flat.step), QImage::Format_RGB888).copy();
    sighting.margin = FlatGrid::margin;
    return sighting;
}

} // namespace

std::vector<Sighting> look(const QImage& picture, const QPolygonF& corners, const std::stop_token& stop)
{
    QImage pixels = picture.convertToFormat(QImage::Format_RGB888);
    const Pyramid colours(
        {pixels.height(), pixels.width(), CV_8UC3, pixels.bits(), static_cast<std::size_t>(pixels.bytesPerLine())});
    cv::Mat brightness;
    cv::cvtColor(colours[0], brightness, cv::COLOR_RGB2GRAY);
    const Pyramid grey(brightness);
    Quad given;
    for (std::size_t index = 0; index < given.size(); ++index)
        given[index] =
            cv::Point2d(corners.value(static_cast<int>(index)).x(), corners.value(static_cast<int>(index)).y());
    std::vector<Sighting> sightings;
    for (const Mesh& mesh : corners.isEmpty() ? findGrids(grey, stop) : std::vector{gridWithin(grey, given)})
        if (!stop.stop_requested())
            sightings.push_back(sightingOf(colours, mesh));
    return sightings;
}

} // namespace pasapas::vision
