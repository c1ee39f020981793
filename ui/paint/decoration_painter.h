#pragma once

#include "ui/paint/layer_painter.h"

#include <functional>

namespace pasapas {

/// Paints what the rules, and a setter, draw on a board.
class DecorationPainter : LayerPainter {
public:
    explicit DecorationPainter(const LayerPainter& layer);

    /// Those that lie under the lines of the grid.
    void paintUnder();
    /// The rest. Returns the room that their words take. With `roomy`, the totals of cages are larger.
    std::vector<QRectF> paintOver(bool roomy, const std::function<QColor(Cell)>& backgroundOf);
    /// The setter's, in their own order, under the lines of the grid or over them. Returns the room of their totals.
    std::vector<QRectF> paintSetters(bool overGrid);

private:
    QColor colourOf(Paint paint) const;
    /// For thin lines and letters.
    QColor inkOf(Paint paint) const;
    QRectF paintTotal(const Decoration& cage, double typeSize, const QColor& ground, const std::vector<QRectF>& taken);
    void paint(const Decoration& mark);
    void paintPath(const Decoration& mark);
    void paintFigure(const Decoration& mark);
    void paintLabel(const Decoration& mark);
    void paintOutline(const Decoration& mark);

    std::vector<Decoration> drafted_;
    const std::vector<Decoration>& all_;
    bool keepsColours_ = false; ///< Whatever the theme.
};

} // namespace pasapas
