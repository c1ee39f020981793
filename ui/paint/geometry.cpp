#include "ui/paint/geometry.h"

#include <cmath>

namespace pasapas {
namespace {

constexpr double gutterShare = 0.048;
constexpr double largeGutterShare = 0.085;
/// Room for the half of the outer line and of a frame that falls outside the cells.
constexpr double overhang = 3;
/// Of a cell, for the clues outside the grid.
constexpr double marginShare = 0.8;

double cellsAcross(const Rules& rules)
{
    return rules.size() + (rules.margins().first ? marginShare : 0) + (rules.margins().second ? marginShare : 0);
}

} // namespace

BoardGeometry::BoardGeometry(const Rules& rules, const QRectF& area, double pixelRatio, Labels labels)
    : rules_(rules),
      pixel_(1 / pixelRatio),
      gutter_(labels == Labels::None ? 0
                                     : snapped(std::min(area.width(), area.height()) *
                                               (labels == Labels::Large ? largeGutterShare : gutterShare))),
      cell_(pixel_ * std::max(1.0, std::floor((std::min(area.width(), area.height()) - gutter_ - overhang) /
                                              cellsAcross(rules) / pixel_))),
      margin_(rules.margins().first ? snapped(cell_ * marginShare) : 0),
      origin_(area.topLeft() + QPointF(1, 1) * (std::max(gutter_, 1.0) + margin_))
{
}

double BoardGeometry::snapped(double length) const
{
    return std::max(1.0, std::round(length / pixel_)) * pixel_;
}

QRectF BoardGeometry::rect(Cell cell) const
{
    return {origin_ + QPointF(rules_.columnOf(cell), rules_.rowOf(cell)) * cell_, QSizeF(cell_, cell_)};
}

std::optional<Cell> BoardGeometry::cellAt(QPointF point) const
{
    const QPointF at = (point - origin_) / cell_;
    if (at.x() < 0 || at.y() < 0 || at.x() >= rules_.size() || at.y() >= rules_.size())
        return std::nullopt;
    return rules_.cellAt(static_cast<int>(at.y()), static_cast<int>(at.x()));
}

} // namespace pasapas
