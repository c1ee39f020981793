#include "ui/paint/shapes.h"

#include <algorithm>

namespace pasapas {

QPainterPath badgeShape(Role role, const QRectF& rect)
{
    QPainterPath path;
    const auto polygon = [&](std::initializer_list<QPointF> corners) {
        QPolygonF points;
        for (const QPointF corner : corners)
            points << rect.center() + corner * rect.width() / 2;
        path.addPolygon(points);
        path.closeSubpath();
    };
    switch (role) {
    case Role::False:
    case Role::Second: polygon({{-0.88, -0.88}, {0.88, -0.88}, {0.88, 0.88}, {-0.88, 0.88}}); break;
    case Role::Third: polygon({{0, -1.2}, {1.15, 0}, {0, 1.2}, {-1.15, 0}}); break;
    case Role::Fourth: polygon({{0, -1.2}, {0.9, -0.4}, {0.9, 0.92}, {-0.9, 0.92}, {-0.9, -0.4}}); break;
    default: path.addEllipse(rect);
    }
    return path;
}

ArrowShape arrowShape(QPointF from, QPointF to, double badgeRadius)
{
    const QLineF straight(from, to);
    const double length = straight.length();
    const QPointF across = QPointF(straight.dy(), -straight.dx()) / length;
    // Between neighbours in a cell there is no room for a shaft, unless it goes round.
    const double bow = length < badgeRadius * 3.5 ? badgeRadius * 2.6 : std::min(length * 0.2, badgeRadius * 3);
    const QPointF control = straight.center() + across * bow;
    const auto towardsControl = [&](QPointF end) { return (control - end) / QLineF(end, control).length(); };

    const QPointF back = towardsControl(to);
    const QPointF tip = to + back * badgeRadius;
    const QPointF neck = tip + back * badgeRadius * 0.75;
    const QPointF side = QPointF(-back.y(), back.x()) * badgeRadius * 0.36;
    ArrowShape arrow{QPainterPath(from + towardsControl(from) * badgeRadius),
                     QPolygonF({tip, neck + side, neck - side})};
    arrow.shaft.quadTo(control, neck);
    return arrow;
}

} // namespace pasapas
