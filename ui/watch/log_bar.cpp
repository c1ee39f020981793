#include "ui/watch/log_bar.h"

#include "ui/paint/theme.h"

#include <QPainter>

#include <cmath>

namespace pasapas {

void LogBar::display(std::optional<int> value, int decades)
{
    Q_ASSERT(decades >= 1 && decades <= 9);
    value_ = value;
    decades_ = decades;
    update();
}

double LogBar::share() const
{
    return std::log10(std::max(1, value_.value_or(1))) / decades_;
}

void LogBar::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = Theme::current();
    const double line = fontMetrics().height();
    const QRectF plot = QRectF(rect()).adjusted(line * 0.3, 0, -line, 0);
    const double pitch = plot.width() / decades_;
    QPainter painter(this);
    painter.setPen(theme.muted);
    const QString powers = QStringLiteral("⁰¹²³⁴⁵⁶⁷⁸⁹");
    const int every = static_cast<int>(std::ceil(line * 1.6 / std::max(pitch, 1.0)));
    for (int decade = 0; decade <= decades_; ++decade) {
        const double x = plot.left() + decade * pitch;
        if (value_)
            painter.fillRect(QRectF(x, 0, 1, height()), theme.border);
        else if (decade % every == 0)
            painter.drawText(QRectF(x, 0, 0, height()), Qt::AlignHCenter | Qt::AlignBottom | Qt::TextDontClip,
                             decade <= 2 ? QString::number(std::pow(10, decade))
                                         : QStringLiteral("10") + powers[decade]);
    }
    if (value_)
        painter.fillRect(QRectF(plot.left(), plot.center().y() - line * 0.35, plot.width() * share(), line * 0.7),
                         theme.accent);
}

} // namespace pasapas
