#include "ui/paint/set_type.h"

#include <QPainter>

namespace pasapas {
namespace {

constexpr double setDigitHeight = 1.25;

QFont setFace(QFont font, double pixels, bool bold)
{
    font.setPixelSize(std::max(1, qRound(pixels)));
    font.setBold(bold);
    // A diagram is scaled to its room, and hinted widths would not scale with it.
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

double advanceIn(const QFont& font, const QString& text)
{
    return QFontMetricsF(font).horizontalAdvance(text);
}

} // namespace

SetType::SetType(const QFont& font)
    : em_(font.pixelSize() > 0 ? font.pixelSize() : QFontInfo(font).pixelSize()),
      plain_(setFace(font, em_, false)),
      bold_(setFace(font, em_, true)),
      letter_(setFace(font, em_ * 1.2, true)),
      index_(setFace(font, em_ * 0.78, true)),
      caption_(setFace(font, em_ * 0.9, false))
{
    letter_.setFamilies({QStringLiteral("Cambria"), QStringLiteral("Georgia"), QStringLiteral("Noto Serif"),
                         QStringLiteral("DejaVu Serif"), QStringLiteral("serif")});
    letter_.setStyleHint(QFont::Serif);
    letter_.setItalic(true);
}

const QFont& SetType::fontOf(const SetTerm& term) const
{
    return term.letter ? letter_ : term.role == Role::Plain ? plain_ : bold_;
}

double SetType::widthOf(const std::vector<SetTerm>& terms) const
{
    double width = 0;
    for (const SetTerm& term : terms)
        width += advanceIn(fontOf(term), term.symbol) + advanceIn(index_, term.index);
    return width;
}

void SetType::write(QPainter& painter, const Theme& theme, QPointF left, const std::vector<SetTerm>& terms) const
{
    QPointF at = left + QPointF(0, QFontMetricsF(plain_).capHeight() / 2);
    for (const SetTerm& term : terms) {
        painter.setPen(theme.inkOf(term.role));
        painter.setFont(fontOf(term));
        painter.drawText(at, term.symbol);
        at.rx() += advanceIn(fontOf(term), term.symbol);
        painter.setFont(index_);
        painter.drawText(at + QPointF(0, em_ * 0.27), term.index);
        at.rx() += advanceIn(index_, term.index);
    }
}

QSizeF SetType::sizeOf(Digit digit, bool picked) const
{
    return {advanceIn(bold_, QString::number(digit.value())) + (picked ? em_ * 0.45 : 0), em_ * setDigitHeight};
}

void SetType::write(QPainter& painter, const Theme& theme, const QRectF& box, Digit digit, const SetRow& row) const
{
    const bool struck = row.struck.contains(digit);
    const bool picked = row.picked.contains(digit) && !struck;
    const QColor ink = theme.inkOf(struck ? Role::Removed : picked ? row.pickedRole : row.role);
    const QSizeF size = sizeOf(digit, picked);
    const QRectF own(QPointF(-size.width(), -size.height()) / 2, size);
    painter.save();
    painter.translate(box.center());
    painter.scale(box.height() / size.height(), box.height() / size.height());
    if (picked) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(ink);
        painter.drawRoundedRect(own, em_ / 4, em_ / 4);
    }
    painter.setPen(QPen(picked ? theme.surface : ink, em_ / 11));
    painter.setFont(struck ? plain_ : bold_);
    const QString figure = QString::number(digit.value());
    painter.drawText(QPointF(-advanceIn(painter.font(), figure), QFontMetricsF(plain_).capHeight()) / 2, figure);
    if (struck)
        painter.drawLine(own.bottomLeft() + QPointF(-0.1, -0.15) * em_, own.topRight() + QPointF(0.1, 0.15) * em_);
    painter.restore();
}

} // namespace pasapas
