#pragma once

#include "ui/paint/layer_painter.h"

namespace pasapas {

/// Fills each cell with the colour of whatever matters most about it.
class BackgroundPainter : LayerPainter {
public:
    explicit BackgroundPainter(const LayerPainter& layer);

    void paint();
    QColor colourOf(Cell cell) const;

private:
    QColor colourInWave(Cell cell) const;
    std::optional<QColor> tintOf(Cell cell) const;

    CellSet around_; ///< The houses of the selected cell.
};

} // namespace pasapas
