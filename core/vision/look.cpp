#include "core/vision/look.h"

#include "core/vision/drawing.h"
#include "core/vision/measures.h"
#include "core/vision/medium.h"
#include "core/vision/notes.h"

#include <opencv2/imgproc.hpp>

namespace pasapas::vision {
namespace {

/// Returns the quarters by which the grid must be turned clockwise to stand upright.
int read(const FlatGrid& grid, GridReading& reading)
{
    reading = {.size = grid.size(), .cells = std::vector<CellReading>(grid.cellCount())};
    // Where nothing tells, it is as it lies.
    const TurnVotes votes = readGlyphs(grid, reading) + readDrawing(grid, reading) + TurnVotes(2, 0, 0, 0);
    return static_cast<int>(std::ranges::max_element(votes.val) - std::begin(votes.val));
}

GridReading readGrid(const Pyramid& colours, const Mesh& mesh)
{
    GridReading reading;
    FlatGrid grid(colours, mesh);
    if (const int quarters = read(grid, reading); quarters != 0) {
        grid = grid.turned(quarters);
        read(grid, reading);
    }
    readTotals(grid, reading);
    measure(grid, reading);
    reading.medium = mediumOf(mesh, grid, reading);
    if (reading.medium != Medium::Paper)
        readNotes(grid, reading);
    for (const cv::Point2f corner : cornersOf(mesh))
        reading.corners << QPointF(corner.x, corner.y);
    const cv::Mat& flat = grid.picture();
    reading.straight =
        QImage(flat.data, flat.cols, flat.rows, static_cast<qsizetype>(flat.step), QImage::Format_RGB888).copy();
    return reading;
}

} // namespace

std::vector<GridReading> look(const QImage& picture, const QPolygonF& corners, const std::stop_token& stop)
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
    std::vector<GridReading> readings;
    for (const Mesh& mesh : corners.isEmpty() ? findGrids(grey, stop) : std::vector{gridWithin(grey, given)})
        if (!stop.stop_requested())
            readings.push_back(readGrid(colours, mesh));
    return readings;
}

} // namespace pasapas::vision
