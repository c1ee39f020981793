// For scripts/train, so that the networks learn from just what the product shows them. Pixels pass as raw bytes.
// With the names of photos, it writes each one's 9×9 straightened, or black if it finds no one such grid.
// With none, it reads straight grids of 6×6 and writes for each, as floats, its overview, its patches and its corners.
#include "core/vision/flat_grid.h"
#include "core/vision/ruling.h"

#include <QImage>

#include <iostream>
#include <opencv2/imgproc.hpp>
#include <span>

namespace {

using namespace pasapas::vision;

cv::Mat blankGrid(int size)
{
    return cv::Mat::zeros(cv::Size(size + 2, size + 2) * FlatGrid::cellSide, CV_8UC3);
}

std::streamsize bytesOf(const cv::Mat& pixels)
{
    return static_cast<std::streamsize>(pixels.total() * pixels.elemSize());
}

void write(const cv::Mat& pixels)
{
    std::cout.write(pixels.ptr<char>(), bytesOf(pixels));
}

cv::Mat straightened(QImage image)
{
    const cv::Mat colours(image.height(), image.width(), CV_8UC3, image.bits(), image.bytesPerLine());
    cv::Mat grey;
    cv::cvtColor(colours, grey, cv::COLOR_RGB2GRAY);
    const std::vector<Mesh> meshes = findGrids(Pyramid(grey));
    return meshes.size() == 1 && sizeOf(meshes.front()) == classicSize
               ? FlatGrid(Pyramid(colours), meshes.front()).picture()
               : blankGrid(classicSize);
}

} // namespace

int main(int argc, char* argv[])
{
    for (const char* path : std::span(argv + 1, argv + argc)) {
        const QImage image = QImage(QString::fromLocal8Bit(path)).convertToFormat(QImage::Format_RGB888);
        if (image.isNull()) {
            std::cerr << "Cannot read " << path << '\n';
            return 2;
        }
        write(straightened(image));
    }
    for (cv::Mat picture = blankGrid(6); argc == 1 && std::cin.read(picture.ptr<char>(), bytesOf(picture));) {
        const FlatGrid grid(picture, true);
        write(grid.overview());
        for (const auto view : {&FlatGrid::patchOf, &FlatGrid::cornerOf})
            for (int cell = 0; cell < grid.cellCount(); ++cell)
                write((grid.*view)(cell));
        std::cout.flush();
    }
}
