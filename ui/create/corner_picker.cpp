#include "ui/create/corner_picker.h"

#include "ui/common/arrows.h"
#include "ui/common/scale.h"
#include "ui/paint/theme.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace pasapas {
namespace {

constexpr int handleRadius = 9;

} // namespace

CornerPicker::CornerPicker()
{
    setObjectName(QStringLiteral("cornerPicker"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setFocusPolicy(Qt::StrongFocus);
}

void CornerPicker::display(const QImage& picture, const QPolygonF& corners)
{
    picture_ = picture;
    shown_ = {};
    QRectF square(QPointF(), QSizeF(0.6, 0.6) * std::min(picture.width(), picture.height()));
    square.moveCenter(QRectF(picture.rect()).center());
    corners_ = corners.isEmpty()
                   ? QPolygonF({square.topLeft(), square.topRight(), square.bottomRight(), square.bottomLeft()})
                   : corners;
    held_ = 0;
    update();
}

QPolygonF CornerPicker::corners() const
{
    QPolygonF sorted = corners_;
    std::ranges::sort(sorted, {}, [centre = corners_.boundingRect().center()](QPointF corner) {
        return std::atan2(corner.y() - centre.y(), corner.x() - centre.x());
    });
    return sorted;
}

QTransform CornerPicker::placing() const
{
    const int rim = scaled(handleRadius + 2);
    const double scale = std::min(1.0 * std::max(1, width() - 2 * rim) / std::max(1, picture_.width()),
                                  1.0 * std::max(1, height() - 2 * rim) / std::max(1, picture_.height()));
    return QTransform::fromTranslate((width() - scale * picture_.width()) / 2, rim).scale(scale, scale);
}

void CornerPicker::moveHeld(QPointF place)
{
    if (corners_.isEmpty())
        return;
    corners_[held_] = {std::clamp<double>(place.x(), 0, picture_.width()),
                       std::clamp<double>(place.y(), 0, picture_.height())};
    update();
}

void CornerPicker::paintEvent(QPaintEvent* /*event*/)
{
    const QRectF frame = placing().mapRect(QRectF(picture_.rect()));
    if (const QSize size = (frame.size() * devicePixelRatioF()).toSize(); shown_.size() != size && !picture_.isNull())
        shown_ = picture_.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    QPainter painter(this);
    painter.drawImage(frame, shown_);
    painter.setRenderHint(QPainter::Antialiasing);
    const Theme& theme = Theme::light();
    for (const QPen& pen : {QPen(theme.surface, scaled(4)), QPen(theme.accent, scaled(2))}) {
        painter.setPen(pen);
        painter.drawPolygon(placing().map(corners()));
        for (int index = 0; index < corners_.size(); ++index) {
            painter.setBrush(index == held_ && hasFocus() ? QBrush(theme.accent, Qt::Dense4Pattern) : QBrush());
            painter.drawEllipse(placing().map(corners_[index]), scaled(handleRadius), scaled(handleRadius));
        }
        painter.setBrush(Qt::NoBrush);
    }
}

void CornerPicker::mousePressEvent(QMouseEvent* event)
{
    const QPointF place = placing().inverted().map(event->position());
    const auto nearest =
        std::ranges::min_element(corners_, {}, [place](QPointF corner) { return QLineF(corner, place).length(); });
    held_ = static_cast<int>(nearest - corners_.begin());
    moveHeld(place);
}

void CornerPicker::mouseMoveEvent(QMouseEvent* event)
{
    moveHeld(placing().inverted().map(event->position()));
}

void CornerPicker::keyPressEvent(QKeyEvent* event)
{
    constexpr double stepsAcross = 150;
    if (const QPoint way = arrowOf(event->key()); !way.isNull()) {
        moveHeld(corners_.value(held_) + QPointF(way) * (picture_.width() / stepsAcross));
    } else if (event->key() == Qt::Key_Space) {
        held_ = (held_ + 1) % 4;
        update();
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace pasapas
