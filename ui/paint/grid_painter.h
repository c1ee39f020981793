#pragma once

#include "ui/paint/layer_painter.h"

namespace pasapas {

/// Paints the lines of the grid, and the coordinates along it.
class GridPainter : LayerPainter {
public:
    explicit GridPainter(const LayerPainter& layer) : LayerPainter(layer) {}

    void paintCoordinates();
    void paintLines();
    /// Again, where fog has covered them.
    void paintLinesInFog();

private:
    void paintBoxes();
};

} // namespace pasapas
