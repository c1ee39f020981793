#pragma once

#include "core/explain/text.h"

#include <QPainterPath>

namespace pasapas {

/// In the order of the player's colours.
enum class Shape : std::uint8_t { Circle, Square, Diamond, Pentagon, Triangle, Hexagon, Star, Cross };

/// Roles that share a picture differ in shape, so that it reads without colour.
Shape shapeOf(Role role);
/// The outline behind a candidate.
QPainterPath badgeShape(Shape shape, const QRectF& rect);

struct ArrowShape {
    QPainterPath shaft;
    QPolygonF head;
};

/// From the edge of one badge to the edge of another. It bows, so as to miss the candidates in line with them.
ArrowShape arrowShape(QPointF from, QPointF to, double badgeRadius);
/// The same curve with no head.
QPainterPath linkShape(QPointF from, QPointF to, double badgeRadius);

} // namespace pasapas
