#pragma once

#include "core/explain/text.h"

#include <QPainterPath>

namespace pasapas {

/// The outline behind a candidate. Roles that share a picture differ in shape, so that it reads without colour.
QPainterPath badgeShape(Role role, const QRectF& rect);

struct ArrowShape {
    QPainterPath shaft;
    QPolygonF head;
};

/// From the edge of one badge to the edge of another. It bows, so as to miss the candidates in line with them.
ArrowShape arrowShape(QPointF from, QPointF to, double badgeRadius);

} // namespace pasapas
