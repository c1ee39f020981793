#include "ui/board/digit_button.h"

#include "ui/paint/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace pasapas {

DigitButton::DigitButton(const char* prefix, Digit digit) : digit_(digit)
{
    setObjectName(QLatin1String(prefix) + QString::number(digit.value()));
    setCheckable(true);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void DigitButton::setLeft(std::optional<int> left, bool finished, bool faint)
{
    left_ = left;
    finished_ = finished;
    faint_ = faint;
    update();
}

void DigitButton::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::RightButton)
        emit rightClicked();
    else
        QToolButton::mousePressEvent(event);
}

void DigitButton::paintEvent(QPaintEvent* event)
{
    QToolButton::paintEvent(event);
    const Theme& theme = Theme::current();
    const bool faint = faint_ || !isEnabled();
    QPainter painter(this);
    QFont type = font();
    type.setPixelSize(qRound(height() * 0.22));
    painter.setFont(type);
    painter.setPen(isChecked() && isEnabled() ? theme.onAccent : theme.muted);
    if (left_)
        painter.drawText(QRectF(0, height() * 0.62, width(), height() * 0.32), Qt::AlignCenter,
                         finished_ ? QStringLiteral("✓") : QString::number(*left_));
    type.setPixelSize(qRound(std::min(height() * (left_ ? 0.44 : 0.5), width() * 0.62)));
    type.setBold(true);
    painter.setFont(type);
    painter.setPen(isChecked() && isEnabled() ? theme.onAccent : faint ? theme.disabled : theme.ink);
    painter.drawText(QRectF(0, height() * 0.06, width(), height() * (left_ ? 0.62 : 0.88)), Qt::AlignCenter,
                     QString::number(digit_.value()));
}

} // namespace pasapas
