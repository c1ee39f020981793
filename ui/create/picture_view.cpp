#include "ui/create/picture_view.h"

#include "core/board/rules.h"
#include "ui/common/scale.h"
#include "ui/paint/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace pasapas {

PictureView::PictureView()
{
    setObjectName(QStringLiteral("straightPicture"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMinimumHeight(fontMetrics().height() * 9);
}

void PictureView::display(const GridReading& reading, const CellSet& doubts, const CellSet& selected)
{
    picture_ = reading.straight;
    margin_ = reading.margin;
    doubts_ = doubts;
    selected_ = selected;
    update();
}

QRectF PictureView::frame() const
{
    return {QPointF(), QSizeF(1, 1) * std::min(width(), height())};
}

QRectF PictureView::rectOf(Cell cell) const
{
    const Rules& rules = *Rules::classic();
    const double inset = frame().width() * margin_ / std::max(1, picture_.width());
    const double side = (frame().width() - 2 * inset) / rules.size();
    return {inset + side * rules.columnOf(cell), inset + side * rules.rowOf(cell), side, side};
}

void PictureView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.drawImage(frame(), picture_.scaled((frame().size() * devicePixelRatioF()).toSize(), Qt::KeepAspectRatio,
                                               Qt::SmoothTransformation));
    painter.setRenderHint(QPainter::Antialiasing);
    const auto outline = [&](const CellSet& cells, const QColor& colour, int beyond) {
        for (const Cell cell : cells)
            // The picture may be of any shade.
            for (const QPen& pen : {QPen(Theme::light().surface, scaled(5)), QPen(colour, scaled(3))}) {
                painter.setPen(pen);
                painter.drawRect(rectOf(cell).adjusted(-beyond, -beyond, beyond, beyond));
            }
    };
    outline(doubts_, Theme::light().inkOf(Role::Extra), 0);
    outline(selected_, Theme::light().accent, scaled(3));
}

void PictureView::mousePressEvent(QMouseEvent* event)
{
    for (const Cell cell : Rules::classic()->cells())
        if (rectOf(cell).contains(event->position()))
            emit chosen(cell);
}

} // namespace pasapas
