// For scripts/train: writes the cells of each picture named, as the network sees them, to standard output.
#include "core/vision/flat_grid.h"

#include <QImage>

#include <iostream>
#include <opencv2/imgproc.hpp>
#include <optional>
#include <span>

int main(int argc, char* argv[])
{
    using namespace pasapas::vision;
    for (const char* path : std::span(argv + 1, argv + argc)) {
        QImage image = QImage(QString::fromLocal8Bit(path)).convertToFormat(QImage::Format_RGB888);
        if (image.isNull()) {
            std::cerr << "Cannot read " << path << '\n';
            return 2;
        }
        const cv::Mat colours(image.height(), image.width(), CV_8UC3, image.bits(), image.bytesPerLine());
        cv::Mat grey;
        cv::cvtColor(colours, grey, cv::COLOR_RGB2GRAY);
        const std::vector<Mesh> meshes = findGrids(Pyramid(grey));
        // A picture in which no one grid is found gives blank cells, so that the rest keep their places.
        const auto flat = meshes.size() == 1 ? std::optional(FlatGrid(Pyramid(colours), meshes.front())) : std::nullopt;
        for (int cell = 0; cell < gridSize * gridSize; ++cell) {
            const cv::Mat patch =
                flat ? flat->patchOf(cell) : cv::Mat::zeros(FlatGrid::patchSide, FlatGrid::patchSide, CV_32F);
            std::cout.write(patch.ptr<char>(), static_cast<std::streamsize>(patch.total() * patch.elemSize()));
        }
    }
}
