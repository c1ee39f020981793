#pragma once

#include "ui/paint/layer_painter.h"

#include <functional>

namespace pasapas {

/// Fills each cell with the colour of whatever matters most about it.
class BackgroundPainter : LayerPainter {
public:
    explicit BackgroundPainter(const LayerPainter& layer);

    void paint();
    void paintTraced();
    /// For a board that its setter has drawn on, in place of paint(): the paper, then the fog over the drawings, and
    /// last the colours, which leave the drawings to be seen.
    void paintPaper();
    void paintFog();
    void paintOverDrawings();
    QColor colourOf(Cell cell) const;

private:
    /// Whether colours can be laid over drawings. A printer has them underneath.
    bool blends() const;
    void paintCell(Cell cell, const std::function<QColor(QColor)>& adjusted);
    QColor colourInWave(Cell cell) const;
    std::optional<QColor> tintOf(Cell cell) const;

    CellSet around_; ///< The houses of the selected cell.
};

} // namespace pasapas
