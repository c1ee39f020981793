#pragma once

#include "ui/paint/layer_painter.h"

namespace pasapas {

/// Paints the player's shading, lines and letters.
class PenPainter : LayerPainter {
public:
    explicit PenPainter(const LayerPainter& layer) : LayerPainter(layer) {}

    void paintShading();
    void paintLines();
    void paintLetters();
};

} // namespace pasapas
