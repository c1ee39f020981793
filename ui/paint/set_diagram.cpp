#include "ui/paint/set_diagram.h"

#include <QPainter>

namespace pasapas {

SetDiagram::SetDiagram(const std::vector<SetRow>& rows, int digitCount, const QFont& font, const QRectF& area)
    : rows_(rows), digitCount_(digitCount), font_(font), area_(area), unit_(QFontMetricsF(font).height())
{
    font_.setPixelSize(qRound(QFontInfo(font).pixelSize() * 0.92));
    font_.setBold(true);
    double labels = 0;
    for (const SetRow& row : rows)
        labels = std::max(labels, QFontMetricsF(font_).horizontalAdvance(row.label.plain()) + unit_);
    // The digits have first call on the width; a label is shortened before they are.
    pitch_ = std::clamp((area.width() - labels) / digitCount, unit_ * 1.15, unit_ * 2.1);
    left_ = area.left() + std::min(labels, area.width() - pitch_ * digitCount);
}

QRectF SetDiagram::rowRect(int row) const
{
    const double height = area_.height() / static_cast<double>(rows_.size());
    return {area_.left(), area_.top() + row * height, area_.width(), height};
}

QRectF SetDiagram::chipRect(int row, Digit digit) const
{
    const QRectF line = rowRect(row);
    const double space = unit_ / 10;
    const double gap = rows_[row].result ? 1.5 * space : 0;
    return QRectF(left_ + digit.index() * pitch_, line.top() + gap, pitch_, line.height() - gap)
        .adjusted(space, space * 0.75, -space, -space * 0.75);
}

void SetDiagram::paintChip(QPainter& painter, const Theme& theme, int row, Digit digit) const
{
    const SetRow& set = rows_[row];
    const QRectF chip = chipRect(row, digit);
    const double hair = unit_ / 18;
    if (!set.digits.contains(digit)) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.gridLine);
        painter.drawEllipse(chip.center(), 1.2 * hair, 1.2 * hair);
        return;
    }
    const bool picked = set.picked.contains(digit);
    const bool struck = set.struck.contains(digit);
    const Role role = struck ? Role::Removed : picked ? set.pickedRole : set.role;
    painter.setPen(QPen(theme.inkOf(role), hair));
    painter.setBrush(picked ? theme.inkOf(role) : theme.tintOf(role));
    painter.drawRoundedRect(chip, 5 * hair, 5 * hair);
    painter.setPen(QPen(picked ? theme.surface : theme.inkOf(role), hair));
    painter.drawText(chip, Qt::AlignCenter | Qt::TextDontClip, QString::number(digit.value()));
    if (struck)
        painter.drawLine(chip.bottomLeft() + QPointF(2, -2) * hair, chip.topRight() + QPointF(-2, 2) * hair);
}

void SetDiagram::paint(QPainter& painter, const Theme& theme) const
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(font_);
    for (int row = 0; row < static_cast<int>(rows_.size()); ++row) {
        const SetRow& set = rows_[row];
        const QRectF first = chipRect(row, Digit(1));
        if (set.result)
            painter.fillRect(QRectF(area_.left(), qRound(rowRect(row).top()) + 1,
                                    chipRect(row, Digit(digitCount_)).right() - area_.left(), qRound(unit_ / 18)),
                             theme.border);
        const QRectF room(area_.left(), first.top(), first.left() - area_.left(), first.height());
        painter.setPen(theme.inkOf(set.label.spans().front().role));
        painter.drawText(room, Qt::AlignVCenter | Qt::TextDontClip,
                         QFontMetricsF(font_).elidedText(set.label.plain(), Qt::ElideMiddle, room.width()));
        for (const Digit digit : DigitSet::upTo(digitCount_))
            paintChip(painter, theme, row, digit);
    }
    painter.restore();
}

} // namespace pasapas
