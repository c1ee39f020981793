#include "ui/paint/geometry.h"

#include <cmath>

namespace pasapas {
namespace {

constexpr double gutterShare = 0.048;
constexpr double largeGutterShare = 0.085;
/// Room for the half of the outer line and of a frame that falls outside the cells.
constexpr double overhang = 3;

/// The board is given a square, so it is the longer side that must fit.
double cellsAcross(const Plan& plan, const Margins& margins)
{
    const Point both = margins.before + margins.after;
    return std::max(plan.columns() + both.x, plan.rows() + both.y);
}

Point atLeast(Point margin, double room)
{
    return {std::max(margin.x, room), std::max(margin.y, room)};
}

} // namespace

BoardGeometry::BoardGeometry(const Rules& rules, const QRectF& area, double pixelRatio, Labels labels, double room)
    : rules_(rules),
      margins_{atLeast(rules.margins().before, room), atLeast(rules.margins().after, room)},
      pixel_(1 / pixelRatio),
      gutter_(labels == Labels::None ? 0
                                     : snapped(std::min(area.width(), area.height()) *
                                               (labels == Labels::Large ? largeGutterShare : gutterShare))),
      cell_(pixel_ * std::max(1.0, std::floor((std::min(area.width(), area.height()) - gutter_ - overhang) /
                                              cellsAcross(rules.plan(), margins_) / pixel_))),
      margin_(QPointF(std::round(margins_.before.x * cell_ / pixel_), std::round(margins_.before.y * cell_ / pixel_)) *
              pixel_),
      origin_(area.topLeft() + QPointF(1, 1) * std::max(gutter_, 1.0) + margin_)
{
}

QRectF BoardGeometry::sheet() const
{
    const Point after = margins_.after * cell_;
    return grid().adjusted(-margin_.x(), -margin_.y(), after.x, after.y);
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
    const Point at = placeOf(point);
    return rules_.plan().cellAt(static_cast<int>(std::floor(at.y)), static_cast<int>(std::floor(at.x)));
}

} // namespace pasapas
