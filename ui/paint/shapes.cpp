#include "ui/paint/shapes.h"

#include <algorithm>

namespace pasapas {
namespace {

/// Round the origin, at a distance of about 1. None for the circle.
QPolygonF cornersOf(Shape shape)
{
    QPolygonF corners;
    // The shapes that look the same after a quarter turn give one quarter.
    const auto fourfold = [&corners](QList<QPointF> quarter) {
        for (int turn = 0; turn < 4; ++turn)
            for (QPointF& corner : quarter) {
                corners << corner;
                corner = {-corner.y(), corner.x()};
            }
    };
    switch (shape) {
    case Shape::Circle: break;
    case Shape::Square: fourfold({{-0.88, -0.88}}); break;
    case Shape::Diamond: return QList<QPointF>{{0, -1.2}, {1.15, 0}, {0, 1.2}, {-1.15, 0}};
    case Shape::Pentagon: return QList<QPointF>{{0, -1.2}, {0.9, -0.4}, {0.9, 0.92}, {-0.9, 0.92}, {-0.9, -0.4}};
    case Shape::Triangle: return QList<QPointF>{{0, 1.4}, {-1.2, -0.9}, {1.2, -0.9}};
    case Shape::Hexagon: return QList<QPointF>{{-0.6, -0.9}, {0.6, -0.9}, {1.2, 0}, {0.6, 0.9}, {-0.6, 0.9}, {-1.2, 0}};
    case Shape::Star: fourfold({{-1.1, -1.1}, {0, -0.62}}); break;
    case Shape::Cross: fourfold({{-0.5, -0.5}, {-0.5, -1.15}, {0.5, -1.15}}); break;
    }
    return corners;
}

QPointF controlPointOf(const QLineF& straight, double badgeRadius)
{
    const double length = straight.length();
    const QPointF across = QPointF(straight.dy(), -straight.dx()) / length;
    // Between neighbours in a cell there is no room for a shaft, unless it goes round.
    const double bow = length < badgeRadius * 3.5 ? badgeRadius * 2.6 : std::min(length * 0.2, badgeRadius * 3);
    return straight.center() + across * bow;
}

QPointF unitStep(QPointF from, QPointF towards)
{
    return (towards - from) / QLineF(from, towards).length();
}

} // namespace

Shape shapeOf(Role role)
{
    switch (role) {
    case Role::False:
    case Role::Second: return Shape::Square;
    case Role::Third: return Shape::Diamond;
    case Role::Fourth: return Shape::Pentagon;
    default: return Shape::Circle;
    }
}

QPainterPath badgeShape(Shape shape, const QRectF& rect)
{
    QPainterPath path;
    if (shape == Shape::Circle) {
        path.addEllipse(rect);
        return path;
    }
    QPolygonF corners = cornersOf(shape);
    for (QPointF& corner : corners)
        corner = rect.center() + corner * rect.width() / 2;
    path.addPolygon(corners);
    path.closeSubpath();
    return path;
}

ArrowShape arrowShape(QPointF from, QPointF to, double badgeRadius)
{
    const QPointF control = controlPointOf({from, to}, badgeRadius);
    const QPointF back = unitStep(to, control);
    const QPointF tip = to + back * badgeRadius;
    const QPointF neck = tip + back * badgeRadius * 0.75;
    const QPointF side = QPointF(-back.y(), back.x()) * badgeRadius * 0.36;
    ArrowShape arrow{QPainterPath(from + unitStep(from, control) * badgeRadius),
                     QPolygonF({tip, neck + side, neck - side})};
    arrow.shaft.quadTo(control, neck);
    return arrow;
}

QPainterPath linkShape(QPointF from, QPointF to, double badgeRadius)
{
    const QPointF control = controlPointOf({from, to}, badgeRadius);
    QPainterPath link(from + unitStep(from, control) * badgeRadius);
    link.quadTo(control, to + unitStep(to, control) * badgeRadius);
    return link;
}

} // namespace pasapas
