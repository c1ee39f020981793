#include "ui/review/verdict_strip.h"

#include "core/game/review_teller.h"
#include "ui/paint/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace pasapas {

VerdictStrip::VerdictStrip()
{
    setObjectName(QStringLiteral("verdicts"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setCursor(Qt::PointingHandCursor);
}

void VerdictStrip::display(const Review* review, std::optional<std::size_t> chosen)
{
    review_ = review;
    chosen_ = chosen;
    setVisible(review != nullptr && !review->digits.empty());
    update();
}

double VerdictStrip::stride() const
{
    return std::min((width() - 2 * margin()) / static_cast<double>(review_->digits.size()), 3 * margin());
}

double VerdictStrip::middleOf(std::size_t digit) const
{
    return margin() + (static_cast<double>(digit) + 0.5) * stride();
}

std::vector<QRectF> VerdictStrip::flags() const
{
    const double side = fontMetrics().height();
    std::vector<QRectF> rects;
    rects.reserve(review_->moments.size());
    // Neighbouring moments would hide each other's numbers.
    for (const Review::Moment& moment : review_->moments)
        rects.emplace_back(std::max(middleOf(moment.written) - side / 2, rects.empty() ? 0 : rects.back().right()), 0,
                           side, side);
    return rects;
}

void VerdictStrip::paintEvent(QPaintEvent* /*event*/)
{
    if (review_ == nullptr)
        return;
    const Theme& theme = Theme::current();
    const double line = fontMetrics().height();
    const double base = height() - 0.8 * line;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);

    if (chosen_)
        painter.fillRect(QRectF(middleOf(*chosen_) - stride() * 0.75, 0, stride() * 1.5, height()), theme.selection);
    for (std::size_t index = 0; index < review_->digits.size(); ++index) {
        const Review::Written& written = review_->digits[index];
        const double tall = line * 0.5 * (static_cast<int>(written.verdict) + 1);
        const QColor ink = theme.inkOf(ReviewTeller::roleOf(written.verdict));

        painter.fillRect(QRectF(middleOf(index) - stride() * 0.38, base - tall, stride() * 0.76, tall),
                         written.isOwn() ? ink : mixed(ink, theme.surface, 0.6));
        painter.setBrush(theme.ink);
        if (written.pause)
            painter.drawEllipse(QPointF(middleOf(index), base + 0.4 * line), 0.2 * line, 0.2 * line);
    }
    for (int number = 0; const QRectF& flag : flags()) {
        painter.setPen(Qt::NoPen);
        painter.drawEllipse(flag);
        painter.setPen(theme.surface);
        painter.drawText(flag, Qt::AlignCenter, QString::number(++number));
    }
}

void VerdictStrip::mousePressEvent(QMouseEvent* event)
{
    for (std::size_t moment = 0; const QRectF& flag : flags()) {
        if (flag.contains(event->position())) {
            emit chosen(review_->moments[moment].written);
            return;
        }
        ++moment;
    }
    const double place = std::max((event->position().x() - margin()) / stride(), 0.0);
    emit chosen(std::min(static_cast<std::size_t>(place), review_->digits.size() - 1));
}

} // namespace pasapas
