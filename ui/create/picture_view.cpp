#include "ui/create/picture_view.h"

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
    size_ = reading.size;
    const int cell = reading.straight.width() / (size_ + 2);
    const int cut = cell - qRound(cell * margin);
    picture_ = reading.straight.copy(reading.straight.rect().adjusted(cut, cut, -cut, -cut));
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
    const double side = frame().width() / (size_ + 2 * margin);
    const auto [row, column] = std::div(cell.index(), size_);
    return {side * (margin + column), side * (margin + row), side, side};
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
    paintCloseUp(painter);
}

void PictureView::paintCloseUp(QPainter& painter) const
{
    constexpr double cellsAcross = 2.6;
    const int gap = scaled(10);
    const double side = std::min<double>(height(), width() - frame().width() - gap);
    if (selected_.empty() || side < frame().width() / 2)
        return;
    const double scale = picture_.width() / frame().width();
    const QRectF cell = rectOf(selected_.first());
    QRectF part(QPointF(), cell.size() * cellsAcross);
    part.moveCenter(cell.center());
    part.moveTo(std::clamp(part.x(), 0.0, frame().width() - part.width()),
                std::clamp(part.y(), 0.0, frame().height() - part.height()));
    const double zoom = side / part.width();
    painter.translate(frame().width() + gap, 0);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(QRectF(0, 0, side, side), picture_, QRectF(part.topLeft() * scale, part.size() * scale));
    painter.setPen(QPen(Theme::light().accent, scaled(2)));
    painter.drawRect(QRectF((cell.topLeft() - part.topLeft()) * zoom, cell.size() * zoom));
}

void PictureView::mousePressEvent(QMouseEvent* event)
{
    for (int index = 0; index < size_ * size_; ++index)
        if (rectOf(Cell(index)).contains(event->position()))
            emit chosen(Cell(index));
}

} // namespace pasapas
