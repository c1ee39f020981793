#include "ui/watch/tree_strip.h"

#include <QPainter>

namespace pasapas {

TreeStrip::TreeStrip()
{
    setObjectName(QStringLiteral("trees"));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::MinimumExpanding);
}

void TreeStrip::display(std::vector<Figure> figures, int count)
{
    figures_ = std::move(figures);
    count_ = std::max(1, count);
    update();
}

void TreeStrip::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = Theme::current();
    const double gap = fontMetrics().height() / 2.0;
    QRectF place(0, 0, (width() + gap) / count_ - gap, height());
    double caption = 0;
    for (const auto& [shot, words] : figures_)
        caption = std::max(caption, QFontMetricsF(font()).boundingRect(place, Qt::TextWordWrap, words).height());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& [shot, words] : figures_) {
        painter.setPen(theme.border);
        painter.drawRoundedRect(place.adjusted(0.5, 0.5, -0.5, -0.5), gap / 2, gap / 2);
        painter.setPen(theme.muted);
        painter.drawText(place, Qt::AlignHCenter | Qt::AlignBottom | Qt::TextWordWrap, words);
        TreeDrawing(shot, font()).paintWhole(painter, theme, place.adjusted(2, 3, -2, -caption), /*mayFold=*/false);
        place.translate(place.width() + gap, 0);
    }
}

} // namespace pasapas
