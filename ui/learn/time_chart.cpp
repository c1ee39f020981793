#include "ui/learn/time_chart.h"

#include "ui/common/clock_text.h"
#include "ui/common/scale.h"
#include "ui/paint/theme.h"

#include <QPainter>

namespace pasapas {

TimeChart::TimeChart()
{
    setObjectName(QStringLiteral("timeChart"));
    setFixedHeight(fontMetrics().height() * 6);
}

void TimeChart::display(std::vector<std::chrono::seconds> times)
{
    constexpr std::ptrdiff_t most = 30;
    times.erase(times.begin(), times.end() - std::min(most, std::ssize(times)));
    times_ = std::move(times);
    QStringList spoken;
    for (const std::chrono::seconds time : times_)
        spoken << clockText(time);
    setAccessibleName(tr("The times of your latest games"));
    setAccessibleDescription(spoken.join(QStringLiteral(", ")));
    update();
}

void TimeChart::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = Theme::current();
    QPainter painter(this);
    painter.setPen(theme.muted);
    if (times_.empty()) {
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("Finish a game of this grade, and its time will be here."));
        return;
    }
    // An even number of minutes, so that the middle line has a round label too.
    const std::chrono::seconds top = std::chrono::minutes(std::ranges::max(times_) / std::chrono::minutes(2) * 2 + 2);
    const int line = fontMetrics().height();
    const QRectF plot =
        rect().adjusted(fontMetrics().horizontalAdvance(clockText(top)) + scaled(8), line / 2, 0, -line / 2);
    for (int half = 0; half <= 2; ++half) {
        const double y = plot.bottom() - plot.height() * half / 2;
        painter.fillRect(QRectF(plot.left(), y, plot.width(), 1), theme.border);
        painter.drawText(QRectF(0, y - line / 2.0, plot.left() - scaled(6), line), Qt::AlignRight,
                         clockText(top * half / 2));
    }
    const double pitch = plot.width() / static_cast<double>(std::max<std::size_t>(times_.size(), 12));
    const auto best = std::ranges::min_element(times_);
    for (auto time = times_.begin(); time != times_.end(); ++time) {
        const double tall =
            std::max(2.0, plot.height() * static_cast<double>(time->count()) / static_cast<double>(top.count()));
        const QRectF bar(plot.left() + pitch * (static_cast<double>(time - times_.begin()) + 0.15),
                         plot.bottom() - tall, pitch * 0.7, tall);
        painter.fillRect(bar, time == best ? theme.placed.ink : theme.accent);
        if (time == best)
            painter.drawText(bar.adjusted(-line, -line, line, 0), Qt::AlignHCenter | Qt::AlignTop, QStringLiteral("★"));
    }
}

} // namespace pasapas
