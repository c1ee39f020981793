#pragma once

#include "ui/paint/layer_painter.h"

namespace pasapas {

/// Paints the full-size digits: the givens, the player's, and those that a step places or rules out.
class DigitPainter : LayerPainter {
public:
    explicit DigitPainter(const LayerPainter& layer) : LayerPainter(layer) {}

    void paint();
};

} // namespace pasapas
