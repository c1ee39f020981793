#include "ui/paint/layer_painter.h"

#include "ui/paint/outlines.h"

#include <cmath>

namespace pasapas {

void LayerPainter::sharpLine(QPointF from, QPointF to, double width, const QColor& colour)
{
    constexpr double roundingSlack = 0.01;
    const double thick = geometry_.snapped(width);
    const double before = std::floor(thick / geometry_.pixel() / 2 + roundingSlack) * geometry_.pixel();
    painter_.fillRect(QRectF(from - QPointF(before, before), to + QPointF(thick - before, thick - before)), colour);
}

void LayerPainter::outline(const CellSet& cells, double share, const QColor& colour)
{
    for (const QLineF& edge : outlineOf(rules_, geometry_, cells))
        sharpLine(edge.p1(), edge.p2(), weight_ * share, colour);
}

} // namespace pasapas
