#include "ui/card/set_picture.h"

#include <QMouseEvent>
#include <QPainter>

namespace pasapas {

SetPicture::SetPicture()
{
    setObjectName(QStringLiteral("picture"));
    setMouseTracking(true);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
}

void SetPicture::display(std::vector<SetRow> rows, int digitCount)
{
    rows_ = std::move(rows);
    digitCount_ = digitCount;
    setVisible(!rows_.empty());
    updateGeometry();
    update();
}

QSize SetPicture::sizeHint() const
{
    return {0, rowCount() * fontMetrics().height() * 2};
}

QSize SetPicture::minimumSizeHint() const
{
    return {0, rowCount() * (fontMetrics().height() + 2)};
}

void SetPicture::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    diagram().paint(painter, Theme::current());
}

int SetPicture::stepAt(QPointF point) const
{
    for (int row = 0; row < rowCount(); ++row)
        for (const Digit digit : rows_[row].struck)
            if (diagram().chipRect(row, digit).contains(point))
                return rows_[row].struckBy[digit.index()];
    return 0;
}

void SetPicture::mouseMoveEvent(QMouseEvent* event)
{
    CellSet cells;
    for (int row = 0; row < rowCount(); ++row)
        if (diagram().rowRect(row).contains(event->position()))
            for (const Span& span : rows_[row].label.spans())
                cells |= span.cells;
    setCursor(stepAt(event->position()) > 0 ? Qt::PointingHandCursor : Qt::ArrowCursor);
    emit pointed(cells);
}

void SetPicture::mouseReleaseEvent(QMouseEvent* event)
{
    if (const int step = stepAt(event->position()); step > 0)
        emit stepChosen(step);
}

void SetPicture::leaveEvent(QEvent* /*event*/)
{
    emit pointed({});
}

} // namespace pasapas
