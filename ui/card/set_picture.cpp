#include "ui/card/set_picture.h"

#include "ui/common/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace pasapas {

SetPicture::SetPicture()
{
    setObjectName(QStringLiteral("picture"));
    setMouseTracking(true);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
}

QFont SetPicture::boldFont() const
{
    QFont bold = font();
    bold.setPointSizeF(bold.pointSizeF() * 0.92);
    bold.setBold(true);
    return bold;
}

void SetPicture::display(std::vector<SetRow> rows, int digitCount)
{
    rows_ = std::move(rows);
    digitCount_ = digitCount;
    labelWidth_ = 0;
    const QFontMetricsF metrics(boldFont());
    for (const SetRow& row : rows_)
        labelWidth_ = std::max(labelWidth_, metrics.horizontalAdvance(row.label.plain()) + metrics.height());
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

QRectF SetPicture::rowRect(int row) const
{
    const double pitch = static_cast<double>(height()) / rowCount();
    return {0, row * pitch, static_cast<double>(width()), pitch};
}

QRectF SetPicture::chipRect(int row, Digit digit) const
{
    // The digits have first call on the width; a label is shortened before they are.
    const double unit = fontMetrics().height();
    const double pitch = std::clamp((width() - labelWidth_) / digitCount_, unit * 1.15, unit * 2.1);
    const double left = std::min(labelWidth_, width() - pitch * digitCount_);
    const QRectF line = rowRect(row);
    const double gap = rows_[row].result ? 3 : 0;
    return QRectF(left + digit.index() * pitch, line.top() + gap, pitch, line.height() - gap)
        .adjusted(2, 1.5, -2, -1.5);
}

void SetPicture::paintChip(QPainter& painter, int row, Digit digit) const
{
    const Theme& theme = Theme::current();
    const SetRow& set = rows_[row];
    const QRectF chip = chipRect(row, digit);
    if (!set.digits.contains(digit)) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.gridLine);
        painter.drawEllipse(chip.center(), 1.2, 1.2);
        return;
    }
    const bool picked = set.picked.contains(digit);
    const bool struck = set.struck.contains(digit);
    const Role role = struck ? Role::Removed : picked ? set.pickedRole : set.role;
    painter.setPen(theme.inkOf(role));
    painter.setBrush(picked ? theme.inkOf(role) : theme.tintOf(role));
    painter.drawRoundedRect(chip, 5, 5);
    painter.setPen(QPen(picked ? theme.surface : theme.inkOf(role), 1.5));
    painter.drawText(chip, Qt::AlignCenter, QString::number(digit.value()));
    if (struck)
        painter.drawLine(chip.bottomLeft() + QPointF(3, -3), chip.topRight() + QPointF(-3, 3));
}

void SetPicture::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = Theme::current();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(boldFont());
    for (int row = 0; row < rowCount(); ++row) {
        const SetRow& set = rows_[row];
        const QRectF first = chipRect(row, Digit(1));
        if (set.result)
            painter.fillRect(QRectF(0, qRound(rowRect(row).top()) + 1, chipRect(row, Digit(digitCount_)).right(), 1),
                             theme.border);
        const QRectF room(0, first.top(), first.left(), first.height());
        painter.setPen(theme.inkOf(set.label.spans().front().role));
        painter.drawText(room, Qt::AlignVCenter | Qt::TextDontClip,
                         painter.fontMetrics().elidedText(set.label.plain(), Qt::ElideMiddle, qRound(room.width())));
        for (const Digit digit : DigitSet::upTo(digitCount_))
            paintChip(painter, row, digit);
    }
}

int SetPicture::stepAt(QPointF point) const
{
    for (int row = 0; row < rowCount(); ++row)
        for (const Digit digit : rows_[row].struck)
            if (chipRect(row, digit).contains(point))
                return rows_[row].struckBy[digit.index()];
    return 0;
}

void SetPicture::mouseMoveEvent(QMouseEvent* event)
{
    CellSet cells;
    for (int row = 0; row < rowCount(); ++row)
        if (rowRect(row).contains(event->position()))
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
