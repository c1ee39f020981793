#pragma once

#include "ui/paint/layer_painter.h"

namespace pasapas {

/// Paints the shapes that pick out houses and cells, and that say again what a colour says.
class HighlightPainter : LayerPainter {
public:
    explicit HighlightPainter(const LayerPainter& layer) : LayerPainter(layer) {}

    /// A stroke along each row or column that a step names. It goes under the grid.
    void paintHouseLines();
    /// These go under the digits.
    void paintSigns();
    /// These go over the digits. Returns the room that the numbers of the guesses take.
    std::vector<QRectF> paintFrames();

private:
    void paintRings();
    void paintOnlyPlaces();
    void paintColourShapes();
    void paintFaults();
    QRectF paintGuess(Cell cell, int depth);
};

} // namespace pasapas
