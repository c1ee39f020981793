#pragma once

#include "core/board/rules.h"

#include <QRectF>

namespace pasapas {

/// Where the parts of a board fall inside an area: coordinates along the top and the left, and square cells.
class BoardGeometry {
public:
    enum class Labels : std::uint8_t { None, Usual, Large };

    /// With `pixelRatio` device pixels to a unit, the cells' edges land on whole pixels. Each margin is at least `room`
    /// cells wide.
    BoardGeometry(const Rules& rules, const QRectF& area, double pixelRatio = 1, Labels labels = Labels::Usual,
                  double room = 0);

    double cellSize() const { return cell_; }
    double pixel() const { return pixel_; }
    /// The width of the strip for the coordinates.
    double gutter() const { return gutter_; }
    /// The strips between those and the grid, for the clues outside it.
    QPointF margin() const { return margin_; }
    QRectF grid() const { return {origin_, QSizeF(rules_.plan().columns(), rules_.plan().rows()) * cell_}; }
    /// The grid with its margins all round.
    QRectF sheet() const;
    QPointF pointAt(Point point) const { return origin_ + QPointF(point.x, point.y) * cell_; }
    Point placeOf(QPointF point) const { return Point{point.x() - origin_.x(), point.y() - origin_.y()} * (1 / cell_); }
    QRectF rect(Cell cell) const;
    std::optional<Cell> cellAt(QPointF point) const;
    /// A length rounded to whole device pixels, and at least one.
    double snapped(double length) const;

private:
    const Rules& rules_;
    Margins margins_;
    double pixel_;
    double gutter_;
    double cell_;
    QPointF margin_;
    QPointF origin_;
};

} // namespace pasapas
